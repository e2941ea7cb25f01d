package band

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// termsForm lets the challenger choose the terms, over the lobby.
type termsForm struct {
	lobby    *lobby
	opponent hub.Presence
	terms    hub.Terms
	cursor   ui.Cursor
}

// option is one row of the form.
type option struct {
	label, value, note string
	turn               func(step int)
}

func newTermsForm(l *lobby, opponent hub.Presence) *termsForm {
	f := &termsForm{lobby: l, opponent: opponent, terms: l.terms}
	if opponent.Bot {
		f.terms.RaceFloors = 0
	}
	return f
}

// cycle returns the function that turns a field through its choices.
func cycle[T comparable](field *T, choices ...T) func(int) {
	return func(step int) { *field = choices[(slices.Index(choices, *field)+step+len(choices))%len(choices)] }
}

func (f *termsForm) options() []option {
	terms := &f.terms
	kind := option{"Game", "paper band", "Or a race through the dungeon.", cycle(&terms.RaceFloors, 0, hub.ShortRace, game.MaxDepth)}
	if terms.RaceFloors != 0 {
		kind.value, kind.note = fmt.Sprintf("race, %d floors", terms.RaceFloors), "The same fresh dungeon for both. First down wins."
		return []option{kind}
	}
	speed := option{"Speed", "turn by turn", "Each waits for the other, on a clock. For slow links.",
		cycle(&terms.Speed, hub.Slow, hub.Normal, hub.Fast, hub.TurnByTurn)}
	if tick := terms.Speed.Tick(); tick > 0 {
		speed.value, speed.note = string(terms.Speed), fmt.Sprintf("%.0f turns a second.", 1/tick.Seconds())
	}
	options := []option{
		speed,
		{"Board", fmt.Sprintf("%s, %s", string(terms.Board), terms.Board), "A board that does not fit the window scrolls.",
			cycle(&terms.Board, hub.StandardBoard, hub.LargeBoard, hub.TournamentBoard)},
		{"Length", fmt.Sprintf("best of %d", terms.Games), "Who moves first is tossed for, then alternates.", cycle(&terms.Games, 1, 3, 5)},
		{"Home rule", either(terms.HomeRule, "on", "off"), "When on, heads that meet on your ground are your win.", cycle(&terms.HomeRule, false, true)},
	}
	if !f.opponent.Bot && !f.opponent.Guest && !f.lobby.me.Guest {
		options = append(options, option{"Stakes", either(terms.Casual, "casual", "rated"), "A rated match moves both ratings.", cycle(&terms.Casual, false, true)})
	}
	if !f.opponent.Bot {
		options = append(options, kind)
	}
	return options
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func (*termsForm) Overlay() {}

func (f *termsForm) Update(msg tea.Msg) {
	env, options := f.lobby.env, f.options()
	key, isKey := msg.(ui.Key)
	if f.cursor.Move(msg, len(options)) || !isKey {
		return
	}
	switch key.Folded() {
	case "left", "h", "4":
		f.turn(options[f.cursor.At], -1)
	case "right", "l", "6", "space":
		f.turn(options[f.cursor.At], 1)
	case "enter":
		f.lobby.terms = f.terms
		f.lobby.report(env.Session.Challenge(f.opponent.Name, f.terms))
		env.Close(f)
	case "esc", "q":
		env.Close(f)
	}
}

// turn changes an option, and keeps the cursor on it if other rows come or go.
func (f *termsForm) turn(changed option, step int) {
	changed.turn(step)
	f.cursor.At = slices.IndexFunc(f.options(), func(o option) bool { return o.label == changed.label })
}

func (f *termsForm) Draw(c term.Canvas) {
	const width = 56
	t, options := f.lobby.env.Theme, f.options()
	inside := t.Popup(c, "Challenge "+f.opponent.Name, width, len(options)+4)
	rows := make([]ui.Row, len(options))
	for i, o := range options {
		rows[i].Cells = []string{o.label, "  " + o.value}
		if i == f.cursor.At {
			rows[i].Cells[1] = "‹ " + o.value + " ›"
		}
	}
	t.Table(inside.Sub(0, 1, width, len(rows)), []ui.Column{{Width: 12, Ink: ui.Ash}, {}}, rows, &f.cursor)
	inside.Text(2, len(rows)+2, options[f.cursor.At].note, t.Style(ui.Dim))
	t.Hints(c, ui.Hint("enter", either(f.opponent.Bot, "play", "send the challenge")), ui.Hint("↑↓", "choose"), ui.Hint("←→", "change"), ui.Hint("esc", "cancel"))
}
