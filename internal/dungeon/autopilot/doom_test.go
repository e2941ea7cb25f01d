package autopilot

import (
	"slices"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
)

const (
	fire   = game.Cell(1 << 9)
	marked = game.Cell(1 << 11)
)

var east, west = game.Point{X: 1}, game.Point{X: -1}

// cast makes the monster drawn as a letter one of a species, with its figures
// against a hero of power 6 and no defence.
func cast(v *game.View, letter rune, key string) *game.Monster {
	m := &v.Monsters[slices.IndexFunc(v.Monsters, func(m game.Monster) bool { return m.ID == int(letter) })]
	bestiary := game.Bestiary()
	m.Species = bestiary[slices.IndexFunc(bestiary, func(s game.Species) bool { return s.Key == key })]
	m.HP, m.DamageDealt, m.DamageTaken = m.MaxHP, m.Power, 6
	switch m.Reach = 1; key {
	case "skeleton":
		m.Reach = 2
	case "ram":
		m.Push = 2
	case "warden":
		m.Pull = 4
	case "bloat":
		m.Burst, m.Wily = m.Power, true
	case "mason", "drake":
		m.Wily = true
	}
	return m
}

func sources(d Doom) (list []Source) {
	for _, wound := range d {
		list = append(list, wound.Source)
	}
	return list
}

func TestABlowUnderADrakesBreathBesideAWardenIsFatal(t *testing.T) {
	v := scene("w@..d", ".....")
	v.Depth, v.Hero.HP, v.Hero.MaxHP = 7, 24, 70
	cast(v, 'w', "warden").DamageDealt = 10
	drake := cast(v, 'd', "drake")
	drake.WindUpNoun, drake.ThreatDamage, drake.Threat = game.AttackFieryBreath, 12, []game.Point{{X: 3}, {X: 2}, {X: 1}}

	doom := Fatal(v, game.Move(west))
	if want := []Source{ByWindUp, ByBlow, ByFire}; !slices.Equal(sources(doom), want) || doom.Damage() != 25 || doom.Worst().By != drake {
		t.Errorf("striking the warden: %+v", doom)
	}
	if doom := Fatal(v, game.Move(game.Point{Y: 1})); doom != nil {
		t.Errorf("stepping aside: %+v", doom)
	}
}

func TestFatal(t *testing.T) {
	learn := func(key game.Noun) func(*game.View) {
		return func(v *game.View) { v.Hero.Talents = []game.Offer{{Noun: "talent." + key}} }
	}
	suffer := func(kind game.StatusKind) func(*game.View) {
		return func(v *game.View) { v.Hero.Statuses = []game.Status{{Kind: kind, Turns: 2}} }
	}
	for _, c := range []struct {
		name, row, species string
		hp                 int
		action             game.Action
		arrange            func(*game.View)
		want               []Source
	}{
		{"a neighbour's blow", "@a.", "ghoul", 6, game.Move(east), nil, []Source{ByBlow}},
		{"a point to spare", "@a.", "ghoul", 7, game.Move(east), nil, nil},
		{"killing it first", "@a.", "ghoul", 6, game.Move(east), func(v *game.View) { v.Monsters[0].HP = 6 }, nil},
		{"one so hurt that it may flee", "@a.", "stalker", 14, game.Move(east), func(v *game.View) { v.Monsters[0].HP = 10 }, nil},
		{"knocking it back", "@a.", "ghoul", 6, game.Move(east), func(v *game.View) { v.Hero.Shape = game.Smash }, nil},
		{"a wall holds it", "@a#", "ghoul", 6, game.Move(east), func(v *game.View) { v.Hero.Shape = game.Smash }, []Source{ByBlow}},
		{"stepping away", ".@a", "ghoul", 6, game.Move(west), nil, nil},
		{"a refused step", "#@a", "ghoul", 6, game.Move(west), nil, nil},
		{"stepping away from reach", ".@a", "skeleton", 8, game.Move(west), nil, []Source{ByBlow}},
		{"two blows", "@a.", "wraith", 12, game.Wait(), func(v *game.View) { v.Monsters[0].ActsTwice = true }, []Source{ByBlow}},
		{"one that may wind up", "@a.", "mason", 1, game.Wait(), nil, nil},
		{"bursting a bloat", "@a.", "bloat", 6, game.Move(east), nil, []Source{ByBurst}},
		{"lava behind", "}@a", "ram", 26, game.Wait(), nil, []Source{ByBlow, ByLava, ByFire}},
		{"known spikes", "@^", "", 4, game.Move(east), nil, []Source{ByTrap}},
		{"spikes and a trapper", "@^", "", 4, game.Move(east), learn("trapper"), nil},
		{"burning", "@.", "", 2, game.Move(east), suffer(game.Burning), []Source{ByFire}},
		{"burning, into water", "@=", "", 2, game.Move(east), suffer(game.Burning), nil},
		{"poison", "@.", "", 1, game.Wait(), suffer(game.Poisoned), []Source{ByPoison}},
		{"second wind between blows", "@a.", "wraith", 12, game.Wait(), func(v *game.View) {
			v.Monsters[0].ActsTwice = true
			learn("second_wind")(v)
		}, nil},
		{"second wind comes too late", "@a.", "ghoul", 6, game.Wait(), learn("second_wind"), []Source{ByBlow}},
	} {
		v := scene(c.row)
		if v.Hero.HP = c.hp; c.species != "" {
			cast(v, 'a', c.species)
		}
		if c.arrange != nil {
			c.arrange(v)
		}
		if got := sources(Fatal(v, c.action)); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", c.name, got, c.want)
		}
	}
}

func TestARelicMakesADoomUncertain(t *testing.T) {
	v := game.New(game.Config{Seed: 1}).View()
	bearer := *v
	bearer.Hero.Relics = []game.Perk{{Noun: "relic.any"}}
	if !Certain(v) || Certain(&bearer) {
		t.Errorf("certain without a relic: %v; with one: %v", Certain(v), Certain(&bearer))
	}
}
