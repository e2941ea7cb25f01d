package game

import "testing"

var (
	hit       = do(east)
	pause     = do(Wait())
	sidestep  = do(Move(Point{0, 1}))
	withMace  = steps(carrying("mace"))
	firstFoe  = Point{2, 1}
	threeHits = do(east, east, east)
)

func TestEachRelicDoesWhatItSays(t *testing.T) {
	runTrials(t, secondRelics, map[Noun]trial{
		"relic.ember_heart":     {"@g", nil, steps(hit, hit), woundsOf(0), 8, 4 + 8 + 2},
		"relic.tinderbox":       {"@...g", nil, steps(pause), woundsOf(0), 0, 2 + 2},
		"relic.cinder_boots":    {".@g", nil, steps(do(west)), woundsOf(0), 0, 2},
		"relic.funeral_urn":     {"@r.g", steps(suffering(0, Burning), asleep(1)), steps(hit), woundsOf(1), 0, 4 + 2},
		"relic.furnace_maw":     {"@r", steps(suffering(0, Burning), wounded(9)), steps(hit), heroWounds, 9, 4},
		"relic.white_flame":     {"@..i", nil, steps(using("fire_flask", Point{4, 1})), woundsOf(0), 0, 12 + 4},
		"relic.phoenix_feather": {"@g", steps(wounded(29)), steps(pause), func(s *scene) int { return s.Hero.hp() }, 0, 9},
		"relic.firedamp_lamp": {"@gg", steps(func(s *scene) { s.floor.raiseAsh(firstFoe, 1) }), steps(hit),
			woundsOf(1), 0, 4 + 2},

		"relic.grey_shroud": {"@r|g.", steps(asleep(0)), steps(hit), blowOn(1), 4, 8},
		"relic.censer": {"@.|.#|g#", steps(suffering(0, Held)), steps(slaying(censerKills, firstFoe), pause),
			blowOn(0), 4, 8},
		"relic.grave_dust":     {"@r|g.", nil, steps(hit), heroWounds, 6, 3},
		"relic.hooded_lantern": {"@g", steps(asleep(0)), steps(hit), woundsOf(0), 8, 12},
		"relic.nightcap": {"@.......g", nil, steps(func(s *scene) { s.cast[0].Mind.State = Wandering }, arriving),
			func(s *scene) int { return s.cast[0].Mind.Sleep }, 0, deepestSleep},
		"relic.cutpurse_glove": {"@r|rr", steps(asleep(0), asleep(1), asleep(2)), steps(hit, sidestep, do(Move(Point{1, 1}))), goods, 0, 1},
		"relic.friendly_mask":  {"@g", nil, steps(hit, hit), woundsOf(0), 8, 8 + 2},
		"relic.tally_stick":    {"@r|g.", nil, steps(hit, sidestep, sidestep), woundsOf(1), 8, 8 + 3},
		"relic.adder_fang":     {"@g", nil, steps(hit, pause, pause), woundsOf(0), 4, 2 + 3*2},
		"relic.plague_beak":    {"@rg", steps(suffering(0, Burning)), steps(hit), woundsOf(1), 0, 2 + 2},

		"relic.ram_gauntlet":   {"@g.", nil, steps(hit), columnOf(0), 2, 3},
		"relic.bell_clapper":   {"@g", withMace, steps(hit, hit), heroWounds, 12, 0},
		"relic.millstone":      {"@gg", withMace, steps(hit), woundsOf(1), 0, 7},
		"relic.flint_knuckle":  {"@g...", withMace, steps(hit), woundsOf(0), 7, 7 + 2},
		"relic.shepherd_crook": {"@r...g", nil, steps(hit, pause), columnOf(1), 4, 2},
		"relic.sprung_buckler": {"@g...", nil, steps(pause), columnOf(0), 2, 4},
		"relic.iron_spurs":     {"@..g", nil, steps(do(east), hit), woundsOf(0), 4, 7 + 3},

		"relic.red_cape":        {"@m|..", nil, steps(pause, sidestep), blowOn(0), 4, 8},
		"relic.pendulum":        {"@gg", nil, steps(pause, hit), woundsOf(1), 0, 6},
		"relic.metronome":       {"@g", nil, steps(threeHits, hit), woundsOf(0), 16, 20},
		"relic.dancing_shoes":   {"@g|..", nil, steps(sidestep), woundsOf(0), 0, 4},
		"relic.parrying_dagger": {"@g", nil, steps(hit, pause, pause), func(s *scene) int { return s.Hero.Wounds - s.cast[0].Wounds }, 18 - 4, 15 - 8},
		"relic.reaper_glass":    {"@r", nil, steps(hit), turnsTaken, 1, 0},
		"relic.signet_ring":     {"@g", steps(able("ability.arc")), steps(do(Invoke(firstFoe))), turnsTaken, 1, 0},

		"relic.mainspring":    {"@^g", nil, steps(pause), cellsOf(SpikeTrap), 0, 1},
		"relic.bone_caltrops": {"@.", nil, steps(slaying(caltropKills, firstFoe)), cellsOf(SpikeTrap), 0, 1},
		"relic.iron_jaws":     {"@^gg", nil, steps(pause), woundsOf(1), 0, spikeDamage(1)},
		"relic.weeping_jar":   {"@rg", nil, steps(hit), func(s *scene) int { return s.speed(s.cast[1]) }, 100, jarSpeed},
		"relic.river_pearl":   {"@g", nil, steps(hit, pause), heroWounds, 12, 7 + 4},
		"relic.eelskin_glove": {"@gg", nil, steps(threeHits), woundsOf(1), 0, 4},
		"relic.copper_rod":    {"@ggg", nil, steps(using("lightning", Point{})), woundsOf(2), 0, 14},

		"relic.ghoul_tooth":  {"@r", steps(wounded(20)), steps(hit, do(waits(20)...)), heroWounds, 17, 14},
		"relic.thorn_crown":  {"@g", steps(wounded(10)), steps(hit, hit), woundsOf(0), 8, 4 + 8},
		"relic.hair_shirt":   {"@r|g.", nil, steps(hit), blowOn(1), 4, 8},
		"relic.glutton_belt": {"@r|g.", nil, steps(hit, sidestep), func(s *scene) int { return foodEaten(s) + s.cast[1].Wounds }, 2 + 4, 26 + 6},
		"relic.scourge":      {"@g", steps(holding("ability.stamp")), steps(pause, pause), charges, 0, stampCharges},
		"relic.usurer_mark":  {"@r", nil, steps(pause, hit), heroWounds, 6, 3 + debtPayment},

		"relic.miser_purse": {"@r|g.", steps(owning(79)), steps(hit), blowOn(1), 4, 6},
		"relic.gilded_mail": {"@g", steps(owning(11)), steps(pause, pause), heroWounds, 12, 3 + 6},
		"relic.palimpsest": {"@.", nil, steps(using("mapping", Point{}), slaying(palimpsestKills, firstFoe)),
			func(s *scene) int { return s.Hero.stackFor(s.rules.newItem("mapping")) }, -1, 1},
		"relic.bandolier":     {"@g", nil, steps(using("knife", firstFoe)), turnsTaken, 1, 0},
		"relic.juggler_sash":  {"@r", nil, steps(using("knife", firstFoe)), goods, 0, 3 + 1},
		"relic.storm_psalter": {"@..g", nil, steps(using("mapping", Point{})), woundsOf(0), 0, 4},
	})
}

