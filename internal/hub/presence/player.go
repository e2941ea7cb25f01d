package presence

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/ashen-depths/ashen-ssh/store"
)

// Player is someone who is connected, once or several times. Reading one takes no lock.
type Player struct {
	reloading sync.Mutex // held across a Reload, so that an older account never replaces a newer

	// These are replaced whole, under the roster's lock.
	account atomic.Pointer[store.Account]
	conns   atomic.Pointer[[]*Conn]
	shown   atomic.Int32 // connections that have appeared
}

// Offline returns a player who is listed nowhere, to stand for an account that is not connected.
func Offline(account store.Account) *Player {
	p := new(Player)
	p.account.Store(&account)
	p.conns.Store(new([]*Conn))
	return p
}

// Account returns the player's account, which has no ID until there is something to keep.
func (p *Player) Account() store.Account { return *p.account.Load() }

// ID returns the ID of Account.
func (p *Player) ID() store.AccountID { return p.account.Load().ID }

// Name returns the name of Account.
func (p *Player) Name() string { return p.account.Load().Name }

// Conns returns the player's connections, which the caller must not change. A
// nil Player has none.
func (p *Player) Conns() []*Conn {
	if p == nil {
		return nil
	}
	return *p.conns.Load()
}

// Shown reports whether the player is in the lobby's list.
func (p *Player) Shown() bool { return p.shown.Load() > 0 }

// Is reports whether two players are the same one, on this visit or another.
func (p *Player) Is(other *Player) bool { return p == other || p.ID() != 0 && p.ID() == other.ID() }

// Blocks reports whether the player has blocked an account. A nil Player blocks nobody.
func (p *Player) Blocks(id store.AccountID) bool {
	return p != nil && slices.Contains(p.account.Load().Blocked, id)
}

func (p *Player) addLocked(c *Conn) { p.conns.Store(new(append(slices.Clone(p.Conns()), c))) }

func (p *Player) removeLocked(c *Conn) {
	p.conns.Store(new(slices.DeleteFunc(slices.Clone(p.Conns()), func(other *Conn) bool { return other == c })))
}
