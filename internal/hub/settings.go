package hub

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/store"
)

// settingsBeat is the clock on which everyone's settings are written, so that
// they share commits. Each first hint and first monster changes them, and a
// commit apiece would outnumber those of the runs.
const settingsBeat = 250 * time.Millisecond

// A settingsWrite is the saving of one player's settings.
type settingsWrite struct {
	hurry chan struct{} // takes a signal not to wait for the beat
	done  chan struct{}
}

// Settings returns the screens' settings, which mean nothing to the hub.
func (s *Session) Settings() []byte {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	return s.player.settings
}

// ChangeSettings replaces the settings with what edit returns, and saves them in
// the background, since some change in mid-fight. Edit runs under the hub's lock.
func (s *Session) ChangeSettings(edit func(current []byte) []byte) {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	p := s.player
	p.settings, p.settingsUnsaved = edit(p.settings), true
	s.hub.saveSettingsLocked(p)
}

func (h *Hub) saveSettingsLocked(p *player) {
	if p.settingsUnsaved && p.settingsWrite == nil && p.account.ID != 0 && !h.closing {
		write := &settingsWrite{hurry: make(chan struct{}, 1), done: make(chan struct{})}
		p.settingsWrite = write
		h.goLocked(func() {
			select {
			case <-time.After(time.Until(time.Now().Truncate(settingsBeat).Add(settingsBeat))):
			case <-write.hurry:
			case <-h.closed:
			}
			h.writeSettings(p)
		})
	}
}

// writeSettings writes until what is stored is the newest. After a failure it
// stops, and the next change tries again.
func (h *Hub) writeSettings(p *player) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for p.settingsUnsaved {
		id, settings := p.account.ID, p.settings
		p.settingsUnsaved = false
		h.mu.Unlock()
		_, err := h.store.UpdatePreferences(id, func(stored *store.Preferences) { stored.Settings = settings })
		h.mu.Lock()
		if err != nil {
			for _, s := range p.sessions {
				s.Notify("Your settings are not saved: " + err.Error() + ".")
			}
		}
	}
	close(p.settingsWrite.done)
	p.settingsWrite = nil
}

// awaitSettings returns once the settings as they are now have been written, or have failed to be.
func (s *Session) awaitSettings() {
	s.hub.mu.Lock()
	write := s.player.settingsWrite
	s.hub.mu.Unlock()
	if write == nil {
		return
	}
	select {
	case write.hurry <- struct{}{}:
	default: // another session has asked
	}
	<-write.done
}

// ChangePreferences edits what the hub acts on: blocks, refusing challenges and
// being watched. It waits for the disk.
func (s *Session) ChangePreferences(edit func(*store.Preferences)) error {
	account, err := s.keep()
	if err != nil {
		return err
	}
	h := s.hub
	if account, err = h.store.UpdatePreferences(account.ID, edit); err != nil {
		return err
	}
	h.reload(account.ID)
	if account.Private {
		h.dismissWatchers(account.ID)
	}
	return nil
}
