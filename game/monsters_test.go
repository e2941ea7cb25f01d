package game

import (
	"slices"
	"testing"
)

func TestTablesAreWellFormed(t *testing.T) {
	glyphs := map[rune]bool{}
	for _, s := range Bestiary() {
		if glyphs[s.Glyph] || s.Rule == "" || terrainByLetter[s.Glyph] != Unknown {
			t.Errorf("%s needs a rule and a glyph of its own", s.Key)
		}
		glyphs[s.Glyph] = true
	}
	for terrain := range terrainCount {
		expect(t, "terrain by letter", terrainByLetter[terrains[terrain].glyph], terrain)
	}
	expect(t, "distinct item keys", len(first.itemsByKey), len(first.items))
}

func TestAWindUpCanBeSteppedAwayFrom(t *testing.T) {
	for _, monster := range []string{"m", "O", "D", "b", "K"} {
		woundUp := func() *world {
			w := stage("..@"+monster, "....").sturdy()
			for w.monster(0).Mind.Threat == nil {
				play(t, w, Wait())
			}
			return w
		}
		w := woundUp()
		v := w.view()
		expect(t, monster+" marks the hero's cell", v.At(v.Hero.At).Threatened(), true)
		events := play(t, w, Wait())
		blow := events[slices.IndexFunc(events, func(e Event) bool { return e.Target == You })]
		expect(t, monster+" on a hero who stays", blow.Amount, v.Monsters[0].ThreatDamage)

		w = woundUp()
		play(t, w, Move(Point{-1, 1}))
		expect(t, monster+" on a hero who steps away", w.Counters.DamageTaken, 0)
		expect(t, monster+" dodged", w.Counters.BlowsDodged, 1)
	}
}

func TestEachMonsterKeepsItsRule(t *testing.T) {
	for _, test := range []struct {
		name    string
		rows    []string
		actions []Action
		kind    EventKind
		want    int
	}{
		{"slinger shoots every other turn", []string{"@...a"}, waits(6), EventShot, 3},
		{"slinger needs a clear shot", []string{"@g..a"}, waits(6), EventShot, 0},
		{"skeleton strikes over an ally", []string{"@gs"}, waits(1), EventHit, 2},
		{"ghoul feeds", []string{"@g"}, []Action{east}, EventHealed, 1},
		{"ooze splits", []string{"@o."}, []Action{east}, EventSplit, 1},
		{"spider webs", []string{"@..x"}, waits(1), EventStatus, 1},
		{"mourner shrieks once", []string{"@....n"}, waits(9), EventShrieked, 1},
		{"ram butts", []string{"..@q"}, waits(1), EventPushed, 1},
		{"ram crushes against a wall", []string{"@q"}, waits(1), EventHurt, 1},
		{"cultist summons three", []string{"@....c", "......"}, waits(40), EventSummoned, 3},
		{"cinderling kindles", []string{"@i"}, waits(1), EventHurt, 1},
		{"warden hooks", []string{"@...W"}, waits(1), EventPulled, 1},
		{"sentinel keeps out of corridors", []string{"@,..S"}, waits(10), EventHit, 0},
		{"bloat bursts when killed", []string{"@b"}, []Action{east}, EventExploded, 1},
	} {
		expect(t, test.name, countOf(play(t, stage(test.rows...).sturdy(), test.actions...), test.kind), test.want)
	}
}

func TestPackHuntersAndPiercers(t *testing.T) {
	alone, pack := stage("@j").view(), stage("j@j", ".j.").view()
	expect(t, "bite with two packmates", pack.Monsters[0].DamageDealt, alone.Monsters[0].DamageDealt+2)

	w := stage("@w")
	w.give("plate")
	expect(t, "wraith's touch", w.view().Monsters[0].DamageDealt, w.monster(0).power())
}

func TestStalkerIsSeenOnlyFromClose(t *testing.T) {
	expect(t, "at three cells", len(stage("@..l").view().Monsters), 0)
	expect(t, "at two cells", len(stage("@.l").view().Monsters), 1)
}

func TestPriestHealsOthers(t *testing.T) {
	w := stage("@Wp").sturdy()
	w.monster(0).Wounds = 15
	play(t, w, Wait())
	expect(t, "wounds", w.monster(0).Wounds, 15-priestHeal)
}

