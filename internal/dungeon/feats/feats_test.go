package feats

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
)

func TestOfRun(t *testing.T) {
	for name, c := range map[string]struct {
		summary game.Summary
		want    []string
	}{
		"an early death": {game.Summary{Outcome: game.Died, Kit: game.Wanderer, Deepest: 1}, nil},
		"a quiet way down, and then a fight": {
			game.Summary{
				Outcome: game.Died, Deepest: 5, Hero: game.Hero{Kills: 34}, Avenged: []string{"r1"},
				Timeline: []game.Milestone{{Depth: 5, Kills: 20}, {Depth: 5, Kills: 34}},
			},
			[]string{"halfway", "merciful", "avenger"},
		},
		"a slow, fiery win": {
			game.Summary{
				Outcome: game.Won, Kit: game.Kindler, Deepest: 8, Turns: 6000, Hero: game.Hero{Kills: 90},
				Counters: game.Counters{FireKills: 40, ScrollsRead: 5},
			},
			[]string{"halfway", "throne", "crown_kindler", "dry", "arsonist", "inferno", "ascetic"},
		},
	} {
		if got := OfRun(c.summary); !slices.Equal(got, c.want) {
			t.Errorf("%s earns %v, want %v", name, got, c.want)
		}
	}
}

func TestSwiftAndAsceticHaveFiguresForEachEdition(t *testing.T) {
	for _, c := range []struct {
		edition        game.Edition
		turns, deepest int
		earned         bool
	}{
		{0, 3999, 6, true},
		{game.FirstEdition, 3999, 6, true},
		{game.FirstEdition, 4000, 5, false},
		{game.SecondEdition, 1999, 8, true},
		{game.SecondEdition, 2000, 7, false},
	} {
		earned := OfRun(game.Summary{Edition: c.edition, Outcome: game.Won, Turns: c.turns, Deepest: c.deepest})
		if slices.Contains(earned, "swift") != c.earned || slices.Contains(earned, "ascetic") != c.earned {
			t.Errorf("%+v earns %v", c, earned)
		}
	}
}

func TestOnlyTheLaterKitsMustBeOpened(t *testing.T) {
	for i, kit := range game.Newest.Kits() {
		if _, closed := Opening(kit.Kit); closed != (i >= len(game.Kits())) {
			t.Errorf("the %s is closed at first: %v", kit.Kit, closed)
		}
	}
}

func TestKeysAreDistinct(t *testing.T) {
	seen := map[string]bool{}
	for _, feat := range All() {
		if seen[feat.Key] || feat.Description().IsZero() {
			t.Errorf("%s stands twice, or is not in the catalogue", feat.Key)
		}
		seen[feat.Key] = true
	}
}

func TestAFeatFromAnotherVersionHasAName(t *testing.T) {
	if name := ByKey("juggler").Name().String(); name != "juggler" {
		t.Errorf("named %q", name)
	}
}

func TestTheManualListsEveryFeat(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/community.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, feat := range All() {
		if row := "| " + feat.Name().String() + " | " + feat.Description().String() + " |"; !strings.Contains(string(manual), row) {
			t.Errorf("docs/community.md lacks the row %s", row)
		}
	}
}
