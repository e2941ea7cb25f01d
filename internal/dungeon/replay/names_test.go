package replay

import (
	"compress/gzip"
	"io"
	"os"
	"reflect"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
)

// firstVersionRun is a run as the first release recorded it. Its hero lays to
// rest the ghost of a player called ghoul, and meets real ghouls.
func firstVersionRun(t *testing.T) []byte {
	file, err := os.Open("testdata/version-1.gz")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	data, err := io.ReadAll(unpacked)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAReplayOfTheFirstVersionGainsItsKeys(t *testing.T) {
	r := open(t, firstVersionRun(t))
	var views []*game.View
	met := map[game.Noun]bool{}
	for frame := range r.Len() {
		v := r.View(frame)
		views = append(views, v)
		for _, noun := range []game.Noun{v.FloorNoun, v.CauseNoun, v.Hero.WeaponNoun, v.Hero.Talents[0].Noun} {
			met[noun] = true
		}
		for _, m := range v.Monsters {
			met[m.Noun], met[m.WindUpNoun], met[m.CarriesNoun] = true, true, true
		}
		for _, e := range v.Events {
			met[e.ActorNoun], met[e.TargetNoun], met[e.WhatNoun] = true, true, true
		}
	}
	for _, want := range []game.Noun{
		"floor.buried_gate", "item.dagger", "item.mace+1", "talent.soft_step", "monster.ghoul", "monster.ghost:ghoul",
		game.Named("ghoul"), game.TheHero, game.AttackHeavyBlow,
	} {
		if !met[want] {
			t.Errorf("no view has %s", want)
		}
	}
	for noun := range met {
		if noun != "" && noun.Base() == "" && noun != game.Named("ghoul") {
			t.Errorf("%q has no key", noun.Player())
		}
	}
	if last := views[len(views)-1]; last.Outcome != game.Died || last.Edition != game.FirstEdition || last.Hero.Talents[0].DescriptionText != "talent.soft_step.rule N=1" {
		t.Errorf("it ends with %q and %+v", last.Outcome, last.Hero.Talents)
	}
	// Recorded anew only the keys are stored, so the English must come back from them.
	checkAll(t, open(t, record(nil, views)), views)
}

func TestARunOfTheFirstVersionGoesOnInThisOne(t *testing.T) {
	data, next := firstVersionRun(t), game.New(game.Config{Seed: 1}).View()
	frames := open(t, data).Len()
	r := open(t, record(data, []*game.View{next}))
	if r.Len() != frames+1 || !reflect.DeepEqual(r.View(frames).Pack, next.Pack) {
		t.Errorf("%d frames after %d, with the pack %+v", r.Len(), frames, r.View(frames).Pack)
	}
}
