package band

import (
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// guestCodeLabel is a guest's code as the wall shows it, or empty for a member. It stays
// up all through a match, because a link that dies leaves only its last frame to read.
type guestCodeLabel struct{ long, short string }

func newGuestCodeLabel(env *ui.Env) guestCodeLabel {
	code := env.Session.Account.Identity().GuestCode
	if code == "" {
		return guestCodeLabel{}
	}
	word := func(entry i18n.Key) string { return " " + env.T(entry, "Code", string(code)) + " " }
	return guestCodeLabel{word("band.match.code"), word("band.match.code_short")}
}

// draw writes the label at the right of the wall, and returns the footer with the rest of it.
func (g guestCodeLabel) draw(f footer, t ui.Theme) footer {
	width, _ := f.wall.Size()
	label := either(2*ui.Width(g.long) <= width, g.long, g.short)
	ui.Right(f.wall, 0, label, t.Style(ui.Ash))
	f.wall = f.wall.Sub(0, 0, max(0, width-ui.Width(label)), 1)
	return f
}
