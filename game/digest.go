package game

import "encoding/binary"

// Digest is a fingerprint of how the run stands: the dice, the hero and the
// monsters of this floor. Record it with an action, and compare it when the action
// is played again on a loaded save. It is cheap enough to take after every action,
// and for a released edition it is the same in every build. It tells of what the
// player cannot see, so keep it from them.
func (g *Game) Digest() uint64 {
	w, d := g.world, digest(0)
	dice, _ := w.source.AppendBinary(make([]byte, 0, 32)) // it cannot fail
	d.mix(binary.BigEndian.Uint64(dice[len(dice)-8:]))
	d.add(w.Turn, w.Depth, len(w.Outcome), w.Level, w.XP, w.Choices, len(w.Talents), w.Gold, w.Food)
	d.add(w.Hero.power(), w.Hero.defence(), len(w.floor.Items), len(w.floor.Fires), len(w.floor.Clouds))
	d.addCreature(&w.Hero)
	for _, it := range w.Hero.Pack {
		d.add(it.Count)
	}
	for _, m := range w.floor.Monsters {
		d.addCreature(m)
	}
	return uint64(d)
}

// A digest is stored, so neither its arithmetic nor what goes into it may change
// for a released edition.
type digest uint64

func (d *digest) mix(word uint64) {
	const goldenRatio = 0x9e3779b97f4a7c15
	mixed := (uint64(*d) ^ word + 1) * goldenRatio
	*d = digest(mixed ^ mixed>>32)
}

func (d *digest) add(numbers ...int) {
	for _, n := range numbers {
		d.mix(uint64(n))
	}
}

func (d *digest) addCreature(c *creature) {
	d.add(c.At.Index(), c.hp(), c.Energy, len(c.Statuses), c.Mind.Sleep)
	for _, p := range c.Perks {
		d.add(len(p.noun), c.recall(p.perk).Charge)
	}
}
