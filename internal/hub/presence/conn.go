package presence

import (
	"cmp"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/latency"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// maxNotices bounds what waits for a connection that is not reading.
const maxNotices = 32

// Visitor is what the server knows of a connection.
type Visitor struct {
	Key   keys.Key // proved, not merely offered; zero for a guest
	Addr  netip.Addr
	User  string // the SSH user name, from which a name may be suggested
	Admin bool
	Link  *latency.Gauge // nil in local play
}

// A Follower holds things on behalf of one connection. It is called for one
// change at a time, without the roster's lock, and must not close the connection.
type Follower interface {
	// Appeared is called when the connection shows in the lobby as its player.
	Appeared()
	// Left is called when the connection has closed, or has become another player.
	Left(former *Player)
}

// Conn is one terminal or command: who it is, and what waits for it to read.
// Its methods are safe for concurrent use.
type Conn struct {
	roster  *Roster
	visitor Visitor
	since   time.Time
	wakeups chan struct{}
	done    chan struct{}

	changing  sync.Mutex // held across appearing, changing player and closing
	followers []Follower

	// These change under the roster's lock.
	player, bot   atomic.Pointer[Player]
	shown, closed atomic.Bool

	mailbox sync.Mutex // a leaf: taken under any other lock
	reason  i18n.Message
	notices []i18n.Message
	spoke   time.Time
}

// Follow has f told of the connection's changes. The latest follower is the first to hear that it has left.
func (c *Conn) Follow(f Follower) {
	c.changing.Lock()
	defer c.changing.Unlock()
	c.followers = append(c.followers, f)
}

// Appear shows the player in the lobby, and delivers what was left for them.
// A terminal calls it once it knows who they are; a mere command does not.
func (c *Conn) Appear() {
	c.changing.Lock()
	defer c.changing.Unlock()
	if !c.Shown() && !c.Closed() {
		c.roster.show(c)
		c.tellAppeared()
	}
}

// Close gives up all that the connection holds. Its runs are saved in the background.
func (c *Conn) Close() {
	c.End(i18n.Message{})
	c.changing.Lock()
	defer c.changing.Unlock()
	if !c.Closed() {
		c.roster.remove(c)
		c.tellLeft(c.Player())
	}
}

func (c *Conn) tellAppeared() {
	for _, f := range c.followers {
		f.Appeared()
	}
	c.roster.Changed()
}

func (c *Conn) tellLeft(former *Player) {
	for _, f := range slices.Backward(c.followers) {
		f.Left(former)
	}
}

// Visitor returns what the connection was admitted with.
func (c *Conn) Visitor() Visitor { return c.visitor }

// Since returns when it was admitted.
func (c *Conn) Since() time.Time { return c.since }

// Player returns who the connection is, or last was.
func (c *Conn) Player() *Player { return c.player.Load() }

// AccountID returns the ID of Player, which is zero while there is nothing to keep.
func (c *Conn) AccountID() store.AccountID { return c.Player().ID() }

// Name returns the name of Player.
func (c *Conn) Name() string { return c.Player().Name() }

// Acting returns whom the connection plays for: its bot if it has one, or else its Player.
func (c *Conn) Acting() *Player { return cmp.Or(c.bot.Load(), c.Player()) }

// Shown reports whether the connection has appeared, and has not closed.
func (c *Conn) Shown() bool { return c.shown.Load() }

// Closed is true from before the followers hear of Close, so one that checks it
// under its own lock never takes on something that it will not be told to give up.
func (c *Conn) Closed() bool { return c.closed.Load() }

// Wake yields a value when something that the connection may be showing has changed.
func (c *Conn) Wake() <-chan struct{} { return c.wakeups }

// Nudge has Wake yield. It never waits.
func (c *Conn) Nudge() {
	select {
	case c.wakeups <- struct{}{}:
	default:
	}
}

// Done is closed when the connection should end, or has.
func (c *Conn) Done() <-chan struct{} { return c.done }

// End asks the connection to finish. The first reason is the one that the player is told.
func (c *Conn) End(reason i18n.Message) {
	c.mailbox.Lock()
	defer c.mailbox.Unlock()
	select {
	case <-c.done:
	default:
		c.reason = reason
		close(c.done)
	}
}

// Reason returns what End was given.
func (c *Conn) Reason() i18n.Message {
	c.mailbox.Lock()
	defer c.mailbox.Unlock()
	return c.reason
}

// Notify leaves a line for the player to read, on whatever screen they are.
func (c *Conn) Notify(notice i18n.Message) {
	c.mailbox.Lock()
	defer c.mailbox.Unlock()
	if len(c.notices) < maxNotices {
		c.notices = append(c.notices, notice)
	}
	c.Nudge()
}

// TakeNotices returns the lines left since it was last called.
func (c *Conn) TakeNotices() []i18n.Message {
	c.mailbox.Lock()
	defer c.mailbox.Unlock()
	notices := c.notices
	c.notices = nil
	return notices
}