func TestEachTalentDoesWhatItSays(t *testing.T) {
	dodge, arc := steps(pause, sidestep), steps(able("ability.arc"))
	runTrials(t, secondTalents, map[Noun]trial{
		"talent.wildfire":      {"@rg", nil, steps(hit), woundsOf(1), 0, 2},
		"talent.bellows":       {"@gg", steps(suffering(0, Burning)), steps(hit), woundsOf(1), 0, 2 + 2},
		"talent.hotfoot":       {"@", nil, steps(func(s *scene) { s.setAlight(&s.Hero) }), heroHaste, 0, burstOfSpeed},
		"talent.hamstring":     {"@g", steps(asleep(0)), steps(hit), turnsOf(0, Held), 0, hamstringTurns - 1},
		"talent.shadow_dance":  {"@r", steps(asleep(0)), steps(hit, pause), turnsTaken, 2, 1},
		"talent.envenom":       {"@g", steps(asleep(0)), steps(hit, pause), woundsOf(0), 8, 10},
		"talent.fester":        {"@g", steps(suffering(0, Poisoned)), nil, threatOf(0), 6, 4},
		"talent.shove":         {"@g...", nil, steps(pause, hit), columnOf(0), 2, 3},
		"talent.heavy_hand":    {"@gg", withMace, steps(hit), woundsOf(1), 0, heavyImpact},
		"talent.skittles":      {"@gg...", withMace, steps(hit), columnOf(1), 3, 5},
		"talent.stagger":       {"@g", withMace, steps(hit), blowOn(0), 7, 9},
		"talent.riposte":       {"@m|..", nil, dodge, blowOn(0), 4, 9},
		"talent.fleet_foot":    {"@m|..", nil, append(dodge, pause, pause), turnsTaken, 4, 3},
		"talent.deep_breath":   {"@m|..", steps(holding("ability.stamp")), dodge, charges, 0, stampCharges},
		"talent.patience":      {"@r|g.", steps(holding("talent.poise")), steps(hit), blowOn(1), 4, 8},
		"talent.momentum":      {"@r|g.", nil, steps(hit, sidestep, sidestep), woundsOf(1), 8, 11},
		"talent.rampage":       {"@.|g#", nil, steps(slaying(rampageKills, firstFoe)), heroHaste, 0, 3},
		"talent.dread":         {"@r|g.", steps(bleeding(1, 1)), steps(hit), heroWounds, 6, 0},
		"talent.grudge":        {"@g", nil, steps(pause), woundsOf(0), 0, grudgeDamage},
		"talent.adrenaline":    {"@g", steps(wounded(10)), steps(pause), heroHaste, 0, 3},
		"talent.defiance":      {"@g...", steps(wounded(10)), steps(pause), columnOf(0), 2, 4},
		"talent.quick_draught": {"@", steps(wounded(10)), steps(using("healing", Point{})), turnsTaken, 1, 0},
		"talent.fumes":         {"@g", steps(wounded(10)), steps(using("healing", Point{})), heroWounds, 6, 0},
		"talent.scholar":       {"@", steps(wounded(10)), steps(using("mapping", Point{})), heroWounds, 10, 4},
		"talent.static":        {"@g", nil, steps(using("haste", Point{})), woundsOf(0), 0, staticDamage},
		"talent.scavenger":     {"@", nil, steps(arriving), goods, 0, 2},
		"talent.pathfinder": {"@.+..", nil, steps(arriving),
			func(s *scene) int { return int(s.floor.Memory[Point{5, 1}.Index()]) }, int(Unknown), int(Floor)},
		"talent.tripwire":    {"@.^g", nil, steps(pause, pause), columnOf(0), 2, 3},
		"talent.salvage":     {"@#.|^^^|rrr", nil, steps(func(s *scene) { toEach(s.cast, func(m *creature) bool { return s.step(m, m.At.Add(Point{0, -1})) }) }), goods, 0, 1},
		"talent.undertow":    {"@=g", nil, steps(pause), blowOn(0), 4, 8},
		"talent.flourish":    {"@g", arc, steps(do(Invoke(firstFoe))), blowOn(0), 4, 8},
		"talent.ward":        {"@g", arc, steps(do(Invoke(firstFoe)), pause), heroWounds, 12, 9},
		"talent.smokescreen": {"@g", arc, steps(do(Invoke(firstFoe))), ashCells, 0, 2},
	})
}

