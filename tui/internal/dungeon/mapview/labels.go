package mapview

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A label is a few words, and the columns that they take.
type label struct {
	text  string
	width int
}

func labelOf(text string) label { return label{text, ui.Width(text)} }

// labels holds the sidebar's words in one language, since wording and measuring
// them at every key would cost more than drawing them.
type labels struct {
	lang *i18n.Language

	depth, turn, level, power, defence label
	health, experience, food, hidden   label
	deals, inUse, hint, pack, unsaved  label
	ready, relics, catch, route        label

	names  map[game.Noun]label // as few as the things met in a run
	counts map[count]label
	cut    map[fitting]string
}

type fitting struct {
	noun game.Noun
	room int
}

type count struct {
	entry i18n.Key
	n     int
}

func newLabels(lang *i18n.Language) labels {
	word := func(entry i18n.Key) label { return labelOf(lang.T(entry)) }
	return labels{
		lang:       lang,
		depth:      word("dungeon.figure.depth"),
		turn:       word("dungeon.sidebar.turn"),
		level:      word("dungeon.figure.level"),
		power:      word("dungeon.sidebar.power"),
		defence:    word("dungeon.sidebar.defence"),
		health:     word("dungeon.figure.health"),
		experience: word("dungeon.figure.experience"),
		food:       word("dungeon.figure.food"),
		hidden:     word("dungeon.sidebar.hidden"),
		deals:      word("dungeon.sidebar.deals"),
		inUse:      word("dungeon.pack.in_use"),
		hint:       word("dungeon.sidebar.hint"),
		pack:       word("dungeon.pack.title"),
		unsaved:    word("dungeon.sidebar.unsaved"),
		ready:      word("dungeon.sidebar.ready"),
		relics:     word("dungeon.sheet.relics"),
		catch:      word("dungeon.sidebar.catch"),
		route:      word("dungeon.sheet.tab_route"),
		names:      map[game.Noun]label{},
		cut:        map[fitting]string{},
		counts:     map[count]label{},
	}
}

func (l *labels) name(noun game.Noun) label {
	name, known := l.names[noun]
	if !known {
		name = labelOf(l.lang.Say(noun.Name()))
		l.names[noun] = name
	}
	return name
}

// fitted returns a name in some room: a short form where the catalogue has one,
// since the glyph beside it says "scroll of", and otherwise cut.
func (l *labels) fitted(noun game.Noun, room int) string {
	name := l.name(noun)
	if name.width <= room {
		return name.text
	}
	text, known := l.cut[fitting{noun, room}]
	if !known {
		if short := "dungeon.short." + i18n.Key(noun); l.lang.Has(short) {
			name.text = l.lang.T(short)
		}
		text = ui.Clip(name.text, room)
		l.cut[fitting{noun, room}] = text
	}
	return text
}

// counted words an entry whose one argument is a small N.
func (l *labels) counted(entry i18n.Key, n int) label {
	words, known := l.counts[count{entry, n}]
	if !known {
		words = labelOf(l.lang.T(entry, "N", n))
		l.counts[count{entry, n}] = words
	}
	return words
}
