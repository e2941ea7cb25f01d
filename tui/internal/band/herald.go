package band

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/term"
	"github.com/ashen-depths/ashen-ssh/tui/internal/ui"
)

// Herald brings paper band to whatever screen is in front: it announces
// challenges, and opens a match when one starts or is rejoined.
type Herald struct {
	env      *ui.Env
	incoming []hub.Challenge
	newest   hub.ChallengeID // that the bell has rung for
	screen   *matchScreen    // the last that it opened
}

// NewHerald returns the herald of one terminal.
func NewHerald(env *ui.Env) *Herald { return &Herald{env: env} }

// Update sees each ui.Key and ui.Changed before the screen in front, and reports
// whether it took the key. Outside the lobby it takes none that a game uses.
func (h *Herald) Update(msg tea.Msg) (consumed bool) {
	switch msg := msg.(type) {
	case ui.Changed:
		h.refresh()
	case ui.Key:
		return len(h.incoming) > 0 && h.answer(msg.Folded())
	}
	return false
}

func (h *Herald) refresh() {
	duels := h.env.Session.Duels()
	h.incoming = duels.Incoming
	for _, c := range h.incoming {
		if c.ID > h.newest {
			h.newest = c.ID
			h.env.Bell()
		}
	}
	if last := h.screen; duels.Match != nil && (last == nil || last.match != duels.Match) {
		h.screen = newMatchScreen(h.env, duels.Match, "")
		h.env.Push(h.screen)
		h.env.Bell()
		if last != nil {
			h.env.Close(last)
		}
	}
}

func (h *Herald) inLobby() bool {
	_, is := h.env.Top().(*lobby)
	return is
}

// answer applies a key to the challenge on the banner.
func (h *Herald) answer(key string) bool {
	switch id := h.incoming[0].ID; {
	case key == "f2", key == "ctrl+y", key == "y" && h.inLobby():
		if err := h.env.Session.Accept(id); err != nil {
			h.env.Refuse(err)
		}
	case key == "f3", key == "ctrl+n", key == "n" && h.inLobby():
		h.env.Session.Decline(id)
	default:
		return false
	}
	h.refresh()
	return true
}

// Draw draws the oldest challenge, if any, over the top of c, and returns the rows that it took.
func (h *Herald) Draw(c term.Canvas) (rows int) {
	if len(h.incoming) == 0 {
		return 0
	}
	challenge := h.incoming[0]
	if front, is := h.env.Top().(*matchScreen); is && front.rematchOffer() == challenge.ID {
		return 0
	}
	who := challenge.From
	if !challenge.Rating.IsZero() && challenge.Terms.RaceFloors == 0 {
		who += " (" + h.env.Rating(challenge.Rating) + ")"
	}
	offer := fmt.Sprintf("%s challenges you to paper band: %s", who, challenge.Terms)
	if challenge.Terms.RaceFloors != 0 {
		offer = fmt.Sprintf("%s challenges you to %s", who, challenge.Terms)
	}
	keys := "F2 or Ctrl+Y accepts · F3 or Ctrl+N declines"
	if h.inLobby() {
		keys = "y or F2 accepts · n or F3 declines"
	}
	if more := len(h.incoming) - 1; more > 0 {
		keys += fmt.Sprintf(" · %d more waiting", more)
	}
	width, _ := c.Size()
	lines := append(ui.Wrap(offer, width-2), keys)
	if whole := offer + " · " + keys; ui.Width(whole) <= width-2 {
		lines = []string{whole}
	}
	style := h.env.Theme.Inverse(ui.Frost)
	for y, text := range lines {
		ui.Band(c, y, style)
		ui.Center(c, y, text, style)
	}
	return len(lines)
}
