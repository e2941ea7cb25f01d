package home

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/store"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

var (
	colorChoices = []ui.Colors{ui.ColorsAuto, ui.ColorsTrue, ui.Colors256, ui.Colors16, ui.ColorsNone}
	glyphChoices = []ui.Glyphs{ui.GlyphsAuto, ui.GlyphsUnicode, ui.GlyphsASCII}
	depthNames   = map[term.Depth]i18n.Key{
		term.TrueColor: "settings.true_colour", term.Colors256: "settings.256_colours",
		term.Colors16: "settings.16_colours", term.NoColor: "settings.no_colour",
	}
)

type settings struct {
	ui.Still
	env  *ui.Env
	menu menu
}

func (s *settings) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch ui.Pressed(msg) {
	case "esc", "q":
		s.env.Pop()
	case "left", "right":
		s.menu.update(ui.Key{Name: "enter"})
	default:
		s.menu.update(msg)
	}
	s.menu.choices = s.choices()
	return s, nil
}

func (s *settings) choices() []choice {
	env, now, preferences := s.env, s.env.Settings, s.env.Session.Account.Identity().Preferences
	change := func(edit func(*ui.Settings)) func() { return func() { env.ChangeSettings(edit) } }
	prefer := func(edit func(*store.Preferences)) func() {
		return func() {
			if err := env.Session.Account.ChangePreferences(edit); err != nil {
				env.Refuse(err)
			}
		}
	}
	state := func(on bool, yes, no i18n.Key) string { return env.T(either(on, yes, no)) }
	detected := func(auto bool, value i18n.Key) string {
		return either(auto, env.T("settings.detected", "Value", value), env.T(value))
	}
	return []choice{
		{"c", "settings.colours", detected(now.Colors == ui.ColorsAuto, depthNames[env.Theme.Depth]),
			change(func(to *ui.Settings) { to.Colors = next(colorChoices, now.Colors) })},
		{"g", "settings.glyphs", detected(now.Glyphs == ui.GlyphsAuto, either[i18n.Key](env.Theme.ASCII, "settings.ascii", "settings.unicode")),
			change(func(to *ui.Settings) { to.Glyphs = next(glyphChoices, now.Glyphs) })},
		{"t", "settings.theme", state(now.Light, "settings.light", "settings.dark"),
			change(func(to *ui.Settings) { to.Light = !now.Light })},
		{"m", "settings.mouse", state(now.NoMouse, "settings.off", "settings.mouse_on"),
			change(func(to *ui.Settings) { to.NoMouse = !now.NoMouse })},
		{"b", "settings.bell", state(now.DangerBell, "settings.on", "settings.off"),
			change(func(to *ui.Settings) { to.DangerBell = !now.DangerBell })},
		{"w", "settings.watchers", state(preferences.Private, "settings.private", "settings.public"),
			prefer(func(to *store.Preferences) { to.Private = !preferences.Private })},
		{"d", "settings.challenges", state(preferences.RefuseChallenges, "settings.refused", "settings.welcome"),
			prefer(func(to *store.Preferences) { to.RefuseChallenges = !preferences.RefuseChallenges })},
		{"h", "settings.hints", state(len(now.HintsSeen) > 0, "settings.hints_again", "settings.hints_once"),
			change(func(to *ui.Settings) { to.HintsSeen = nil })},
		{"r", "settings.rebind", state(len(now.Bindings) > 0, "settings.own_keys", "settings.usual_keys"), env.Open.Bindings},
	}
}

func (s *settings) View() tea.View {
	env := s.env
	width, _ := env.Room()
	return env.Framed(ui.Frame{
		Title: env.T("settings.title"), Aside: env.T("settings.aside"),
		Hints: []ui.KeyHint{env.Hint("↑↓", "hint.choose"), env.Hint("enter", "hint.change"), env.Hint("esc", "hint.back")},
	}, ui.Stack("", s.menu.view(env, width, len(s.menu.choices), 16), "", s.sample(width)))
}

// sample shows the inks, and a glow that is smooth only in true colour.
func (s *settings) sample(width int) string {
	const glowWidth = 30
	t, styles := s.env.Theme, s.env.Styles()
	var inks, glow strings.Builder
	for _, ink := range []ui.Ink{ui.Bone, ui.Ash, ui.Ember, ui.Gold, ui.Blood, ui.Poison, ui.Arcane, ui.Frost, ui.Memory} {
		inks.WriteString(styles.Text(ink, "@ ■ "))
	}
	for i := range glowWidth {
		band := coalHeats[len(coalHeats)-1-i*len(coalHeats)/glowWidth]
		shade := t.Pick(t.RGB(ui.Ember).Mix(coalHeats[0].rgb, float64(i)/glowWidth), band.indexed, band.ansi)
		glow.WriteString(styles.Write(term.Style{FG: shade}, "█"))
	}
	advice := styles.Paragraph(ui.Dim, width-ui.BoxFrame, s.env.T("settings.sample_text"))
	return styles.Box(width, 0, s.env.T("settings.sample"), ui.Stack("", inks.String()+"  "+glow.String(), "", advice, ""))
}

func next[T comparable](choices []T, current T) T {
	return choices[(slices.Index(choices, current)+1)%len(choices)]
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
