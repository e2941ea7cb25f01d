package accounts

import (
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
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
	p := s.profile.Load()
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.settings
}

// ChangeSettings replaces the settings with what edit returns, and saves them in
// the background, since some change in mid-fight. Edit runs under the player's
// own lock, and must not call the session.
func (s *Session) ChangeSettings(edit func(current []byte) []byte) {
	p := s.profile.Load()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.settings, p.unsaved = edit(p.settings), true
	s.service.saveSettingsLocked(p)
}

// saveSettingsLocked has what is unsaved written. The caller holds the profile's lock.
func (sv *Service) saveSettingsLocked(p *profile) {
	if !p.unsaved || p.write != nil || p.id == 0 || sv.tasks.Stopped() {
		return
	}
	write := &settingsWrite{hurry: make(chan struct{}, 1), done: make(chan struct{})}
	started := sv.tasks.Go(func() {
		select {
		case <-time.After(time.Until(time.Now().Truncate(settingsBeat).Add(settingsBeat))):
		case <-write.hurry:
		case <-sv.tasks.Stopping():
		}
		sv.writeSettings(p)
	})
	if started {
		p.write = write
	}
}

// writeSettings writes until what is stored is the newest. A write that fails is
// not repeated until the next change.
func (sv *Service) writeSettings(p *profile) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for p.unsaved {
		id, settings := p.id, p.settings
		p.unsaved = false
		p.mu.Unlock()
		_, err := sv.store.UpdatePreferences(id, func(stored *store.Preferences) { stored.Settings = settings })
		p.mu.Lock()
		if err != nil {
			for _, c := range sv.roster.Player(id).Conns() {
				c.Notify(i18n.M("hub.notice.settings_unsaved", "Error", err))
			}
		}
	}
	close(p.write.done)
	p.write = nil
}

// awaitSettings returns once the settings as they are now have been written, or have failed to be.
func (p *profile) awaitSettings() {
	p.mu.Lock()
	write := p.write
	p.mu.Unlock()
	if write == nil {
		return
	}
	select {
	case write.hurry <- struct{}{}:
	default: // another session has asked
	}
	<-write.done
}
