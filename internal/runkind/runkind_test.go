package runkind

import (
	"slices"
	"testing"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

func TestEveryKindIsFair(t *testing.T) {
	for _, kind := range table {
		if Of(kind.Name) != kind || !i18n.English.Has(kind.Label()) {
			t.Errorf("%s cannot be looked up, or has no label", kind.Name)
		}
		rewarded := kind.Ranked || kind.Boards != NoBoard || kind.EarnsFeats || kind.Haunted
		if rewarded && (kind.Rewinds || kind.Seeding == Chosen) {
			t.Errorf("%s rewards a run that can be rehearsed", kind.Name)
		}
		if kind.Haunted && kind.SharedSeed() {
			t.Errorf("ghosts would make %s differ between its players", kind.Name)
		}
	}
}

func TestAnUnknownKindAllowsNothing(t *testing.T) {
	if kind := Of("marathon"); kind != (Kind{}) || kind.Solo() || kind.Repeatable() {
		t.Errorf("got %+v", kind)
	}
}

func TestNamesKeepTheOrderOfMenus(t *testing.T) {
	if got := Names[string](Kind.Solo); !slices.Equal(got, []string{"ranked", "daily", "practice"}) {
		t.Errorf("got %v", got)
	}
}
