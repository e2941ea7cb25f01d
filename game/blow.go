package game

// A sum is a figure being worked out. For a view it also keeps the steps.
type sum struct {
	total int
	shown bool
	terms []Term
}

// become is one step: because of a noun, the figure is now total.
func (s *sum) become(because Noun, total int) {
	if s.shown && total != s.total {
		s.terms = append(s.terms, Term{because, total - s.total})
	}
	s.total = total
}

// defence is a creature's defence where it stands.
func (w *world) defence(c *creature) int { return w.modify(statDefence, occasion{who: c}, c.defence()) }

// nextBlow is the blow that attacker would strike now.
func nextBlow(attacker, victim *creature) occasion {
	return occasion{who: attacker, other: victim, amount: victim.hp(), next: true, sneak: attacker.isHero() && victim.unaware()}
}

// heroBlow is the blow that the hero would strike now.
func (w *world) heroBlow(m *creature) occasion {
	blow := nextBlow(&w.Hero, m)
	blow.sneak = blow.sneak || w.modify(statSneak, blow, 0) > 0
	return blow
}

// A weighedBlow is a blow of the hero whose damage is settled.
type weighedBlow struct {
	occasion
	damage int
}

// promise weighs the blows on the monsters within reach before the hero moves, so that
// each lands as the view showed it, whatever the step or the blows before it change.
func (w *world) promise(reach int) {
	if !w.rules.keepsPromises {
		return
	}
	for _, m := range w.floor.Monsters {
		if m.alive() && m.At.Distance(w.Hero.At) <= reach {
			blow := w.heroBlow(m)
			w.promised = append(w.promised, weighedBlow{blow, w.damage(blow)})
		}
	}
}

// dueBlow takes the blow that was promised to a monster, or else weighs one.
func (w *world) dueBlow(m *creature) weighedBlow {
	for i, due := range w.promised {
		if due.other == m {
			w.promised[i].other = nil
			return due
		}
	}
	blow := w.heroBlow(m)
	return weighedBlow{blow, w.damage(blow)}
}

// damage is what a blow takes.
func (w *world) damage(blow occasion) int {
	var s sum
	w.weigh(blow, &s)
	return s.total
}

// weigh is the arithmetic of every blow, struck or foretold, the hero's or a monster's.
func (w *world) weigh(blow occasion, s *sum) {
	attacker, victim := blow.who, blow.other
	s.become(TermPower, attacker.power())
	if blow.what == AttackHeavyBlow {
		s.become(AttackHeavyBlow, heavyFactor*s.total)
	}
	if attacker.is(packHunter) {
		s.become(TermPack, s.total+w.packmates(attacker))
	}
	w.reckon(statPower, blow, s)
	if !attacker.is(piercing) {
		s.become(TermDefence, max(0, s.total-w.defence(victim)))
	}
	if blow.sneak {
		factor := w.rules.sneakFactor
		if attacker.shape() == Stab {
			factor++
		}
		s.become(TermSneak, s.total*w.modify(statSneakFactor, blow, factor))
	}
	w.reckon(statDealt, blow, s)
	w.reckon(statTaken, blow.reversed(), s)
}

// packmates counts the others of m's kind beside the hero.
func (w *world) packmates(m *creature) (count int) {
	for _, mate := range w.floor.Monsters {
		if mate != m && mate.Kind == m.Kind && mate.alive() && w.besideHero(mate) {
			count++
		}
	}
	return count
}

// damageToHero is what the monster's usual attack takes from the hero.
func (w *world) damageToHero(m *creature) int { return w.damage(nextBlow(m, &w.Hero)) }

// explain returns a blow's damage, with its terms if there is more to it than power less defence.
func (w *world) explain(blow occasion) (int, []Term) {
	s := sum{shown: true, terms: w.terms[:0]}
	w.weigh(blow, &s)
	w.terms = s.terms
	for _, term := range s.terms {
		if term.Noun != TermPower && term.Noun != TermDefence {
			return s.total, append([]Term(nil), s.terms...)
		}
	}
	return s.total, nil
}

// hitsToKill counts the blows that would fell the victim, beginning with this one, or is 0 if they never would.
func (w *world) hitsToKill(blow occasion) int {
	hits := 0
	for blow.amount > 0 {
		damage := w.damage(blow)
		if damage == 0 {
			return 0
		}
		alike := w.blowsAlike(blow, damage)
		hits += alike
		blow.amount, blow.next, blow.sneak = blow.amount-alike*damage, false, false
	}
	return hits
}

// blowsAlike counts some blows, from this one on, that all deal its damage. No perk
// weakens a blow as its victim's health falls, so if the last of a run weighs the
// same as the first, those between need no weighing.
func (w *world) blowsAlike(blow occasion, damage int) int {
	if blow.next {
		return 1
	}
	last := blow
	for run := (blow.amount - 1) / damage; run > 2; run /= 2 {
		if last.amount = blow.amount - (run-1)*damage; w.damage(last) == damage {
			return run
		}
	}
	return 1
}

// land deals a blow that has been weighed and reported.
func (w *world) land(blow occasion, damage int) {
	source := harm{sneak: blow.sneak}
	if !blow.who.isHero() {
		source.by = blow.who
	}
	blow.spare = max(0, damage-blow.other.hp())
	w.wound(blow.other, damage, source)
	blow.amount = damage
	w.fire(onStrike, blow)
	if blow.other.alive() {
		w.fire(onStruck, blow.reversed())
	}
}
