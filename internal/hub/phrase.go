package hub

import (
	"errors"
	"slices"
	"time"
)

// phraseGap is the least time between two phrases from one session.
const phraseGap = 2 * time.Second

// Phrases are all that players can say to each other, so there is nothing to moderate.
var Phrases = [...]string{"Good luck!", "Well played!", "Ouch.", "Look out!", "So close!", "Good game."}

// Phrase is something said.
type Phrase struct {
	From, Text string
	At         time.Time // zero if nothing has been said
}

// phraseLocked spends the session's turn to speak on one of Phrases.
func (s *Session) phraseLocked(index int) (Phrase, error) {
	switch {
	case index < 0 || index >= len(Phrases):
		return Phrase{}, errors.New("there is no such phrase")
	case time.Since(s.spoke) < phraseGap:
		return Phrase{}, errors.New("give them a moment to read the last one")
	}
	s.spoke = time.Now()
	return Phrase{From: s.player.account.Name, Text: Phrases[index], At: s.spoke}, nil
}

// Say sends one of Phrases to the player and the other watchers.
func (w *Watch) Say(index int) error {
	w.run.hub.mu.Lock()
	defer w.run.hub.mu.Unlock()
	if !slices.Contains(w.session.watches, w) {
		return errors.New("you are no longer watching")
	}
	return w.session.sayLocked(index, w.run)
}

// Say sends one of Phrases to the watchers, and in a race to the rival.
func (held *Run) Say(index int) error {
	r := held.run
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()
	if r.race != nil {
		return held.session.sayLocked(index, r.race.runs[:]...)
	}
	return held.session.sayLocked(index, r)
}

func (s *Session) sayLocked(index int, runs ...*run) error {
	phrase, err := s.phraseLocked(index)
	if err != nil {
		return err
	}
	for _, r := range runs {
		if listener := s.hub.accounts[r.info.Account]; listener != nil && listener.blocksLocked(s.player) {
			continue
		}
		r.mu.Lock()
		r.phrase = phrase
		r.tellLocked()
		r.mu.Unlock()
	}
	return nil
}
