package home

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

var (
	colorChoices = []ui.Colors{ui.ColorsAuto, ui.ColorsTrue, ui.Colors256, ui.Colors16, ui.ColorsNone}
	glyphChoices = []ui.Glyphs{ui.GlyphsAuto, ui.GlyphsUnicode, ui.GlyphsASCII}
	depthNames   = map[term.Depth]string{
		term.TrueColor: "true colour", term.Colors256: "256 colours", term.Colors16: "16 colours", term.NoColor: "no colour",
	}
)

type settings struct {
	env  *ui.Env
	menu menu
}

func (s *settings) Update(msg tea.Msg) {
	switch key, _ := msg.(ui.Key); key.Folded() {
	case "esc", "q":
		s.env.Pop()
	case "left", "right":
		s.menu.update(ui.Key{Name: "enter"})
	default:
		s.menu.update(msg)
	}
	s.menu.choices = s.choices()
}

func (s *settings) choices() []choice {
	env, now, preferences := s.env, s.env.Settings, s.env.Session.Identity().Preferences
	change := func(edit func(*ui.Settings)) func() { return func() { env.ChangeSettings(edit) } }
	prefer := func(edit func(*store.Preferences)) func() {
		return func() {
			if err := env.Session.ChangePreferences(edit); err != nil {
				env.Refuse(err)
			}
		}
	}
	colors, glyphs := depthNames[env.Theme.Depth], either(env.Theme.ASCII, "ASCII", "Unicode")
	return []choice{
		{"c", "Colours", colors + asDetected(now.Colors), change(func(to *ui.Settings) { to.Colors = next(colorChoices, now.Colors) })},
		{"g", "Glyphs", glyphs + asDetected(now.Glyphs), change(func(to *ui.Settings) { to.Glyphs = next(glyphChoices, now.Glyphs) })},
		{"t", "Theme", either(now.Light, "light", "dark"), change(func(to *ui.Settings) { to.Light = !now.Light })},
		{"m", "Mouse", either(now.NoMouse, "off", "on: look, aim and travel"), change(func(to *ui.Settings) { to.NoMouse = !now.NoMouse })},
		{"b", "Bell at danger", either(now.DangerBell, "on", "off"), change(func(to *ui.Settings) { to.DangerBell = !now.DangerBell })},
		{"w", "Watchers", either(preferences.Private, "nobody may watch my runs", "anyone may watch my runs"),
			prefer(func(to *store.Preferences) { to.Private = !preferences.Private })},
		{"d", "Challenges", either(preferences.RefuseChallenges, "refused", "welcome"),
			prefer(func(to *store.Preferences) { to.RefuseChallenges = !preferences.RefuseChallenges })},
		{"h", "Hints", either(len(now.HintsSeen) > 0, "show them all again", "each will be shown once"), change(func(to *ui.Settings) { to.HintsSeen = nil })},
		{"r", "Rebind keys", either(len(now.Bindings) > 0, "your own", "the usual ones"), env.Open.Bindings},
	}
}

func (s *settings) Draw(c term.Canvas) {
	t := s.env.Theme
	body := t.Page(c, "Settings", "kept with your account", ui.Hint("↑↓", "choose"), ui.Hint("enter", "change"), ui.Hint("esc", "back"))
	width, _ := body.Size()
	rows := len(s.menu.choices)
	s.menu.draw(body.Sub(0, 1, width, rows), t, 16)

	sample := t.Box(body.Sub(0, rows+2, width, 7), "How it looks")
	x := 0
	for _, ink := range []ui.Ink{ui.Bone, ui.Ash, ui.Ember, ui.Gold, ui.Blood, ui.Poison, ui.Arcane, ui.Frost, ui.Memory} {
		x = sample.Text(x, 1, "@ ■ ", t.Style(ink))
	}
	for i := range 30 {
		band := coalHeats[len(coalHeats)-1-i*len(coalHeats)/30]
		glow := t.Pick(t.RGB(ui.Ember).Mix(coalHeats[0].rgb, float64(i)/30), band.indexed, band.ansi)
		sample.Set(x+2+i, 1, term.Cell{Rune: '█', Style: term.Style{FG: glow, BG: t.Color(ui.Ground)}})
	}
	sample.Text(0, 3, "ssh rarely reports true colour. Try it; keep it if the glow is smooth.", t.Style(ui.Dim))
}

func next[T comparable](choices []T, current T) T {
	return choices[(slices.Index(choices, current)+1)%len(choices)]
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func asDetected[T ~string](setting T) string { return either(setting == "", ", as detected", "") }
