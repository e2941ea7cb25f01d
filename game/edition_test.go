package game

import (
	"errors"
	"strings"
	"testing"
)

func TestARunKeepsItsEdition(t *testing.T) {
	for asked, want := range map[Edition]Edition{0: FirstEdition, -1: FirstEdition, SecondEdition: SecondEdition, OtherEdition: OtherEdition} {
		w := newWorld(Config{Seed: 1, Edition: asked})
		w.Hero.Wounds = 20
		g, err := Load(mustSave(t, w))
		if err != nil {
			t.Fatal(err)
		}
		expect(t, "edition of the view and the summary", [2]Edition{g.View().Edition, g.Summary().Edition}, [2]Edition{want, want})
		expect(t, "health", g.View().Hero.HP, want.rules().hero.MaxHP+g.world.Hero.Gains.MaxHP-20)
		expect(t, "newest message", g.View().History.Last(1)[0], w.history.Last(1)[0])
		m := g.world.monster(0)
		expect(t, "row of a monster", m.Kind.species, want.rules().speciesByKey[m.Kind.Key])
		expect(t, "the first release would read it", strings.HasPrefix(string(mustSave(t, w)), `{"version":1,`), want == FirstEdition)
	}
}

func TestEditionsShareNoRows(t *testing.T) {
	expect(t, "health of the rats", [2]int{Bestiary()[0].MaxHP, OtherEdition.Bestiary()[0].MaxHP}, [2]int{6, 7})
	expect(t, "power of the daggers", [2]int{Kits()[0].Items[0].Power, OtherEdition.Kits()[0].Items[0].Power}, [2]int{2, 9})
	expect(t, "the same floor", draw(first.generate(1, 3)) == draw(OtherEdition.rules().generate(1, 3)), false)
}

func TestASaveFromALaterBuildIsNotDamaged(t *testing.T) {
	for save, want := range map[string]error{
		`{"version":3,"edition":2}`:                       ErrSaveVersion,
		`{"version":2,"edition":3}`:                       ErrSaveVersion,
		`{"hero":[1],"floors":"x","edition":3}`:           ErrSaveVersion,
		`{"seed":{},"version":9,"rest":` + "\x00\x01\x02": ErrSaveVersion,
		`{"version":2,"edition":2,"hero":[`:               ErrSaveDamaged,
		`{"version":1,"edition":2}`:                       ErrSaveDamaged,
		`["version",9]`:                                   ErrSaveDamaged,
		``:                                                ErrSaveDamaged,
	} {
		if _, err := Load([]byte(save)); !errors.Is(err, want) || errors.Is(err, ErrSaveVersion) == errors.Is(err, ErrSaveDamaged) {
			t.Errorf("%q: got %v, want %v", save, err, want)
		}
	}
}

func TestTheDigestNoticesAPointOfHealth(t *testing.T) {
	g := New(Config{Seed: 1})
	before := g.Digest()
	g.world.monster(3).Gains.MaxHP++
	expect(t, "same digest", g.Digest() == before, false)
}
