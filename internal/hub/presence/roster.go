// Package presence knows who is connected, and is the way to reach them. It
// knows nothing of the games: their owners say what a player is doing.
package presence

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/names"
	"github.com/ashen-depths/ashen-ssh/store"
)

// lobbyDelay is how long changes gather before the lobby is told of them.
const lobbyDelay = 200 * time.Millisecond

// Store is where a connected player's account is read again from.
type Store interface {
	Account(store.AccountID) (store.Account, error)
}

// Roster lists everyone who is connected. It is safe for concurrent use.
type Roster struct {
	store           Store
	tasks           *background.Group
	connsPerAccount int
	lobby           *Announcer
	venues          []Venue
	refresh         func()

	mu      sync.Mutex         // nothing outside this package is called under it
	named   map[string]*Player // everyone, by the skeleton of their name
	byID    sync.Map           // of *Player by store.AccountID; read without the lock
	visible int                // people who show in the lobby
}

// NewRoster returns an empty roster. With connsPerAccount of zero there is no limit.
func NewRoster(st Store, tasks *background.Group, connsPerAccount int) *Roster {
	r := &Roster{store: st, tasks: tasks, connsPerAccount: connsPerAccount, refresh: func() {}, named: map[string]*Player{}}
	r.lobby = NewAnnouncer(tasks, lobbyDelay, r.onlookers)
	return r
}

// AddVenues is for wiring, before anyone connects. A later venue may overrule an earlier one's description.
func (r *Roster) AddVenues(venues ...Venue) { r.venues = append(r.venues, venues...) }

// OnChange is for wiring too. It has refresh called before the lobby is woken.
func (r *Roster) OnChange(refresh func()) { r.refresh = refresh }

// Changed has the lobby woken soon. It takes no lock.
func (r *Roster) Changed() { r.lobby.Announce() }

// Connect lists a visitor as an account, or as a new stranger if that has no ID.
func (r *Roster) Connect(visitor Visitor, account store.Account) (*Conn, error) {
	c := &Conn{roster: r, visitor: visitor, since: time.Now(), wakeups: make(chan struct{}, 1), done: make(chan struct{})}
	if err := r.Move(c, account); err != nil {
		return nil, err
	}
	return c, nil
}

// Move makes a connection another account's. It gives up all that it held.
func (r *Roster) Move(c *Conn, account store.Account) error {
	c.changing.Lock()
	defer c.changing.Unlock()
	former := c.Player()
	if err := r.attach(c, account); err != nil || c.Player() == former {
		return err
	}
	c.tellLeft(former)
	if c.Shown() {
		c.tellAppeared()
	}
	return nil
}

func (r *Roster) attach(c *Conn, account store.Account) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	p, limit := r.Player(account.ID), r.connsPerAccount
	switch {
	case r.tasks.Stopped() || c.Closed():
		return background.ErrShuttingDown
	case p != nil && p == c.Player():
		return nil
	case limit > 0 && len(p.Conns()) >= limit:
		return i18n.Error("hub.too_many_sessions", "N", limit)
	}
	if c.Player() != nil {
		r.detachLocked(c)
	}
	if account.ID == 0 {
		account = r.strangerLocked()
	}
	if p == nil {
		p = Offline(account)
		r.listLocked(p, account)
	}
	p.addLocked(c)
	c.player.Store(p)
	if c.Shown() {
		r.countLocked(p, 1)
	}
	return nil
}

func (r *Roster) show(c *Conn) {
	r.mu.Lock()
	defer r.mu.Unlock()
	c.shown.Store(true)
	r.countLocked(c.Player(), 1)
}

func (r *Roster) remove(c *Conn) {
	r.mu.Lock()
	defer r.mu.Unlock()
	c.closed.Store(true)
	r.detachLocked(c)
	c.shown.Store(false)
}

func (r *Roster) detachLocked(c *Conn) {
	p := c.Player()
	if c.Shown() {
		r.countLocked(p, -1)
	}
	if p.removeLocked(c); len(p.Conns()) == 0 {
		r.unlistLocked(p)
	}
}