func TestThiefGivesBackItsLootWhenKilled(t *testing.T) {
	w := stage("@t").sturdy()
	w.give("healing")
	play(t, w, Wait())
	expect(t, "pack after the theft", len(w.Hero.Pack), 0)
	for len(w.floor.Monsters) > 0 {
		play(t, w, east)
	}
	play(t, w, east)
	expect(t, "pack afterwards", w.Hero.Pack[0].name(), "healing potion")
}

func TestMinionsGiveNoExperience(t *testing.T) {
	w := stage("...", ".@o", "...").sturdy()
	w.give("hatchet")
	for len(w.floor.Monsters) > 0 {
		play(t, w, Move(w.Hero.At.toward(w.view().Monsters[0].At)))
	}
	if w.Kills["ooze"] < 2 {
		t.Fatalf("the ooze did not split")
	}
	expect(t, "experience", w.Counters.Experience, first.speciesByKey["ooze"].XP)
}

func TestACrowdFlowsRoundItself(t *testing.T) {
	w := stage(".........", ".........", "..@..gggg", ".........").sturdy()
	play(t, w, waits(10)...)
	for _, m := range w.floor.Monsters {
		expect(t, "beside the hero", w.besideHero(m), true)
	}
}

func TestTheCrownIsSealedUntilTheKingFalls(t *testing.T) {
	w := stage(".....", ".@K..", ".....").sturdy()
	w.floor.scatter(first.newItem("crown"), w.Hero.At)
	_, err := w.apply(PickUp())
	expect[error](t, "taking the Crown early", err, ErrCrownGuarded)

	king, phases := w.monster(0), 0
	w.Hero.Gains.Power = 10
	for king.alive() {
		phases += countOf(play(t, w, east), EventEnraged)
	}
	expect(t, "new phases", phases, 2)
	expect(t, "court left", len(w.floor.Monsters), 0)
	for w.Choices > 0 {
		play(t, w, Choose(0))
	}
	play(t, w, PickUp())
	expect(t, "outcome", w.Outcome, Won)
	expect(t, "score", w.score(), king.Kind.XP+first.crownScore+first.parTurns-w.Turn)
}

func TestTheKingMendsWhenLeftAlone(t *testing.T) {
	for _, row := range []string{"@#..........K...", "@#K..."} {
		w := stage(row)
		king := w.monster(0)
		king.Wounds, w.floor.Exit = 50, king.At.Add(Point{3, 0})
		play(t, w, waits(3*scentTurns)...)
		expect(t, row+" wounds", king.Wounds, 0)
		expect(t, row+" state", king.Mind.State, Asleep)
	}
}

func TestAnUnseenStalkerIsNotReported(t *testing.T) {
	w := stage("@....l.")
	stalker := w.monster(0)
	stalker.Mind.Fled = fleeingBreath
	w.Events = nil
	w.startFleeing(stalker)
	expect(t, "events of its flight", len(w.Events), 0)
	expect(t, "events when it turns", len(play(t, w, Wait())), 0)
	expect(t, "state", stalker.Mind.State, Cornered)
}

func TestGhostGuardsItsWeapon(t *testing.T) {
	fallen := Ghost{ID: "run 7", Name: "Ada", Depth: 1, Level: 40, MaxHP: 900, Power: 90, Defence: 90, Weapon: "mace", Armour: "plate"}
	w := newWorld(Config{Seed: 3, Ghosts: []Ghost{fallen, {Depth: 99}}})
	ghost := w.floor.monsterAt(w.floor.Grave.At)
	expect(t, "name", ghost.name(), "ghost of Ada")
	usual := ghostFigures(1)
	expect(t, "scaled figures", figures{ghost.maxHP(), ghost.power(), ghost.defence()}, figures{usual.MaxHP + 2, usual.Power + 1, usual.Defence + 1})
	expect(t, "graves known at the start", len(w.view().Graves), 0)

	items := len(w.floor.Items)
	w.kill(ghost, harm{})
	expect(t, "avenged", w.summary().Avenged[0], "run 7")
	expect(t, "bequests", len(w.floor.Items)-items, 1)
	expect(t, "bequest", w.floor.Items[items].name(), "mace +1")
}
