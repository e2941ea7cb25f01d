package runs

import "github.com/ashen-depths/ashen-ssh/internal/i18n"

// Say sends one of presence.Phrases to the player and the other watchers.
func (w *Watch) Say(index int) error {
	if w.State().Gone {
		return i18n.Error("hub.watch.left")
	}
	return w.session.say(index, w.run)
}

// Say sends one of presence.Phrases to the watchers, and in a race to the rival.
func (held *Run) Say(index int) error {
	if rc := held.run.race; rc != nil {
		return held.session.say(index, rc.liveRuns()...)
	}
	return held.session.say(index, held.run)
}

func (s *Session) say(index int, runs ...*run) error {
	phrase, err := s.conn.Speak(index)
	if err != nil {
		return err
	}
	for _, r := range runs {
		if s.service.roster.Player(r.info.Account).Blocks(s.conn.AccountID()) {
			continue
		}
		r.mu.Lock()
		r.phrase = phrase
		r.tellLocked()
		r.mu.Unlock()
	}
	return nil
}
