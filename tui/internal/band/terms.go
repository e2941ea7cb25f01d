package band

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// termsForm lets the challenger choose the terms, over the lobby.
type termsForm struct {
	ui.Still
	lobby    *lobby
	opponent presence.Presence
	terms    matches.Terms
	cursor   ui.Cursor
}

// option is one row of the form.
type option struct {
	label       i18n.Key
	value, note string
	turn        func(step int)
}

func newTermsForm(l *lobby, opponent presence.Presence) *termsForm {
	f := &termsForm{lobby: l, opponent: opponent, terms: l.terms}
	if opponent.Bot {
		f.terms.RaceFloors = 0
	}
	if fresh, err := l.env.Session.Matches.Opponent(opponent.Name); err == nil {
		f.opponent.RoundTrip = fresh.RoundTrip
	}
	f.terms.Speed = f.bearable(f.terms.Speed)
	return f
}

// bearable returns the fastest speed, up to a wish, that both links can bear.
func (f *termsForm) bearable(wish matches.Speed) matches.Speed {
	return wish.For(f.lobby.roundTrip(), false).For(f.opponent.RoundTrip, f.opponent.Bot)
}

// speedOption offers a bot no speed that it cannot meet. People may choose to put up with one.
func (f *termsForm) speedOption() option {
	env, speed := f.lobby.env, f.terms.Speed
	note := env.T("band.terms.turns_note")
	if tick := speed.Tick(); tick > 0 {
		note = env.T("band.terms.speed_note", "N", int(time.Second/tick))
	}
	slowest := roundTripText(env.Lang, max(f.lobby.roundTrip(), f.opponent.RoundTrip))
	if f.bearable(speed) != speed {
		note = env.T("band.terms.too_fast", "RoundTrip", slowest)
	} else if speed == f.bearable(matches.Normal) && speed != matches.Normal {
		note = env.T("band.terms.proposed", "Pace", note, "RoundTrip", slowest)
	}
	choices := slices.DeleteFunc([]matches.Speed{matches.Slow, matches.Normal, matches.Fast, matches.TurnByTurn}, func(s matches.Speed) bool {
		return f.opponent.Bot && s.For(f.opponent.RoundTrip, true) != s
	})
	return option{"band.terms.speed", env.T("band.speed." + i18n.Key(speed)), note, cycle(&f.terms.Speed, choices...)}
}

// cycle returns the function that turns a field through its choices.
func cycle[T comparable](field *T, choices ...T) func(int) {
	return func(step int) { *field = choices[(slices.Index(choices, *field)+step+len(choices))%len(choices)] }
}

func (f *termsForm) options() []option {
	env, terms := f.lobby.env, &f.terms
	kind := option{"band.terms.game", env.T("band.terms.game_band"), env.T("band.terms.game_band_note"), cycle(&terms.RaceFloors, 0, matches.ShortRace, game.MaxDepth)}
	if terms.RaceFloors != 0 {
		kind.value, kind.note = env.T("band.terms.game_race", "N", terms.RaceFloors), env.T("band.terms.game_race_note")
		return []option{kind}
	}
	options := []option{
		f.speedOption(),
		{
			"band.terms.board", env.T("band.board."+i18n.Key(terms.Board), "Size", terms.Board.String()), env.T("band.terms.board_note"),
			cycle(&terms.Board, matches.StandardBoard, matches.LargeBoard, matches.TournamentBoard),
		},
		{"band.terms.length", env.T("band.terms.best_of", "N", terms.Games), env.T("band.terms.length_note"), cycle(&terms.Games, 1, 3, 5)},
		{
			"band.terms.home_rule", env.T(either[i18n.Key](terms.HomeRule, "band.terms.home_rule_on", "band.terms.home_rule_off")), env.T("band.terms.home_rule_note"),
			cycle(&terms.HomeRule, false, true),
		},
	}
	if !f.opponent.Bot && !f.opponent.Guest && !f.lobby.me.Guest {
		stakes := either[i18n.Key](terms.Casual, "band.terms.casual", "band.terms.rated")
		options = append(options, option{"band.terms.stakes", env.T(stakes), env.T("band.terms.stakes_note"), cycle(&terms.Casual, false, true)})
	}
	if !f.opponent.Bot {
		options = append(options, kind)
	}
	return options
}

func (*termsForm) Overlay() {}

func (f *termsForm) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	env, options := f.lobby.env, f.options()
	key, isKey := msg.(ui.Key)
	if f.cursor.Move(msg, len(options)) || !isKey {
		return f, nil
	}
	switch key.Folded() {
	case "left", "h", "4":
		f.turn(options[f.cursor.At], -1)
	case "right", "l", "6", "space":
		f.turn(options[f.cursor.At], 1)
	case "enter":
		f.remember()
		env.Report(env.Session.Matches.Challenge(f.opponent.Name, f.terms))
		env.ClosePage(f)
	case "esc", "q":
		env.ClosePage(f)
	}
	return f, nil
}

// remember keeps the terms for the next challenge, but not a speed that was only proposed for these links.
func (f *termsForm) remember() {
	wish := f.lobby.terms.Speed
	f.lobby.terms = f.terms
	if f.terms.Speed == f.bearable(wish) {
		f.lobby.terms.Speed = wish
	}
}

// turn changes an option, and keeps the cursor on it if other rows come or go.
func (f *termsForm) turn(changed option, step int) {
	changed.turn(step)
	f.cursor.At = slices.IndexFunc(f.options(), func(o option) bool { return o.label == changed.label })
}

func (f *termsForm) View() tea.View {
	const roomyWidth = 60
	env, s, options := f.lobby.env, f.lobby.env.Styles(), f.options()
	width := min(roomyWidth, env.Width) - ui.BoxFrame
	rows, noteRows := make([]ui.Row, len(options)), 1
	for i, o := range options {
		rows[i].Cells = []string{env.T(o.label), either(i == f.cursor.At, "‹ "+o.value+" ›", "  "+o.value+"  ")}
		noteRows = max(noteRows, lipgloss.Height(s.Paragraph(ui.Dim, width-2, o.note))) // so that the box stands still
	}
	table := s.Table(width, len(rows), ui.TableOf([]ui.Column{{Width: 12, Ink: ui.Ash}, {}}, rows, &f.cursor))
	note := ui.Fit(width-2, noteRows, s.Paragraph(ui.Dim, width-2, options[f.cursor.At].note))
	return env.Floating(
		s.Box(width+ui.BoxFrame, 0, env.T("band.terms.title", "Name", f.opponent.Name), ui.Stack("", table, "", ui.Indent(2, note), "")),
		env.Hint("enter", either[i18n.Key](f.opponent.Bot, "band.hint.start", "band.hint.send")),
		env.Hint("↑↓", "hint.choose"), env.Hint("←→", "hint.change"), env.Hint("esc", "hint.cancel"))
}
