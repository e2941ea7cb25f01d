package game

// kingAspects each change how the King fights, and what in his hall breaks his ward.
var kingAspects = []perk{
	{noun: "aspect.pyre", on: triggers{onMove: leaveFire, onTurn: quench}},
	{noun: "aspect.horns", on: triggers{onTurn: renewing(Pillar)}},
	{noun: "aspect.lanterns", on: triggers{onTurn: func(w *world, o occasion) bool {
		if o.memo().Count > 0 && w.floor.leftInLair(Brazier) == 0 {
			w.reel(o.who, reelTurns+2)
		}
		return bleedFor(Brazier, 16, "harm.lost_lantern")(w, o)
	}}},
	{noun: "aspect.graves"},

	{noun: "knack.courtier", on: triggers{onHurt: shameKing, onDying: shameKing}},
}

// reignInAspect is reign, with what the aspect adds to it.
func reignInAspect(w *world, king *creature) bool {
	switch king.Noun.Mark() {
	case "aspect.horns":
		raining := king.Mind.Phase > 1 && king.Mind.Specials%2 == 0
		if !raining && max(king.Mind.Phase, 1) == kingPhase(king) && stampede(w, king) {
			return true
		}
	case "aspect.graves":
		if w.allyNear(king, Width, func(c *creature) bool { return c.Master == king.ID && c.Kind.Key == "corpse" }) == nil {
			if at, found := w.floor.nearest(king.At, func(p Point) bool { return p.Distance(w.Hero.At) > 2 && w.fits(king, p) }); found {
				w.callUpAt(king, "corpse", at).take(w.rules.perksByNoun["knack.courtier"])
				return true
			}
		}
	}
	return reign(w, king)
}

// quench cracks a King who stands in water, and boils the pool dry.
func quench(w *world, o occasion) bool {
	king := o.who
	if w.floor.terrain(king.At) != Water || w.dormant(king) {
		return renewing(Water)(w, o)
	}
	for _, p := range w.floor.burst(king.At, 2) {
		if w.floor.terrain(p) == Water {
			w.floor.set(p, Scorched)
		}
	}
	w.maim(king, 12, Water.Noun())
	w.reel(king, reelTurns-1) // his turn is over, so none of it is spent
	return false
}

// shameKing fells a courtier whom the King has struck, and leaves him reeling.
func shameKing(w *world, o occasion) bool {
	if king := o.other; king != nil && king.is(guardian) && !king.has(Exposed) {
		w.maim(king, 12, "harm.broken_oath")
		w.reel(king, reelTurns)
		if o.who.alive() {
			w.kill(o.who, harm{})
		}
	}
	return false
}
