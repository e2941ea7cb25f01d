package accounts

import (
	"sync"

	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// profile is what the sessions of one player share.
type profile struct {
	sessions int // guarded by the service's lock
	loading  sync.Once
	creating sync.Mutex // held across making a guest's account, which must not happen twice

	mu        sync.Mutex
	id        store.AccountID // zero until there is something to keep
	guestCode keys.Code
	settings  []byte // newer than the store's while they are being saved
	unsaved   bool
	write     *settingsWrite // while one is due or under way
}

// openProfile returns an account's profile, or a new one if it has no ID.
func (sv *Service) openProfile(account store.Account) *profile {
	sv.mu.Lock()
	p := sv.profiles[account.ID]
	if p == nil {
		p = &profile{id: account.ID}
	}
	if p.sessions++; account.ID != 0 {
		sv.profiles[account.ID] = p
	}
	sv.mu.Unlock()
	p.loading.Do(func() {
		// The last session may have written its settings since the account was read.
		if stored, err := sv.store.Account(account.ID); err == nil {
			account = stored
		}
		p.settings = account.Settings
	})
	return p
}

// keepProfile lists a stranger's profile under their new account.
func (sv *Service) keepProfile(p *profile, id store.AccountID, code keys.Code) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.id, p.guestCode = id, code
	sv.saveSettingsLocked(p)
	sv.mu.Lock()
	defer sv.mu.Unlock()
	if p.sessions > 0 {
		sv.profiles[id] = p
	}
}

func (sv *Service) closeProfile(p *profile) {
	p.mu.Lock()
	defer p.mu.Unlock()
	sv.mu.Lock()
	defer sv.mu.Unlock()
	if p.sessions--; p.sessions == 0 {
		delete(sv.profiles, p.id)
	}
}

func (p *profile) code() keys.Code {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.guestCode
}

func (p *profile) setCode(code keys.Code) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.guestCode = code
}