func TestEachRuneDoesWhatItSays(t *testing.T) {
	armed := steps(carrying("dagger"), tough) // for blows of 6
	runTrials(t, secondRunes, map[Noun]trial{
		"rune.flame":   {"@g", armed, steps(hit), woundsOf(0), 6, 8},
		"rune.venom":   {"@g", armed, steps(hit, pause), woundsOf(0), 6, 8},
		"rune.storms":  {"@gg", armed, steps(threeHits, hit), woundsOf(1), 0, stormDamage},
		"rune.thunder": {"@g...", armed, steps(hit), columnOf(0), 2, 3},
		"rune.thirst":  {"@r", steps(carrying("dagger"), wounded(5)), steps(hit), heroWounds, 5, 3},
		"rune.frost":   {"@g", armed, steps(hit, hit), turnsOf(0, Held), 0, frostTurns - 2},
		"rune.tides":   {"@g", armed, steps(hit, hit), woundsOf(0), 12, 14},
		"rune.reaping": {"@g", append(armed, bleeding(0, 74)), steps(hit), woundsOf(0), 80, 100},
		"rune.dusk":    {"@.|g#", armed, steps(slaying(duskBlows, firstFoe)), blowOn(0), 6, 18},
		"rune.echoes":  {"@r", append(armed, holding("ability.stamp")), steps(hit), charges, 0, 2},
	})
}

