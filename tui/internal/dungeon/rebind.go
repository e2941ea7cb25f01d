package dungeon

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// maxKeys bounds the keys of one command, and so the size of the settings.
const maxKeys = 6

type rebindScreen struct {
	env       *ui.Env
	cursor    ui.Cursor
	listening bool
	outcome   string
}

// Bindings lets the player change the dungeon's keys.
func Bindings(env *ui.Env) { env.Push(&rebindScreen{env: env}) }

func (r *rebindScreen) Update(msg tea.Msg) {
	key, isKey := msg.(ui.Key)
	if r.listening {
		if isKey {
			r.listening = false
			r.bind(key.Name)
		}
		return
	}
	if r.cursor.Move(msg, len(bindings)) {
		return
	}
	switch chosen := bindings[r.cursor.At]; key.Folded() {
	case "esc":
		r.env.Close(r)
	case "enter":
		r.listening = true
	case "backspace", "delete":
		r.change(chosen.label+" has no key.", func(rebound map[string][]string) map[string][]string {
			cleared := map[string][]string{}
			maps.Copy(cleared, rebound)
			cleared[string(chosen.command)] = []string{}
			return cleared
		})
	case "z":
		r.change("z q s d now move, as on an AZERTY keyboard.", func(rebound map[string][]string) map[string][]string {
			return withKey(withKey(rebound, cmdNorth, "z"), cmdWest, "q")
		})
	case "r":
		r.env.Confirm("Reset the keys", "Put every key back as it was at first?", func() {
			r.change("Every key is as it was at first.", func(map[string][]string) map[string][]string { return nil })
		})
	}
}

func (r *rebindScreen) bind(key string) {
	chosen, keys := bindings[r.cursor.At], keymapOf(r.env.Settings.Bindings)
	switch {
	case key == "esc":
		return
	case slices.Contains(reservedKeys, key):
		r.env.Refuse(fmt.Errorf("the key %s has its own use on every screen", key))
		return
	case len(keys.keys[chosen.command]) >= maxKeys:
		r.env.Refuse(errors.New("that command has all the keys it can: clear them with Backspace"))
		return
	}
	outcome := fmt.Sprintf("%s is now: %s.", key, chosen.label)
	for _, b := range bindings {
		if b.command == keys.commands[key] && b.command != chosen.command {
			outcome += fmt.Sprintf(" It was: %s.", b.label)
		}
	}
	r.change(outcome, func(rebound map[string][]string) map[string][]string { return withKey(rebound, chosen.command, key) })
}

func (r *rebindScreen) change(outcome string, edit func(map[string][]string) map[string][]string) {
	r.outcome = outcome
	r.env.ChangeSettings(func(s *ui.Settings) { s.Bindings = edit(s.Bindings) })
}

func (r *rebindScreen) Draw(c term.Canvas) {
	t, keys := r.env.Theme, keymapOf(r.env.Settings.Bindings)
	page := t.Page(c, "Dungeon keys", "kept with your account",
		ui.Hint("enter", "add a key"), ui.Hint("backspace", "clear"), ui.Hint("z", "AZERTY"), ui.Hint("r", "reset all"), ui.Hint("esc", "back"))
	rows := make([]ui.Row, len(bindings))
	for i, b := range bindings {
		rows[i].Cells = []string{b.label, keys.list(b.command)}
		if len(keys.keys[b.command]) == 0 {
			rows[i] = ui.Row{Cells: []string{b.label, "no key"}, Ink: ui.Blood}
		}
	}
	width, height := page.Size()
	t.Table(page.Sub(0, 0, width, height-2), []ui.Column{{Width: 24}, {Ink: ui.Ember}}, rows, &r.cursor)
	page.Text(2, height-1, r.outcome, t.Style(ui.Frost))
	if r.listening {
		ui.Center(t.Popup(c, bindings[r.cursor.At].label, 40, 3), 1, "Press the new key.", t.Style(ui.Bone))
		t.Hints(c, ui.Hint("esc", "cancel"))
	}
}
