package feats

import (
	"slices"
	"testing"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/sim"
)

// A habit changes how the careful player acts, by what it lets it see or by
// acting in its place.
type habit func(*sim.Player, game.View) game.Action

func asUsual(p *sim.Player, v game.View) game.Action { return p.Act(&v) }

func abstain(class game.Class) habit {
	return func(p *sim.Player, v game.View) game.Action {
		v.Pack = slices.Clone(v.Pack)
		for i := range v.Pack {
			if v.Pack[i].Class == class {
				v.Pack[i].Key = ""
			}
		}
		return p.Act(&v)
	}
}

func thrifty(p *sim.Player, v game.View) game.Action {
	v.Hero.Gold = 0
	return p.Act(&v)
}

// dive takes the stairs as soon as it knows them, from a floor on, and lets
// sleepers lie.
func dive(from int) habit {
	return func(p *sim.Player, v game.View) game.Action {
		if v.Depth < from || len(v.Offers) > 0 || v.Sealed {
			return p.Act(&v)
		}
		if !slices.ContainsFunc(v.Monsters, func(m game.Monster) bool { return !m.Unaware }) {
			v.Monsters = nil
		}
		if 3*v.Hero.HP > 2*v.Hero.MaxHP && !autopilot.Has(&v, game.Held) {
			switch action, stop := autopilot.ToStairs(game.StairsDown).Next(&v); stop {
			case autopilot.Continue:
				return action
			case autopilot.Done:
				return game.Descend()
			}
		}
		return p.Act(&v)
	}
}

// attempts says how each feat of a run is won. The seed is where the search
// starts: it only saves time, and -v shows the new one when the rules move it.
var attempts = map[string]struct {
	kit   game.Kit
	habit habit
	seed  uint64
}{
	"halfway":        {game.Wanderer, asUsual, 0},
	"throne":         {game.Wanderer, asUsual, 0},
	"crown_wanderer": {game.Wanderer, asUsual, 0},
	"crown_lancer":   {game.Lancer, asUsual, 0},
	"crown_kindler":  {game.Kindler, asUsual, 0},
	"swift":          {game.Lancer, dive(6), 207},
	"dry":            {game.Lancer, abstain(game.ClassPotion), 8},
	"unlettered":     {game.Kindler, abstain(game.ClassScroll), 8},
	"merciful":       {game.Wanderer, dive(1), 51},
	"assassin":       {game.Wanderer, asUsual, 79},
	"arsonist":       {game.Kindler, asUsual, 6},
	"trapper":        {game.Lancer, asUsual, 4},
	"sweep":          {game.Kindler, asUsual, 89},
	"dancer":         {game.Lancer, asUsual, 4},
	"survivor":       {game.Wanderer, asUsual, 62},
	"avenger":        {game.Wanderer, asUsual, 0},
}

// builds says how the feats that the second edition brought are won there: by
// the careful player, handed the relic that the build begins with.
var builds = map[string]game.Config{
	"crown_breaker": {Kit: game.Breaker},
	"crown_poacher": {Kit: game.Poacher},
	"crown_scribe":  {Kit: game.Scribe},
	"heat_5":        {Kit: game.Lancer, Heat: 5},
	"heat_10":       {Kit: game.Lancer, Heat: 10},
	"inferno":       {Kit: game.Kindler, Relic: "relic.funeral_urn"},
	"huntsman":      {Kit: game.Poacher, Relic: "relic.mainspring"},
	"overkill":      {Kit: game.Wanderer, Relic: "relic.hooded_lantern"},
	"tempest":       {Kit: game.Kindler, Relic: "relic.funeral_urn"},
	"bookworm":      {Kit: game.Scribe, Relic: "relic.palimpsest"},
	"virtuoso":      {Kit: game.Scribe, Relic: "relic.signet_ring"},
	"miser":         {Kit: game.Lancer, Relic: "relic.miser_purse"},
	"ascetic":       {Kit: game.Kindler, Relic: "relic.furnace_maw"},
	"bargainer":     {Kit: game.Lancer},
}

func playOut(t *testing.T, config game.Config, act habit) game.Summary {
	const mostActions = 20_000
	g, player := game.New(config), sim.NewPlayer(sim.Careful, sim.Mixed)
	for n, v := 0, g.View(); n < mostActions && v.Outcome == game.Playing; n, v = n+1, g.View() {
		if _, err := g.Apply(act(player, *v)); err != nil {
			t.Fatalf("seed %d: %v", config.Seed, err)
		}
	}
	return g.Summary()
}

func TestASwiftWinIsPossibleInTheSecondEdition(t *testing.T) {
	if testing.Short() {
		t.Skip("whole runs of the second edition are too slow under the race detector")
	}
	for seed := range uint64(300) {
		if ByKey("swift").earned(playOut(t, game.Config{Seed: seed, Edition: game.SecondEdition, Kit: game.Lancer}, asUsual)) {
			t.Logf("earned on seed %d", seed)
			return
		}
	}
	t.Error("never earned")
}

func TestEveryFeatOfARunCanBeEarned(t *testing.T) {
	const mostTries = 1000
	for _, feat := range feats {
		if feat.earned == nil {
			continue
		}
		t.Run(feat.Key, func(t *testing.T) {
			attempt, planned := attempts[feat.Key]
			config, built := builds[feat.Key]
			switch {
			case planned:
				config.Kit = attempt.kit
			case built && testing.Short():
				t.Skip("whole runs of the second edition are too slow under the race detector")
			case built && feat.Key == "miser":
				config.Edition, attempt.habit = game.SecondEdition, thrifty
			case built:
				config.Edition, attempt.habit = game.SecondEdition, asUsual
			default:
				t.Fatal("no attempt is planned")
			}
			if feat.Key == "avenger" {
				config.Ghosts = []game.Ghost{{ID: "1", Name: "Ada", Depth: 2}}
			}
			for config.Seed = attempt.seed; config.Seed < attempt.seed+mostTries; config.Seed++ {
				if feat.earned(playOut(t, config, attempt.habit)) {
					t.Logf("earned on seed %d", config.Seed)
					return
				}
			}
			t.Errorf("not earned in %d runs", mostTries)
		})
	}
}
