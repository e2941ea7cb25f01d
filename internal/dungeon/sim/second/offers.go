package second

import (
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/game"
)

// builds lists the kits, relics, talents and runes whose rules feed each other.
var builds = [][]string{
	strings.Fields("kindler ember_heart tinderbox cinder_boots funeral_urn furnace_maw white_flame firedamp_lamp flint_knuckle wildfire bellows hotfoot fireproof flame"),
	strings.Fields("wanderer grey_shroud censer hooded_lantern nightcap cutpurse_glove friendly_mask metronome tally_stick assassin hamstring shadow_dance envenom"),
	strings.Fields("grey_shroud censer grave_dust firedamp_lamp smokescreen dusk"),
	strings.Fields("adder_fang plague_beak envenom fester venom"),
	strings.Fields("breaker ram_gauntlet bell_clapper millstone flint_knuckle sprung_buckler iron_spurs shove heavy_hand skittles stagger thunder"),
	strings.Fields("lancer red_cape pendulum parrying_dagger shepherd_crook tinderbox poise patience shove"),
	strings.Fields("poacher mainspring bone_caltrops iron_jaws tripwire salvage"),
	strings.Fields("weeping_jar river_pearl eelskin_glove undertow tides"),
	strings.Fields("scribe signet_ring scourge copper_rod palimpsest bandolier storm_psalter juggler_sash scholar static artificer"),
}

// merits are what talents, boons and banes are worth in any build.
var merits = map[string]int{
	"duellist": 8, "executioner": 7, "second_wind": 9, "bloodthirst": 7, "footwork": 7, "herbalist": 8, "poise": 6, "momentum": 6,
	"grudge": 6, "dread": 6, "quick_draught": 6, "adrenaline": 5, "flourish": 5, "ward": 5, "riposte": 4, "fumes": 4, "scavenger": 5,
	"fleet_foot": 3, "deep_breath": 3, "rampage": 3, "fireproof": 4, "pathfinder": 2,

	"stone_skin": 5, "aegis": 5, "long_shadow": 5, "cold_blood": 6, "true_edge": 6, "plenty": 9, "zeal": 5, "good_name": 4, "revelation": 9, "pure_blood": 8,

	"clamour": -4, "famine": -6, "thin_blood": -9, "tallow": -7, "murk": -6, "branded_hand": -3, "tithe": -3, "blood_price": -6, "honour": -5, "open_flank": -4,
}

const (
	synergy = 3 // for each thing held that an offer feeds or feeds on, up to two
	whims   = 8 // more than synergy can outweigh, so that every relic gets its runs
)

// choose returns the index of the offer to take.
func (s *Script) choose() int {
	if s.Whimsical {
		return s.dice.IntN(len(s.v.Offers))
	}
	var choice, most int
	for i := range s.v.Offers {
		if appeal := s.appeal(&s.v.Offers[i]); i == 0 || appeal > most {
			choice, most = i, appeal
		}
	}
	s.gains[s.v.Offers[choice].Key]++
	return choice
}

func (s *Script) appeal(o *game.Offer) int {
	switch sort := o.Noun.Sort(); {
	case o.Key == game.GainNothing:
		return 0
	case o.Key == s.Gain:
		return 1000
	case sort == game.SortGain && o.Key == game.GainDefence: // the rarest
		return 1 - 2*s.gains[o.Key]
	case sort == game.SortGain:
		return -2 * s.gains[o.Key]
	case sort == game.SortRelic:
		return synergy*s.kinship(o.Key)/2 + s.dice.IntN(whims)
	}
	return merits[o.Key] + merits[o.Cost.Key()] + synergy*s.kinship(o.Key) + s.dice.IntN(whims/2)
}

// kinship counts what the hero has that shares a build with a key, up to two. What is in no build suits any.
func (s *Script) kinship(key string) (kin int) {
	if !slices.ContainsFunc(builds, func(build []string) bool { return slices.Contains(build, key) }) {
		return 1
	}
	hero := &s.v.Hero
	held := []string{string(hero.Kit), hero.WeaponNoun.Mark().Key()}
	for _, relic := range hero.Relics {
		held = append(held, relic.Noun.Key())
	}
	for i := range hero.Talents {
		held = append(held, hero.Talents[i].Key)
	}
	for _, other := range held {
		if slices.ContainsFunc(builds, func(build []string) bool { return slices.Contains(build, key) && slices.Contains(build, other) }) {
			kin++
		}
	}
	return min(kin, 2)
}

// chooseStairs picks a way at a fork. One with a plan likes a relic, but not so much as never to see the rest.
func (s *Script) chooseStairs() game.Point {
	way := best{worth: anything}
	for _, stairs := range s.v.Fork {
		appeal := s.dice.IntN(whims)
		if s.Plans && slices.Contains(relicFloors, stairs.Floor.Key()) {
			appeal++
		}
		way.consider(game.Move(stairs.At), appeal)
	}
	return way.action.At
}

var relicFloors = strings.Fields("cistern burning_library catacomb pit brood_caves")