func TestEachBoonAndBaneDoesWhatItSays(t *testing.T) {
	burn := steps(func(s *scene) { s.sear(&s.Hero, 5) })
	runTrials(t, secondBargains, map[Noun]trial{
		"boon.stone_skin":  {"@g", nil, steps(pause), heroWounds, 6, 5},
		"boon.aegis":       {"@.|g#", nil, steps(slaying(3, firstFoe), pause), heroWounds, 24, 18},
		"boon.long_shadow": {"@gg", nil, steps(hit), woundsOf(1), 0, 2},
		"boon.cold_blood":  {"@", nil, burn, heroWounds, 5, 0},
		"boon.true_edge":   {"@S", nil, steps(hit), woundsOf(0), 1, 4},
		"boon.plenty":      {"@", nil, steps(arriving), goods, 0, 2},
		"boon.zeal":        {"@.", steps(holding("ability.stamp")), steps(slaying(2, firstFoe)), charges, 0, stampCharges},
		"boon.good_name":   {"@", nil, nil, func(s *scene) int { return s.price(lyingItem{item: s.rules.newItem("mace"), Price: 40}) }, 40, 20},
		"boon.revelation":  {"@", nil, nil, func(s *scene) int { return len(s.view().Offers) }, 0, usualOffers},
		"boon.pure_blood":  {"@", nil, steps(func(s *scene) { s.afflict(&s.Hero, Poisoned, 3) }, pause), heroWounds, 1, 0},

		"bane.clamour":      {"@", nil, nil, func(s *scene) int { return s.noise() }, 4, 4 + clamourDin},
		"bane.famine":       {"@", nil, steps(pause), foodEaten, 1, 2},
		"bane.thin_blood":   {"@", steps(wounded(20)), steps(using("healing", Point{})), heroWounds, 8, 14},
		"bane.tallow":       {"@", nil, burn, heroWounds, 5, 10},
		"bane.murk":         {"@......g", nil, steps(pause), func(s *scene) int { return len(s.visibleMonsters()) }, 1, 0},
		"bane.branded_hand": {"@", steps(wounded(27)), steps(using("mapping", Point{})), heroWounds, 27, 29},
		"bane.tithe":        {"@", steps(owning(100)), steps(arriving), goldHeld, 100, 25},
		"bane.blood_price":  {"@r", steps(able("ability.arc")), steps(do(Invoke(firstFoe))), heroWounds, 0, priceDamage},
		"bane.honour":       {"@g", steps(asleep(0)), steps(hit), woundsOf(0), 8, 4},
		"bane.open_flank":   {"g@g", nil, steps(pause), heroWounds, 12, 14},
	})
}
