package pages

import (
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/dungeon/keymap"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// maxKeys bounds the keys of one command, and so the size of the settings.
const maxKeys = 6

type rebind struct {
	ui.Still
	env     *ui.Env
	cursor  ui.Cursor
	outcome i18n.Message
}

// Bindings lets the player change the dungeon's keys.
func Bindings(env *ui.Env) { env.PushPage(&rebind{env: env}) }

func (r *rebind) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if r.cursor.Move(msg, len(keymap.Defaults)) {
		return r, nil
	}
	switch env, chosen := r.env, keymap.Defaults[r.cursor.At].Command; ui.Pressed(msg) {
	case "esc":
		env.ClosePage(r)
	case "enter":
		env.PushPage(&keyPrompt{env: env, command: chosen, bind: r.bind})
	case "backspace", "delete":
		r.change(i18n.M("dungeon.rebind.cleared", "Command", chosen.Label()), func(rebound keymap.Rebound) keymap.Rebound {
			return keymap.WithOnly(rebound, chosen, []string{})
		})
	case "z":
		r.change(i18n.M("dungeon.rebind.azerty"), func(rebound keymap.Rebound) keymap.Rebound {
			return keymap.WithKey(keymap.WithKey(rebound, keymap.North, "z"), keymap.West, "q")
		})
	case "r":
		env.Confirm(env.T("dungeon.rebind.reset_title"), env.T("dungeon.rebind.reset_question"), func() {
			r.change(i18n.M("dungeon.rebind.reset"), func(keymap.Rebound) keymap.Rebound { return nil })
		})
	}
	return r, nil
}

func (r *rebind) bind(cmd keymap.Command, key string) error {
	keys := keymap.Of(r.env)
	switch {
	case keymap.Reserved(key):
		return i18n.Error("dungeon.rebind.reserved", "Key", key)
	case len(keys.Keys(cmd)) >= maxKeys:
		return i18n.Error("dungeon.rebind.full")
	}
	outcome := i18n.M("dungeon.rebind.bound", "Key", key, "Command", cmd.Label())
	if was := keys.Bound(key); was != "" && was != cmd {
		outcome = i18n.M("dungeon.rebind.moved", "Key", key, "Command", cmd.Label(), "Was", was.Label())
	}
	r.change(outcome, func(rebound keymap.Rebound) keymap.Rebound { return keymap.WithKey(rebound, cmd, key) })
	return nil
}

func (r *rebind) change(outcome i18n.Message, edit func(keymap.Rebound) keymap.Rebound) {
	r.outcome = outcome
	r.env.ChangeSettings(func(s *ui.Settings) { s.Bindings = edit(s.Bindings) })
}

func (r *rebind) View() tea.View {
	env, s, keys := r.env, r.env.Styles(), keymap.Of(r.env)
	width, height := env.Room()
	list := ui.Table{Columns: []ui.Column{{Width: 24}, {Ink: ui.Ember}}, Count: len(keymap.Defaults), Cursor: &r.cursor, Row: func(i int) ui.Row {
		cmd := keymap.Defaults[i].Command
		if len(keys.Keys(cmd)) == 0 {
			return ui.Row{Cells: []string{env.T(cmd.Label()), env.T("dungeon.keys.none")}, Ink: ui.Blood}
		}
		return ui.Row{Cells: []string{env.T(cmd.Label()), keys.List(cmd)}}
	}}
	outcome := ui.Indent(2, s.Paragraph(ui.Frost, width-2, env.Lang.Say(r.outcome)))
	rows := height - 1 - lipgloss.Height(outcome)
	return env.Framed(ui.Frame{
		Title: env.T("dungeon.rebind.title"), Aside: env.T("dungeon.rebind.aside"),
		Hints: []ui.KeyHint{
			env.Hint("enter", "dungeon.hint.add_key"), env.Hint("backspace", "dungeon.hint.clear"),
			env.Hint("z", "dungeon.hint.azerty"), env.Hint("r", "dungeon.hint.reset"), env.Hint("esc", "hint.back"),
		},
	}, ui.Stack(ui.Fit(width, rows, s.Table(width, rows, list)), "", outcome))
}

// keyPrompt waits for the key to give to a command.
type keyPrompt struct {
	ui.Still
	env     *ui.Env
	command keymap.Command
	bind    func(keymap.Command, string) error
}

func (*keyPrompt) Overlay() {}

func (p *keyPrompt) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	key, pressed := msg.(ui.Key)
	if !pressed {
		return p, nil
	}
	if key.Name != "esc" {
		if err := p.bind(p.command, key.Name); err != nil {
			p.env.Refuse(err)
		}
	}
	p.env.ClosePage(p)
	return p, nil
}

func (p *keyPrompt) View() tea.View {
	env, s := p.env, p.env.Styles()
	width := min(44, env.Width)
	prompt := ui.Centred(width-ui.BoxFrame, 3, s.Text(ui.Bone, env.T("dungeon.rebind.prompt")))
	return env.Floating(s.Box(width, 0, env.T(p.command.Label()), prompt), env.Hint("esc", "hint.cancel"))
}
