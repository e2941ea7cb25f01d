package words

import (
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
)

var drake = &game.Monster{Species: game.Species{Noun: "monster.drake"}, WindUpNoun: game.AttackFieryBreath}

func TestStop(t *testing.T) {
	keys := []any{"Descend", ">", "Explore", "o", "Fight", "tab", "Look", "x", "Pack", "i", "Rest", "r", "Wait", "."}
	v := game.New(game.Config{Seed: 1}).View()
	for stop, want := range map[autopilot.Stop]string{
		autopilot.Done:    "",
		autopilot.Monster: "Not with the furnace drake in view. tab fights it, x looks.",
		autopilot.Waited:  "You let the furnace drake come to you.",
	} {
		if got := Stop(stop, drake, v, false, keys...).String(); got != want {
			t.Errorf("%s: %q, want %q", stop, got, want)
		}
	}
	for _, stop := range []autopilot.Stop{
		autopilot.Continue, autopilot.Explored, autopilot.Monster, autopilot.Damage, autopilot.LowHealth, autopilot.Hunger, autopilot.Hazard,
		autopilot.NoPath, autopilot.NoStairs, autopilot.NoMonster, autopilot.FullHealth, autopilot.Sleeper, autopilot.Barred,
		autopilot.Marked, autopilot.InFire, autopilot.Burst, autopilot.Deadly, autopilot.Detour, autopilot.Restless, autopilot.AtGate,
	} {
		if text := Stop(stop, drake, v, true, keys...).String(); !strings.HasSuffix(text, ".") {
			t.Errorf("%s reads %q", stop, text)
		}
	}
}

func TestFightIsNotOfferedWhereItWouldRefuse(t *testing.T) {
	v := game.New(game.Config{Seed: 1}).View()
	v.Hero.HP = 1
	if text := Stop(autopilot.Monster, drake, v, false, "Fight", "tab", "Look", "x").String(); strings.Contains(text, "tab") {
		t.Errorf("at low health: %q", text)
	}
}

func TestAVainRestNamesItsRelic(t *testing.T) {
	for _, relic := range []game.Noun{"relic.ghoul_tooth", "relic.thorn_crown"} {
		v := game.New(game.Config{Edition: game.SecondEdition, Relic: relic}).View()
		if text := Stop(autopilot.Restless, nil, v, false).String(); !strings.Contains(text, relic.Name().String()) {
			t.Errorf("with %s: %q", relic, text)
		}
	}
}

func TestDoom(t *testing.T) {
	v := &game.View{Hero: game.Hero{HP: 24}}
	doom := autopilot.Doom{{Source: autopilot.ByFire, Damage: 3}, {Source: autopilot.ByWindUp, Damage: 22, By: drake}}
	want := "That would kill you: 25 damage, the worst from the furnace drake's fiery breath, and you have 24 health."
	if got := Doom(doom, v).String(); got != want {
		t.Errorf("%q, want %q", got, want)
	}
	for _, source := range []autopilot.Source{
		autopilot.ByBlow, autopilot.ByWindUp, autopilot.ByBurst, autopilot.ByImpact, autopilot.ByLava, autopilot.ByRoof,
		autopilot.ByItem, autopilot.ByTrap, autopilot.ByFire, autopilot.ByPoison, autopilot.ByHunger,
	} {
		if text := Doom(autopilot.Doom{{Source: source, Damage: 24, By: drake}}, v).String(); strings.Contains(text, "‹") {
			t.Errorf("%s reads %q", source, text)
		}
	}
}
