// Package describe tells the player about what a view holds: the words, sign
// and ink of each thing, which the map and the pages share.
package describe

import (
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Ink returns the ink of a hue.
func Ink(hue game.Hue) ui.Ink {
	switch hue {
	case game.HueAsh:
		return ui.Ash
	case game.HueEmber:
		return ui.Ember
	case game.HueBlood:
		return ui.Blood
	case game.HuePoison:
		return ui.Poison
	case game.HueArcane:
		return ui.Arcane
	case game.HueGold:
		return ui.Gold
	case game.HueFrost:
		return ui.Frost
	default:
		return ui.Bone
	}
}

// StatusInk returns the ink of a status.
func StatusInk(kind game.StatusKind) ui.Ink {
	switch kind {
	case game.Burning:
		return ui.Ember
	case game.Poisoned:
		return ui.Poison
	case game.Hasted:
		return ui.Frost
	case game.Exposed:
		return ui.Gold
	default:
		return ui.Arcane
	}
}

// ChangeInk returns the ink of a gain or a loss.
func ChangeInk(change int) ui.Ink {
	if change < 0 {
		return ui.Blood
	}
	return ui.Poison
}

var toneInks = map[words.Tone]ui.Ink{
	words.Plain: ui.Bone, words.Quiet: ui.Ash, words.Good: ui.Poison, words.Harm: ui.Blood,
	words.Warning: ui.Ember, words.Loot: ui.Gold, words.Story: ui.Arcane,
}

// Message words a line of the history.
func Message(lang *i18n.Language, message game.Message) Note {
	text, tone := words.Message(lang, message)
	return Note{toneInks[tone], text}
}

// Title is a thing's name as a heading.
func Title(lang *i18n.Language, noun game.Noun) string { return i18n.Capital(lang.Say(noun.Name())) }

// List joins the names that are not empty.
func List(lang *i18n.Language, names ...string) string {
	return joined(lang.T("dungeon.list_separator"), names...)
}

// Tags joins the short facts that are not empty.
func Tags(facts ...string) string { return joined(" · ", facts...) }

func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}
