package runs

import (
	"cmp"
	"slices"
	"time"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/feats"
	"github.com/ashen-depths/ashen-ssh/internal/hub/daily"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/store"
)

// Setup is what a player asks of a new run. The zero Setup is open to everyone, in every slot.
type Setup struct {
	Edition game.Edition // zero for the slot's own: the newest, or the day's
	Kit     game.Kit     // empty for the first that is open
	Heat    int
	Seed    uint64    // counts only in practice
	Relic   game.Noun // to start with; counts only in practice
}

// Choices are what a player may ask of a new run in one slot and edition.
type Choices struct {
	Edition  game.Edition
	Editions []game.Edition // that the slot offers, oldest first
	Kits     []KitChoice    // only one, if the day fixes it
	Relic    game.Perk      // that the day gives everyone, if any
	HeatOpen int            // the highest that may be asked for
	MaxHeat  int            // the highest that wins can open: a win at one heat opens the next
}

// A KitChoice is a kit, open or not.
type KitChoice struct {
	game.KitInfo
	Needs *feats.Feat // that would open it; nil if it is open
}

// Choices returns what is open to the player in a slot, and what opens the rest.
// The edition is as in [Setup].
func (s *Session) Choices(slot store.Slot, edition game.Edition) (Choices, error) {
	return s.choicesOn(store.DayOf(time.Now()), runkind.Of(slot), edition)
}

func (s *Session) choicesOn(today store.Day, kind runkind.Kind, edition game.Edition) (Choices, error) {
	choices := Choices{Edition: game.Newest}
	var descent daily.Descent
	if kind.Seeding == runkind.OfTheDay {
		var err error
		if descent, err = daily.Begin(s.service.store, today); err != nil {
			return Choices{}, err
		}
		choices.Edition, choices.Relic = descent.Edition, descent.Relic
	}
	if choices.Editions = []game.Edition{choices.Edition}; kind.PicksEdition {
		choices.Editions = game.Editions()
	}
	switch choices.Edition = cmp.Or(edition, choices.Edition); {
	case !choices.Edition.Known():
		return Choices{}, i18n.Error("runs.edition.unknown", "Edition", int(choices.Edition), "Newest", int(game.Newest))
	case !slices.Contains(choices.Editions, choices.Edition):
		return Choices{}, i18n.Error("runs.edition.practice_only", "Edition", int(choices.Edition))
	}

	account, mustEarn := s.conn.Player().Account(), kind.EarnsFeats && kind.Seeding != runkind.OfTheDay
	for _, kit := range choices.Edition.Kits() {
		choice := KitChoice{KitInfo: kit}
		if feat, locked := feats.Opening(kit.Kit); locked && mustEarn && !hasFeat(account, feat) {
			choice.Needs = &feat
		}
		if descent.Kit == "" || descent.Kit == kit.Kit {
			choices.Kits = append(choices.Kits, choice)
		}
	}
	if !kind.SharedSeed() {
		choices.MaxHeat = choices.Edition.MaxHeat()
	}
	if choices.HeatOpen = choices.MaxHeat; mustEarn {
		choices.HeatOpen = min(account.Totals.HeatOpen(), choices.MaxHeat)
	}
	return choices, nil
}

func hasFeat(account store.Account, feat feats.Feat) bool {
	return slices.ContainsFunc(account.Feats, func(earned store.Feat) bool { return earned.Name == feat.Key })
}

// Check returns why a kit or a heat is not open, or nil. An empty kit always is.
func (c Choices) Check(kit game.Kit, heat int) error {
	kit = cmp.Or(kit, c.Kits[0].Kit)
	switch i := slices.IndexFunc(c.Kits, func(choice KitChoice) bool { return choice.Kit == kit }); {
	case i < 0 && len(c.Kits) == 1:
		return i18n.Error("runs.kit.fixed", "Kit", c.Kits[0].Kit.Noun().Name())
	case i < 0:
		return i18n.Error("runs.kit.unknown", "Edition", int(c.Edition))
	case c.Kits[i].Needs != nil:
		feat := c.Kits[i].Needs
		return i18n.Error("runs.kit.locked", "Kit", kit.Noun().Name(), "Feat", feat.Name(), "How", feat.Description())
	case heat != 0 && c.MaxHeat == 0:
		return i18n.Error("runs.heat.none")
	case heat < 0 || heat > c.MaxHeat:
		return i18n.Error("runs.heat.unknown", "Max", c.MaxHeat)
	case heat > c.HeatOpen:
		return i18n.Error("runs.heat.locked", "Heat", heat, "Below", heat-1)
	}
	return nil
}

// Setup returns what it takes to play a finished run's dungeon again, in practice.
func (r FinishedRun) Setup() Setup {
	setup := Setup{Edition: game.Edition(r.Edition), Kit: game.Kit(r.Kit), Heat: r.Heat, Seed: r.Seed}
	if runkind.Of(r.Slot).Seeding == runkind.OfTheDay {
		setup.Relic = daily.DescentOf(setup.Edition, r.Seed).Relic.Noun
	}
	return setup
}
