package pages

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/dungeon/autopilot"
	"github.com/ashen-depths/ashen-ssh/internal/dungeon/words"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

const (
	// FatalKey agrees to a fatal move. No fight uses it: y and n are moves, and Enter uses an item.
	FatalKey = "!"
	// FatalPause is how long no key must have come before FatalKey counts. It is
	// more than any keyboard waits before it repeats, so neither a held key nor
	// one typed ahead can agree, whatever the player has bound.
	FatalPause = 800 * time.Millisecond
)

type fatal struct {
	popup
	doom    autopilot.Doom
	agreed  func()
	lastKey time.Time
	hasty   bool
}

// Fatal asks before a move that is certain to kill the hero.
func Fatal(env *ui.Env, host Host, doom autopilot.Doom, agreed func()) ui.Page {
	return &fatal{popup: newPopup(env, host), doom: doom, agreed: agreed, lastKey: time.Now()}
}

func (f *fatal) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch name := ui.Pressed(msg); {
	case name == "":
	case name == "esc":
		f.host.ClosePanel()
	case name == FatalKey && time.Since(f.lastKey) >= FatalPause:
		f.host.ClosePanel()
		f.agreed()
	default:
		f.lastKey, f.hasty = time.Now(), name == FatalKey
	}
	return f, nil
}

func (f *fatal) View() tea.View {
	env, s, width := f.env, f.env.Styles(), f.inside(76)
	advice := i18n.Key("dungeon.fatal.advice")
	if f.hasty {
		advice = "dungeon.fatal.hasty"
	}
	body := paragraphs(s.Paragraph(ui.Bone, width, env.Lang.Say(words.Doom(f.doom, f.host.Latest()))),
		gap, s.Paragraph(ui.Frost, width, env.T(advice, "Key", "["+FatalKey+"]")))
	title := s.Text(ui.Blood, "─") + s.Inverse(ui.Blood, " "+ui.Clip(env.T("dungeon.fatal.title"), width-2)+" ")
	return f.clearOfHero(s.Bordered(ui.Blood, width+ui.BoxFrame, 0, title, body),
		env.Hint(FatalKey, "dungeon.hint.die"), env.Hint("esc", "dungeon.hint.think_again"))
}
