package pages

import (
	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/describe"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

type fork struct {
	popup
	cursor *ui.Cursor
	take   func(stairs game.Point)
}

// Fork sets the ways down side by side, and sends the hero down the one that is chosen.
// The key that opened it takes only the stairs underfoot, so that pressing it twice chooses nothing.
func Fork(env *ui.Env, host Host, cursor *ui.Cursor, take func(stairs game.Point)) ui.Page {
	v := host.Latest()
	if cursor.At = min(cursor.At, len(v.Fork)-1); describe.WayAt(v, v.Hero.At) >= 0 {
		cursor.At = describe.WayAt(v, v.Hero.At)
	}
	return &fork{newPopup(env, host), cursor, take}
}

func (f *fork) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	v := f.host.Latest()
	if ui.Pressed(msg) == "esc" || f.cursor.At >= len(v.Fork) {
		f.host.ClosePanel()
		return f, nil
	}
	switch index, numbered := numberedRow(msg, len(v.Fork)); {
	case numbered:
		f.cursor.At = index
	case ui.Pressed(msg) == "enter", f.command(msg) == keymap.Descend && v.Fork[f.cursor.At].At == v.Hero.At:
		f.host.ClosePanel()
		f.take(v.Fork[f.cursor.At].At)
	default:
		f.cursor.Move(f.listKey(msg), len(v.Fork))
	}
	return f, nil
}

func (f *fork) View() tea.View {
	env, s, v, width := f.env, f.env.Styles(), f.host.Latest(), f.inside(52)
	options := make([]option, len(v.Fork))
	for i, way := range v.Fork {
		options[i] = option{name: describe.Title(env.Lang, way.Floor), notes: describe.Way(env.Lang, way)}
		if rule := describe.Lookup(v.Edition, way.Floor).Rule; rule != "" {
			options[i].notes = append(options[i].notes, describe.Note{Ink: ui.Ash, Text: env.Lang.Say(rule.Message())})
		}
		if way.At == v.Hero.At {
			options[i].aside = env.T("dungeon.fork.underfoot")
		}
	}
	var caution string
	if len(v.Fork) == 1 {
		caution = s.Paragraph(ui.Frost, width, env.T("dungeon.fork.unseen"))
	} else if describe.Knows(v, game.Reliquary) {
		caution = s.Paragraph(ui.Gold, width, env.T("dungeon.fork.relic_left"))
	}
	box := s.Box(width+ui.BoxFrame, 0, env.T("dungeon.fork.title", "N", v.Depth+1), f.numbered(width, options, f.cursor, caution))
	return f.overMap(box, env.Hint("enter", "dungeon.hint.go_that_way"), env.Hint("↑↓", "hint.choose"), env.Hint("esc", "dungeon.hint.not_yet"))
}
