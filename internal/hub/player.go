package hub

import (
	"slices"
	"strings"
	"sync"

	"github.com/ashen-depths/ashen-ssh/internal/names"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// player is someone who is connected, through one session or several.
type player struct {
	// opening is held, before the hub's lock, across the writes that must not
	// run twice for one player: making the account, and starting or loading a run.
	opening sync.Mutex

	// The rest is guarded by the hub's lock.
	account   store.Account // has no ID until there is something to keep
	guestCode keys.Code
	sessions  []*Session
	shown     int // sessions that have appeared

	settings        []byte // newer than the account's while they are being saved
	settingsUnsaved bool
	settingsWrite   *settingsWrite // while one is due or under way
}

// playerLocked returns the connected player with this account, or a new one.
func (h *Hub) playerLocked(account store.Account) *player {
	if p := h.accounts[account.ID]; p != nil {
		return p
	}
	p := &player{settings: account.Settings}
	h.setAccountLocked(p, account)
	return p
}

// strangerLocked returns a new player with a guest's name and no account.
func (h *Hub) strangerLocked() *player { return h.playerLocked(h.strangerAccountLocked()) }

func (h *Hub) strangerAccountLocked() store.Account {
	name := names.Guest()
	for h.playerNamedLocked(name) != nil {
		name = names.Guest()
	}
	return store.Account{Name: name, Guest: true}
}

// playerNamedLocked returns the connected player of this name, or nil.
func (h *Hub) playerNamedLocked(name string) *player { return h.players[names.Skeleton(name)] }

func (h *Hub) setAccountLocked(p *player, account store.Account) {
	// A stranger may have drawn the name of a guest who now comes back. Left
	// unlisted, they would be out of reach of bans and of the shutdown.
	if other := h.playerNamedLocked(account.Name); other != nil && other != p && other.account.ID == 0 {
		h.setAccountLocked(other, h.strangerAccountLocked())
	}
	h.unlistLocked(p)
	if p.account.Name != account.Name {
		h.readdressLocked(p, account.Name)
	}
	p.account = account
	h.players[names.Skeleton(account.Name)] = p
	if account.ID != 0 {
		h.accounts[account.ID] = p
	}
	p.wakeLocked()
	if p.shown > 0 {
		h.lobbyNews.announce()
	}
}

// readdressLocked has p's challenges follow them to a new name, and not pass to
// whoever takes the old one.
func (h *Hub) readdressLocked(p *player, name string) {
	d := &h.duels
	for _, c := range d.incoming[p.account.Name] {
		c.To = name
		d.incoming[name] = append(d.incoming[name], c)
	}
	delete(d.incoming, p.account.Name)
	if c := d.outgoing[p]; c != nil {
		c.From = name
	}
}

func (h *Hub) unlistLocked(p *player) {
	if key := names.Skeleton(p.account.Name); h.players[key] == p {
		delete(h.players, key)
	}
	if h.accounts[p.account.ID] == p {
		delete(h.accounts, p.account.ID)
	}
}

// reload brings a connected player's account up to date after a write, and
// tells the lobby, whose boards may have changed with it.
func (h *Hub) reload(id store.AccountID) {
	h.reloading.Lock()
	defer h.reloading.Unlock()
	account, err := h.store.Account(id)
	h.mu.Lock()
	defer h.mu.Unlock()
	if p := h.accounts[id]; p != nil && err == nil {
		h.setAccountLocked(p, account)
	}
	h.lobbyNews.announce()
}

// rename changes a person's name, and with it their bots'.
func (h *Hub) rename(id store.AccountID, name string) (store.Account, error) {
	account, err := h.store.Rename(id, strings.TrimSpace(name))
	if err != nil {
		return account, err
	}
	h.reload(id)
	bots, _ := h.store.Bots(id) // one that is missed catches up after its next match
	for _, bot := range bots {
		h.reload(bot.ID)
	}
	return account, nil
}

// expel ends the sessions of an account that match.
func (h *Hub) expel(id store.AccountID, reason string, match func(*Session) bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if p := h.accounts[id]; p != nil {
		for _, s := range p.sessions {
			if match(s) {
				s.End(reason)
			}
		}
	}
}

func (p *player) wakeLocked() {
	for _, s := range p.sessions {
		s.wake()
	}
}

// blocksLocked reports whether p has blocked other.
func (p *player) blocksLocked(other *player) bool {
	return slices.Contains(p.account.Blocked, other.account.ID)
}
