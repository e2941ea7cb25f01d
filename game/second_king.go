package game

// kingAspects each change how the King fights, and what in his hall breaks his ward.
var kingAspects = []perk{
	{noun: "aspect.pyre", on: triggers{onMove: leaveFire, onTurn: quench}},
	{noun: "aspect.horns", on: triggers{onTurn: renewing(Pillar)}},
	{noun: "aspect.lanterns", on: triggers{onTurn: func(w *world, o occasion) bool {
		if o.memo().Count > 0 && w.floor.leftInLair(Brazier) == 0 {
			w.maim(o.who, 8, "harm.lost_lantern")
			w.reel(o.who, 2*reelTurns)
			o.memo().Count = 0
		}
		return bleedFor(Brazier, 8, "harm.lost_lantern")(w, o)
	}}},
	{noun: "aspect.graves"},

	{noun: "knack.courtier", on: triggers{onHurt: shameKing, onDying: shameKing}},
}

// reignInAspect is the King's special. From the second phase every third one is a rain
// of fire. Otherwise he sweeps at a neighbour, and the aspect says what he does from afar.
func reignInAspect(w *world, king *creature) bool {
	aspect := king.Noun.Mark()
	switch {
	case aspect == "aspect.graves" && w.allyNear(king, Width, sworn) == nil:
		courtier := w.callFromAfar(king, "eye")
		if courtier != nil {
			courtier.take(w.rules.perksByNoun["knack.courtier"])
		}
		return courtier != nil
	case king.Mind.Phase > 1 && king.Mind.Specials%3 == 0:
		w.windUp(king, AttackRainOfFire, w.cross(w.Hero.At, king.Mind.Phase))
		return true
	case aspect == "aspect.graves" && w.besideHero(king):
		w.windUp(king, AttackHeavyBlow, w.floor.ring(king.At, 1))
		return true
	case aspect == "aspect.horns":
		return stampede(w, king)
	}
	return windUpSweep(w, king) || aspect == "aspect.lanterns" && drawBreath(w, king)
}

func sworn(c *creature) bool { return c.Master != 0 && c.Kind.Key == "eye" }

// quench cracks a King who has come into water, and boils the pool dry. What is
// poured under him only boils, or he could be kept reeling to the end.
func quench(w *world, o occasion) bool {
	king, stood := o.who, o.memo().At
	if o.memo().At = king.At; w.wet(king) && king.At == stood {
		w.floor.set(king.At, Scorched)
	}
	if !w.wet(king) || w.dormant(king) {
		return renewing(Water)(w, o)
	}
	for _, p := range w.floor.burst(king.At, 2) {
		if w.floor.terrain(p) == Water {
			w.floor.set(p, Scorched)
		}
	}
	w.maim(king, 8, Water.Noun())
	w.reel(king, reelTurns-1) // his turn is over, so none of it is spent
	return false
}

// shameKing fells a courtier whom the King has struck, and leaves him reeling.
func shameKing(w *world, o occasion) bool {
	if king := o.other; king != nil && king.is(guardian) && !king.has(Exposed) {
		w.maim(king, 6, "harm.broken_oath")
		w.reel(king, reelTurns)
		if o.who.alive() {
			w.kill(o.who, harm{})
		}
	}
	return false
}
