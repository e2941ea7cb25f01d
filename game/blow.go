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
	for ; blow.amount > 0; hits++ {
		damage := w.damage(blow)
		if damage == 0 {
			return 0
		}
		blow.amount, blow.next, blow.sneak = blow.amount-damage, false, false
	}
	return hits
}

// land deals a blow that has been weighed and reported.
func (w *world) land(blow occasion, damage int) {
	source := harm{sneak: blow.sneak}
	if !blow.who.isHero() {
		source.by = blow.who
	}
	w.wound(blow.other, damage, source)
	blow.amount = damage
	w.fire(onStrike, blow)
	if blow.other.alive() {
		w.fire(onStruck, blow.reversed())
	}
}
