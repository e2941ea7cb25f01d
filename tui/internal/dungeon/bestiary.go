package dungeon

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

type bestiaryScreen struct {
	env     *ui.Env
	species []game.Species
	cursor  ui.Cursor
}

// Bestiary shows the monsters that the account has met.
func Bestiary(env *ui.Env) {
	b := &bestiaryScreen{env: env, species: game.Bestiary()}
	if met := env.Settings.Met; len(met) > 0 { // open at the newest page
		b.cursor.At = max(0, slices.IndexFunc(b.species, func(s game.Species) bool { return s.Key == met[len(met)-1] }))
	}
	env.Push(b)
}

// meet writes the monsters of a view into the account's bestiary.
func meet(env *ui.Env, v *game.View) {
	for i := range v.Monsters {
		if key := v.Monsters[i].Key; !slices.Contains(env.Settings.Met, key) {
			env.ChangeSettings(func(s *ui.Settings) { s.Met = including(s.Met, key) })
		}
	}
}

func including(set []string, member string) []string {
	if slices.Contains(set, member) {
		return set
	}
	return append(set, member)
}

func (b *bestiaryScreen) Update(msg tea.Msg) {
	key, _ := msg.(ui.Key)
	cmd, _ := keymapOf(b.env.Settings.Bindings).lookup(key)
	if !b.cursor.Move(msg, len(b.species)) && (key.Name == "esc" || cmd == cmdBestiary) {
		b.env.Close(b)
	}
}

func (b *bestiaryScreen) Draw(c term.Canvas) {
	const listWidth = 28
	t, met := b.env.Theme, 0
	rows := make([]ui.Row, len(b.species))
	for i, species := range b.species {
		rows[i] = ui.Row{Cells: []string{"?", "not yet met"}, Ink: ui.Dim}
		if slices.Contains(b.env.Settings.Met, species.Key) {
			rows[i] = ui.Row{Cells: []string{string(species.Glyph), species.Name}, Ink: inkOf(species.Hue)}
			met++
		}
	}
	page := t.Page(c, "Bestiary", fmt.Sprintf("%d of %d met", met, len(rows)), ui.Hint("↑↓", "choose"), ui.Hint("esc", "back"))
	width, height := page.Size()
	t.Table(page.Sub(0, 0, listWidth, height), []ui.Column{{Width: 1}, {}}, rows, &b.cursor)

	species, frame := b.species[b.cursor.At], page.Sub(listWidth+2, 0, width-listWidth-2, 16)
	if !slices.Contains(b.env.Settings.Met, species.Key) {
		p := pen{canvas: t.Box(frame, "Not yet met"), theme: t, y: 1}
		p.paragraph(ui.Ash, "Something lives "+habitat(species)+". Its page is written when you first see it.")
		return
	}
	p := pen{canvas: t.Box(frame, capital(species.Name)), theme: t, y: 1}
	p.paragraph(ui.Bone, species.Rule).next()
	for _, figure := range []struct {
		name  string
		value int
	}{{"Health", species.MaxHP}, {"Power", species.Power}, {"Defence", species.Defence}, {"Speed", species.Speed}, {"Experience", species.XP}} {
		p.text(ui.Ash, figure.name).x = len("Experience  ")
		p.number(ui.Bone, figure.value).next()
	}
	p.next().text(ui.Ash, "Found "+habitat(species)+".")
}

func habitat(species game.Species) string {
	switch species.MinDepth {
	case 0:
		return "on any floor"
	case species.MaxDepth:
		return fmt.Sprint("on floor ", species.MinDepth)
	}
	return fmt.Sprintf("on floors %d to %d", species.MinDepth, species.MaxDepth)
}
