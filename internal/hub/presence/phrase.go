package presence

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// phraseGap is the least time between two phrases from one connection.
const phraseGap = 2 * time.Second

// Phrases are all that players can say to each other, so there is nothing to moderate.
var Phrases = [...]i18n.Key{
	"hub.phrase.good_luck", "hub.phrase.well_played", "hub.phrase.ouch",
	"hub.phrase.look_out", "hub.phrase.so_close", "hub.phrase.good_game",
}

// Phrase is something said.
type Phrase struct {
	From string
	Key  i18n.Key  // one of Phrases
	At   time.Time // zero if nothing has been said
}

// Speak spends the connection's turn on one of Phrases, for a run or a match to pass on.
func (c *Conn) Speak(index int) (Phrase, error) {
	c.mailbox.Lock()
	defer c.mailbox.Unlock()
	switch {
	case index < 0 || index >= len(Phrases):
		return Phrase{}, i18n.Error("hub.phrase.unknown")
	case time.Since(c.spoke) < phraseGap:
		return Phrase{}, i18n.Error("hub.phrase.too_soon")
	}
	c.spoke = time.Now()
	return Phrase{From: c.Player().Name(), Key: Phrases[index], At: c.spoke}, nil
}
