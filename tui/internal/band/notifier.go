package band

import (
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Notifier brings paper band to whatever screen is in front: it announces
// challenges, and opens a match when one starts or is rejoined.
type Notifier struct {
	env      *ui.Env
	incoming []matches.Challenge
	newest   matches.ChallengeID // that the bell has rung for
	screen   *matchScreen        // the last that it opened

	banner     banner
	bannerView string // laid out when the banner changes, since a game below it is drawn at every key
}

// NewNotifier returns the notifier of one terminal.
func NewNotifier(env *ui.Env) *Notifier { return &Notifier{env: env} }

// Update sees each ui.Key and ui.Changed before the screen in front, and reports
// whether it took the key. Outside the lobby it takes none that a game uses.
func (n *Notifier) Update(msg tea.Msg) (consumed bool) {
	switch msg := msg.(type) {
	case ui.Changed:
		n.refresh()
	case ui.Key:
		return len(n.incoming) > 0 && n.answer(msg.Folded())
	}
	return false
}

func (n *Notifier) refresh() {
	duels := n.env.Session.Matches.Duels()
	n.incoming = duels.Incoming
	for _, c := range n.incoming {
		if c.ID > n.newest {
			n.newest = c.ID
			n.env.Bell()
		}
	}
	if last := n.screen; duels.Match != nil && (last == nil || last.match != duels.Match) {
		n.screen = newMatchScreen(n.env, duels.Match, "")
		n.env.Push(n.screen)
		n.env.Bell()
		if last != nil {
			n.env.Close(last)
		}
	}
}

func (n *Notifier) inLobby() bool {
	_, is := n.env.Front().(*lobby)
	return is
}

// answer applies a key to the challenge on the banner.
func (n *Notifier) answer(key string) bool {
	switch id := n.incoming[0].ID; {
	case key == "f2", key == "ctrl+y", key == "y" && n.inLobby():
		n.env.Report(n.env.Session.Matches.Accept(id))
	case key == "f3", key == "ctrl+n", key == "n" && n.inLobby():
		n.env.Session.Matches.Decline(id)
	default:
		return false
	}
	n.refresh()
	return true
}

// Draw draws the oldest challenge, if any, over the top of c, and returns the rows that it took.
func (n *Notifier) Draw(c term.Canvas) (rows int) {
	if len(n.incoming) == 0 {
		return 0
	}
	env, oldest := n.env, n.incoming[0]
	if front, is := env.Front().(*matchScreen); is && front.rematchOffer() == oldest.ID {
		return 0
	}
	if now := (banner{oldest.ID, len(n.incoming) - 1, n.inLobby(), env.Width, env.Theme, env.Lang}); now != n.banner {
		n.banner, n.bannerView = now, now.view(env, oldest)
	}
	env.Theme.Print(c, n.bannerView)
	return lipgloss.Height(n.bannerView)
}
