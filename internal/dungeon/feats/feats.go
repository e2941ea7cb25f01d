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
	{"halfway", func(s game.Summary) bool { return s.Deepest >= 5 }},
	{"throne", func(s game.Summary) bool { return s.Deepest >= game.MaxDepth }},
	{"crown_wanderer", wonAs(game.Wanderer)},
	{"crown_lancer", wonAs(game.Lancer)},
	{"crown_kindler", wonAs(game.Kindler)},
	{"swift", func(s game.Summary) bool { return s.Outcome == game.Won && s.Turns < 4000 }},
	{"dry", func(s game.Summary) bool { return s.Outcome == game.Won && s.Counters.PotionsDrunk == 0 }},
	{"unlettered", func(s game.Summary) bool { return s.Outcome == game.Won && s.Counters.ScrollsRead == 0 }},
	{"merciful", func(s game.Summary) bool {
		return slices.ContainsFunc(s.Timeline, func(m game.Milestone) bool { return m.Depth == 5 && m.Kills <= 20 })
	}},
	{"assassin", func(s game.Summary) bool { return s.Counters.SneakKills >= 30 }},
	{"arsonist", func(s game.Summary) bool { return s.Counters.FireKills >= 10 }},
	{"trapper", func(s game.Summary) bool { return s.Counters.TrapKills >= 3 }},
	{"sweep", func(s game.Summary) bool { return s.Counters.BestSweep >= 4 }},
	{"dancer", func(s game.Summary) bool { return s.Counters.BlowsDodged >= 50 }},
	{"survivor", func(s game.Summary) bool { return s.Counters.CloseCalls >= 3 }},
	{"avenger", func(s game.Summary) bool { return len(s.Avenged) > 0 }},
	{DailyStreak, nil},
	{RaceWon, nil},
	{WardenBeat, nil},
}

func wonAs(kit game.Kit) func(game.Summary) bool {
	return func(s game.Summary) bool { return s.Outcome == game.Won && s.Kit == kit }
}

// openers are the feats that open the kits which are not open from the start.
var openers = map[game.Kit]string{game.Breaker: "halfway", game.Poacher: "trapper", game.Scribe: "throne"}

// Opening returns the feat that opens a kit, if it needs one.
func Opening(kit game.Kit) (Feat, bool) {
	key, needed := openers[kit]
	return ByKey(key), needed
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
