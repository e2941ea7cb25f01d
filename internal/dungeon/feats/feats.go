// Package feats lists what a player can be honoured for. Feats give no power.
package feats

import (
	"slices"

	"github.com/ashen-depths/ashen-ssh/game"
)

// A Feat is earned once and kept. Accounts store its Key, which never changes.
type Feat struct {
	Key         string
	Name        string
	Description string

	earned func(game.Summary) bool // nil if no single run decides it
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
	{"halfway", "Halfway Down", "Reach the fifth floor.",
		func(s game.Summary) bool { return s.Deepest >= 5 }},
	{"throne", "At the Throne", "Reach the eighth floor.",
		func(s game.Summary) bool { return s.Deepest >= game.MaxDepth }},
	{"crown_wanderer", "Wanderer's Crown", "Win as the Wanderer.", wonAs(game.Wanderer)},
	{"crown_lancer", "Lancer's Crown", "Win as the Lancer.", wonAs(game.Lancer)},
	{"crown_kindler", "Kindler's Crown", "Win as the Kindler.", wonAs(game.Kindler)},
	{"swift", "Before It Cools", "Win in under 4,000 turns.",
		func(s game.Summary) bool { return s.Outcome == game.Won && s.Turns < 4000 }},
	{"dry", "Dry Throat", "Win without drinking a potion.",
		func(s game.Summary) bool { return s.Outcome == game.Won && s.Counters.PotionsDrunk == 0 }},
	{"unlettered", "Unlettered", "Win without reading a scroll.",
		func(s game.Summary) bool { return s.Outcome == game.Won && s.Counters.ScrollsRead == 0 }},
	{"merciful", "Light Tread", "Reach the fifth floor with at most 20 kills.",
		func(s game.Summary) bool {
			return slices.ContainsFunc(s.Timeline, func(m game.Milestone) bool { return m.Depth == 5 && m.Kills <= 20 })
		}},
	{"assassin", "Lullaby", "Kill 30 monsters unawares in one run.",
		func(s game.Summary) bool { return s.Counters.SneakKills >= 30 }},
	{"arsonist", "Ashes to Ashes", "Kill 10 monsters with fire in one run.",
		func(s game.Summary) bool { return s.Counters.FireKills >= 10 }},
	{"trapper", "After You", "Kill 3 monsters with spike traps in one run.",
		func(s game.Summary) bool { return s.Counters.TrapKills >= 3 }},
	{"sweep", "Clean Sweep", "Kill 4 monsters with one action.",
		func(s game.Summary) bool { return s.Counters.BestSweep >= 4 }},
	{"dancer", "Sidestep", "Step away from 50 wound-up blows in one run.",
		func(s game.Summary) bool { return s.Counters.BlowsDodged >= 50 }},
	{"survivor", "Last Ember", "Survive at a tenth of your health 3 times in a run.",
		func(s game.Summary) bool { return s.Counters.CloseCalls >= 3 }},
	{"avenger", "Avenger", "Lay another player's ghost to rest.",
		func(s game.Summary) bool { return len(s.Avenged) > 0 }},
	{DailyStreak, "Seven Dawns", "Play the daily descent seven days running.", nil},
	{RaceWon, "First Down", "Win a race.", nil},
	{WardenBeat, "Paper Tiger", "Beat the warden at paper band.", nil},
}

func wonAs(kit game.Kit) func(game.Summary) bool {
	return func(s game.Summary) bool { return s.Outcome == game.Won && s.Kit == kit }
}

// All lists the feats, in the order in which to show them.
func All() []Feat { return slices.Clone(feats) }

// ByKey returns a feat. One from another version is named by its key.
func ByKey(key string) Feat {
	if i := slices.IndexFunc(feats, func(f Feat) bool { return f.Key == key }); i >= 0 {
		return feats[i]
	}
	return Feat{Key: key, Name: key}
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
