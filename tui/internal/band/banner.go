package band

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// A banner announces a challenge across the top of the window. It holds all that its view depends on.
type banner struct {
	challenge matches.ChallengeID
	more      int  // challenges behind this one
	inLobby   bool // where y and n answer it
	width     int
	theme     ui.Theme
	lang      *i18n.Language
}

func (b banner) view(env *ui.Env, challenge matches.Challenge) string {
	entry := i18n.Key("band.banner.match")
	if challenge.Terms.RaceFloors != 0 {
		entry = "band.banner.race"
	} else if !challenge.Rating.IsZero() {
		entry = "band.banner.rated_match"
	}
	offer := env.T(entry, "Name", challenge.From, "Rating", env.Rating(challenge.Rating), "Terms", challenge.Terms.Summary(), "N", challenge.Terms.RaceFloors)
	parts := []string{env.T("band.banner.accept"), env.T("band.banner.decline")}
	if b.inLobby {
		parts = []string{env.T("band.banner.accept_in_lobby"), env.T("band.banner.decline_in_lobby")}
	}
	if b.more > 0 {
		parts = append(parts, env.T("band.banner.more", "N", b.more))
	}
	text := lipgloss.Wrap(b.join(offer, b.join(parts...)), b.width-2, "")
	return env.Styles().Inverse(ui.Frost, ui.Centred(b.width, 0, text))
}

// join puts parts on one line if they fit, and otherwise on a line each.
func (b banner) join(parts ...string) string {
	if line := strings.Join(parts, " · "); ui.Width(line) <= b.width-2 {
		return line
	}
	return ui.Stack(parts...)
}
