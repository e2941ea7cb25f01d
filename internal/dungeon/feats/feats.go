// Package feats lists what a player can be honoured for. Feats give no power, though a few open a kit.
package feats

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// A Feat is earned once and kept. Accounts store its Key, which never changes.
type Feat struct {
	Key    string
	Opens  game.Kit                // a kit that is closed until the feat is earned, if any
	earned func(game.Summary) bool // nil if no single run decides it
}

// Name is what the feat is called. One from another version is named by its key.
func (f Feat) Name() i18n.Message { return f.entry(".name", i18n.Verbatim(f.Key)) }

// Description says how the feat is earned, if this version knows.
func (f Feat) Description() i18n.Message { return f.entry(".description", i18n.Message{}) }

func (f Feat) entry(suffix i18n.Key, otherwise i18n.Message) i18n.Message {
	if key := "feat." + i18n.Key(f.Key) + suffix; i18n.English.Has(key) {
		return i18n.M(key)
	}
	return otherwise
}

// The keys of the feats that the hub awards, since no single run decides them.
const (
	DailyStreak = "daily_streak" // for a streak of StreakDays
	RaceWon     = "race_won"
	WardenBeat  = "warden_beat"
)

// StreakDays is the run of daily descents that earns [DailyStreak].
const StreakDays = 7

var feats = []Feat{
	{Key: "halfway", Opens: game.Breaker, earned: func(s game.Summary) bool { return s.Deepest >= 5 }},
	{Key: "throne", Opens: game.Scribe, earned: func(s game.Summary) bool { return s.Deepest >= game.MaxDepth }},
	{Key: "crown_wanderer", earned: wonAs(game.Wanderer)},
	{Key: "crown_lancer", earned: wonAs(game.Lancer)},
	{Key: "crown_kindler", earned: wonAs(game.Kindler)},
	{Key: "crown_breaker", earned: wonAs(game.Breaker)},
	{Key: "crown_poacher", earned: wonAs(game.Poacher)},
	{Key: "crown_scribe", earned: wonAs(game.Scribe)},
	{Key: "heat_5", earned: wonAtHeat(5)},
	{Key: "heat_10", earned: wonAtHeat(10)},
	{Key: "swift", earned: func(s game.Summary) bool { return s.Outcome == game.Won && s.Turns < byEdition(s, 4000, 2000) }},
	{Key: "dry", earned: func(s game.Summary) bool { return s.Outcome == game.Won && s.Counters.PotionsDrunk == 0 }},
	{Key: "unlettered", earned: func(s game.Summary) bool { return s.Outcome == game.Won && s.Counters.ScrollsRead == 0 }},
	{Key: "merciful", earned: func(s game.Summary) bool {
		return slices.ContainsFunc(s.Timeline, func(m game.Milestone) bool { return m.Depth == 5 && m.Kills <= 20 })
	}},
	{Key: "assassin", earned: func(s game.Summary) bool { return s.Counters.SneakKills >= 30 }},
	{Key: "arsonist", earned: func(s game.Summary) bool { return s.Counters.FireKills >= 10 }},
	{Key: "trapper", Opens: game.Poacher, earned: func(s game.Summary) bool { return s.Counters.TrapKills >= 3 }},
	{Key: "sweep", earned: func(s game.Summary) bool { return s.Counters.BestSweep >= 4 }},
	{Key: "dancer", earned: func(s game.Summary) bool { return s.Counters.BlowsDodged >= 50 }},
	{Key: "survivor", earned: func(s game.Summary) bool { return s.Counters.CloseCalls >= 3 }},
	{Key: "avenger", earned: func(s game.Summary) bool { return len(s.Avenged) > 0 }},
	{Key: "inferno", earned: func(s game.Summary) bool { return s.Counters.FireKills >= 30 }},
	{Key: "huntsman", earned: func(s game.Summary) bool { return s.Counters.TrapKills >= 20 }},
	{Key: "overkill", earned: func(s game.Summary) bool { return s.Counters.BiggestHit >= 100 }},
	{Key: "tempest", earned: func(s game.Summary) bool { return s.Counters.BestSweep >= 6 }},
	{Key: "bookworm", earned: func(s game.Summary) bool { return s.Counters.ScrollsRead >= 20 }},
	{Key: "virtuoso", earned: func(s game.Summary) bool { return s.Counters.Invoked >= 60 }},
	{Key: "miser", earned: func(s game.Summary) bool { return s.Hero.Gold >= 500 }},
	{Key: "ascetic", earned: func(s game.Summary) bool {
		return s.Deepest >= byEdition(s, 6, game.MaxDepth) && s.Counters.MealsEaten == 0
	}},
	{Key: "bargainer", earned: func(s game.Summary) bool { return s.Outcome == game.Won && len(s.Hero.Bargains) >= 2*2 }}, // a boon and a bane each
	{Key: DailyStreak},
	{Key: RaceWon},
	{Key: WardenBeat},
}

// byEdition picks the figure for a run, since those of the first edition are twice as long.
func byEdition(s game.Summary, first, later int) int {
	if s.Edition > game.FirstEdition {
		return later
	}
	return first
}

func wonAs(kit game.Kit) func(game.Summary) bool {
	return func(s game.Summary) bool { return s.Outcome == game.Won && s.Kit == kit }
}

func wonAtHeat(least int) func(game.Summary) bool {
	return func(s game.Summary) bool { return s.Outcome == game.Won && s.Heat >= least }
}

// Opening returns the feat that opens a kit, if it needs one.
func Opening(kit game.Kit) (Feat, bool) {
	if i := slices.IndexFunc(feats, func(f Feat) bool { return f.Opens == kit }); i >= 0 {
		return feats[i], true
	}
	return Feat{}, false
}

// All lists the feats, in the order in which to show them.
func All() []Feat { return slices.Clone(feats) }

// ByKey returns a feat, which may be from another version.
func ByKey(key string) Feat {
	if i := slices.IndexFunc(feats, func(f Feat) bool { return f.Key == key }); i >= 0 {
		return feats[i]
	}
	return Feat{Key: key}
}

// OfRun returns the keys of the feats that a finished run has earned. Practice
// can be rewound, so award none for it.
func OfRun(s game.Summary) []string {
	var keys []string
	for _, feat := range feats {
		if feat.earned != nil && feat.earned(s) {
			keys = append(keys, feat.Key)
		}
	}
	return keys
}
