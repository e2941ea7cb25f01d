package words

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

func TestSentences(t *testing.T) {
	for _, c := range []struct {
		event game.Event
		text  string
		tone  Tone
	}{
		{game.Event{Kind: game.EventHit, Actor: game.You, Target: "ghoul", Amount: 4}, "You hit the ghoul for 4.", Plain},
		{game.Event{Kind: game.EventHeavyHit, Actor: "smouldering ogre", Target: game.You, Amount: 18}, "The smouldering ogre smashes you for 18.", Harm},
		{game.Event{Kind: game.EventHit, Actor: "plague rat", Target: game.You}, "The plague rat hits you to no effect.", Quiet},
		{game.Event{Kind: game.EventKilled, Target: "ghoul", Amount: 20}, "The ghoul dies (+20 XP).", Good},
		{game.Event{Kind: game.EventHurt, Target: game.You, What: "poison", Amount: 1}, "You take 1 from poison.", Harm},
		{game.Event{Kind: game.EventStatus, Target: game.You, What: "hasted"}, "You are hasted.", Good},
		{game.Event{Kind: game.EventPickedUp, What: "scroll of fireball", Amount: 2}, "You pick up 2 scrolls of fireball.", Loot},
		{game.Event{Kind: game.EventPickedUp, What: "axe", Amount: 1}, "You pick up an axe.", Loot},
		{game.Event{Kind: game.EventStandsOn, What: "leather armour", Amount: 40}, "For sale: leather armour, 40 gold.", Loot},
		{game.Event{Kind: game.EventUsed, What: "healing potion"}, "You drink the healing potion.", Plain},
		{game.Event{Kind: game.EventDied, What: "ember warden"}, "You are killed by an ember warden.", Harm},
		{game.Event{Kind: "spat_acid", Actor: "ghoul", Target: game.You, Amount: 3}, "Spat acid: the ghoul, you, 3.", Plain},
		{game.Event{Kind: game.EventWoke, ActorNoun: "monster.cave_toad"}, "Cave toad wakes.", Warning},
		{game.Event{Kind: game.EventGrave, TargetNoun: game.Named("{{.N}}")}, "You come upon the grave of {{.N}}.", Story},
		{game.Event{}, "Something happens.", Plain},
	} {
		if text, tone := Sentence(i18n.English, c.event); text != c.text || tone != c.tone {
			t.Errorf("%+v: %q in tone %d, want %q in tone %d", c.event, text, tone, c.text, c.tone)
		}
	}
}

func TestEveryKindOfEventHasItsOwnSentence(t *testing.T) {
	var source []byte
	paths, _ := filepath.Glob("../../../game/*.go")
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		source = append(source, file...)
	}
	kinds := regexp.MustCompile(`EventKind = "(\w+)"`).FindAllStringSubmatch(string(source), -1)
	if len(kinds) == 0 {
		t.Fatal("found no kinds of event")
	}
	for _, kind := range kinds {
		event := game.Event{Kind: game.EventKind(kind[1]), Actor: "smouldering ogre", Target: "ash cultist", What: "heavy blow", Amount: 12}
		if text, _ := Sentence(i18n.English, event); text == unfamiliar(i18n.English, event.WithNouns()) || len(text) > 64 || !strings.ContainsAny(text[len(text)-1:], ".!") {
			t.Errorf("%s reads %q", event.Kind, text)
		}
	}
}

// TestEveryEntryCanBeSaid finds a slip in a placeholder, and a tone for a kind that has no sentence.
func TestEveryEntryCanBeSaid(t *testing.T) {
	paths, _ := filepath.Glob("../../i18n/catalogue/*.en.toml")
	kinds := map[string]bool{}
	for _, path := range paths {
		file, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range regexp.MustCompile(`(?m)^"(event\.(\w+)[\w.]*)"`).FindAllStringSubmatch(string(file), -1) {
			if kinds[entry[2]] = true; entry[2] == "unknown" || entry[2] == "repeated" {
				continue
			}
			noun := forms{i18n.English, "monster.rat", 2}
			if text := i18n.English.T(i18n.Key(entry[1]), "Actor", noun, "Target", noun, "What", noun, "N", 2); strings.ContainsAny(text, "‹{") {
				t.Errorf("%s reads %q", entry[1], text)
			}
		}
	}
	for name := range tones {
		if kind, _, _ := strings.Cut(name, "."); !kinds[kind] {
			t.Errorf("%s has a tone, but no sentence", name)
		}
	}
}

func TestRepeatsAreCounted(t *testing.T) {
	if text, _ := Message(i18n.English, game.Message{Event: game.Event{Kind: game.EventWoke, Actor: "ghoul"}, Count: 3}); text != "The ghoul wakes. (x3)" {
		t.Error(text)
	}
}

func TestFate(t *testing.T) {
	for want, got := range map[string]i18n.Message{
		"killed by a ghoul on floor 3":          Fate(game.Died, "monster.ghoul", 3),
		"killed by the Ashen King on floor 8":   Fate(game.Died, "monster.king", 8),
		"killed by the ghost of Ada on floor 2": Fate(game.Died, "monster.ghost:Ada", 2),
		"starved to death on floor 5":           Fate(game.Died, game.HarmHunger, 5),
		"gave up on floor 1":                    Fate(game.Abandoned, "", 1),
		"took the Ashen Crown":                  Fate(game.Won, "", 8),
		"left the race alive":                   RecordedEnding(false, true, ""),
		"gave up":                               RecordedEnding(false, false, ""),
		"killed by lava":                        RecordedEnding(false, true, game.HarmLava),
	} {
		if got.String() != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestShare(t *testing.T) {
	result := DailyResult{Day: "2026-03-01", Depth: 3, Turns: 1204, Score: 950, Rank: 2, Players: 14, Streak: 3, Command: "ssh example.org"}
	want := "Ashen Depths daily 2026-03-01\n[##x.....] floor 3 of 8\n950 points in 1,204 turns\nRank 2 of 14, 3 days running\nssh example.org"
	if got := result.Share(i18n.English); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func BenchmarkSentence(b *testing.B) {
	event := game.Event{Kind: game.EventHit, Actor: "ghoul", Target: game.You, Amount: 4}
	b.ReportAllocs()
	for b.Loop() {
		Sentence(i18n.English, event)
	}
}

func BenchmarkSentenceNotYetSaid(b *testing.B) {
	event := game.Event{Kind: game.EventHit, ActorNoun: "monster.ghoul", TargetNoun: game.TheHero}
	b.ReportAllocs()
	for b.Loop() {
		event.Amount++
		Sentence(i18n.English, event)
	}
}