// countLocked notes that one more, or one fewer, of a person's connections is shown.
func (r *Roster) countLocked(p *Player, step int) {
	was := p.Shown()
	if p.shown.Add(int32(step)); p.Shown() != was {
		r.visible += step
	}
	r.Changed()
}

// strangerLocked returns a guest's name that nobody here has, and no ID.
func (r *Roster) strangerLocked() store.Account {
	name := names.Guest()
	for r.named[names.Skeleton(name)] != nil {
		name = names.Guest()
	}
	return store.Account{Name: name, Guest: true}
}

func (r *Roster) listLocked(p *Player, account store.Account) {
	key := names.Skeleton(account.Name)
	// A stranger may have drawn the name of a guest who now comes back. Left
	// unlisted, they would be out of reach of bans and of the shutdown.
	if other := r.named[key]; other != nil && other != p && other.ID() == 0 {
		r.listLocked(other, r.strangerLocked())
	}
	r.unnameLocked(p)
	p.account.Store(&account)
	r.named[key] = p
	if account.ID != 0 {
		r.byID.Store(account.ID, p)
	}
	for _, c := range p.Conns() {
		c.Nudge()
	}
	if p.Shown() {
		r.Changed()
	}
}

func (r *Roster) unnameLocked(p *Player) {
	if key := names.Skeleton(p.Name()); r.named[key] == p {
		delete(r.named, key)
	}
}

func (r *Roster) unlistLocked(p *Player) {
	r.unnameLocked(p)
	r.byID.CompareAndDelete(p.ID(), p)
}

// Update gives a player their first account, or a newer copy of it.
func (r *Roster) Update(p *Player, account store.Account) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(p.Conns()) == 0 {
		p.account.Store(&account) // they have gone, and stay unlisted
	} else {
		r.listLocked(p, account)
	}
}

// Reload brings a connected player's account up to date after a write, and
// tells the lobby, whose boards may have changed with it.
func (r *Roster) Reload(id store.AccountID) {
	defer r.Changed()
	if p := r.Player(id); p != nil {
		p.reloading.Lock()
		defer p.reloading.Unlock()
		if account, err := r.store.Account(id); err == nil {
			r.Update(p, account)
		}
	}
}

// AddBot lists a bot that is not yet connected as playing through c, which stays its owner's too.
func (r *Roster) AddBot(c *Conn, account store.Account) *Player {
	r.mu.Lock()
	defer r.mu.Unlock()
	bot := Offline(account)
	bot.addLocked(c)
	bot.shown.Store(1)
	c.bot.Store(bot)
	r.listLocked(bot, account)
	return bot
}

// DropBot undoes AddBot.
func (r *Roster) DropBot(c *Conn) {
	r.mu.Lock()
	defer r.mu.Unlock()
	bot := c.bot.Swap(nil)
	bot.removeLocked(c)
	bot.shown.Store(0)
	r.unlistLocked(bot)
	r.Changed()
}

// Player returns the connected player with an account, or nil. It takes no lock.
func (r *Roster) Player(id store.AccountID) *Player {
	found, _ := r.byID.Load(id)
	p, _ := found.(*Player)
	return p
}

// Named returns the connected player whose name is, or looks like, this one, or nil.
func (r *Roster) Named(name string) *Player {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.named[names.Skeleton(name)]
}

// Players returns everyone who is connected, shown or not.
func (r *Roster) Players() []*Player {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Collect(maps.Values(r.named))
}

// Conns returns every connection, once each.
func (r *Roster) Conns() []*Conn {
	r.mu.Lock()
	defer r.mu.Unlock()
	var all []*Conn
	for _, p := range r.named {
		if !p.account.Load().Bot {
			all = append(all, p.Conns()...)
		}
	}
	return all
}

// Visible returns how many people show in the lobby.
func (r *Roster) Visible() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.visible
}
