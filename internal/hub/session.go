package hub

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// maxNotices bounds what waits for a session that is not reading.
const maxNotices = 32

var errKeyRequired = errors.New("this server is by invitation: connect with an SSH key (ssh-keygen makes one) and bring your code")

// Visitor is what the server knows of a connection.
type Visitor struct {
	Key   keys.Key // proved, not merely offered; zero for a guest
	Addr  netip.Addr
	User  string // the SSH user name, from which a name may be suggested
	Admin bool
}

// Session is one terminal or command. Its methods are safe for concurrent use,
// though some wait for the disk.
type Session struct {
	hub     *Hub
	visitor Visitor
	since   time.Time
	wakeups chan struct{}
	done    chan struct{}

	mailbox sync.Mutex // a leaf: taken under any other lock
	reason  string
	notices []string

	// Guarded by the hub's lock.
	player  *player
	closed  bool
	shown   bool
	runs    []*Run
	watches []*Watch
	invite  keys.Code       // for Register
	adopted store.AccountID // the guest that Register will keep
	spoke   time.Time
}

// Connect admits a visitor. Its error is worded for them. Close the session when they go.
func (h *Hub) Connect(visitor Visitor) (*Session, error) {
	var account store.Account
	if !visitor.Key.IsZero() {
		var err error
		if account, err = h.store.AccountByKey(visitor.Key); err != nil && !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
	} else if h.config.InviteOnly {
		return nil, errKeyRequired
	}
	s := &Session{
		hub: h, visitor: visitor, since: time.Now(),
		wakeups: make(chan struct{}, 1), done: make(chan struct{}),
	}
	if err := s.become(account); err != nil {
		return nil, err
	}
	return s, nil
}

// become moves the session to an account, or to a new stranger if that has no ID.
func (s *Session) become(account store.Account) error {
	if err := s.checkBan(account.ID); err != nil {
		return err
	}
	if err := s.join(account); err != nil {
		return err
	}
	// Whoever banned this visitor, or took their key away, while they were
	// joining has looked for their sessions too early to find this one.
	err := cmp.Or(s.checkBan(account.ID), s.checkKey(account.ID))
	if err != nil {
		s.End("Sorry, " + err.Error() + ".")
		s.Close()
	}
	return err
}

func (s *Session) checkBan(id store.AccountID) error {
	switch ban, banned := s.hub.store.Banned(id, s.visitor.Addr); {
	case !banned || s.visitor.Admin:
		return nil
	case ban.Reason == "":
		return errors.New("you are banned from this server")
	default:
		return fmt.Errorf("you are banned from this server: %s", ban.Reason)
	}
}

// checkKey returns nil if the session's key, if it needs one, still opens the account.
func (s *Session) checkKey(id store.AccountID) error {
	if id == 0 || s.visitor.Key.IsZero() {
		return nil
	}
	if account, err := s.hub.store.AccountByKey(s.visitor.Key); err != nil || account.ID != id {
		return errors.New("this key no longer opens that account")
	}
	return nil
}

func (s *Session) join(account store.Account) error {
	h := s.hub
	h.mu.Lock()
	defer h.mu.Unlock()
	p, limit := h.accounts[account.ID], h.config.SessionsPerAccount
	switch {
	case h.closing || s.closed:
		return ErrShuttingDown
	case p != nil && p == s.player:
		return nil
	case p != nil && limit > 0 && len(p.sessions) >= limit:
		return fmt.Errorf("your account already has %d sessions open, which is the limit: close one first", limit)
	}
	wasShown := s.shown
	if s.player != nil {
		s.detachLocked()
	}
	if account.ID == 0 {
		s.player = h.strangerLocked()
	} else {
		s.player = h.playerLocked(account)
	}
	s.player.sessions = append(s.player.sessions, s)
	if wasShown {
		s.appearLocked()
	}
	return nil
}

// Appear shows the player in the lobby, and delivers what was left for them.
// A terminal calls it once it knows who they are; a mere command does not.
func (s *Session) Appear() {
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	if !s.shown && !s.closed {
		s.appearLocked()
	}
}

func (s *Session) appearLocked() {
	h := s.hub
	s.shown = true
	if s.player.shown++; s.player.shown == 1 {
		h.visible++
	}
	h.appearInDuelsLocked(s)
	h.lobbyNews.announce()
	if id := s.player.account.ID; id != 0 {
		h.goLocked(func() { s.welcome(id) })
	}
}

func (s *Session) welcome(id store.AccountID) {
	notices, err := s.hub.store.TakeNotices(id)
	for _, notice := range notices {
		s.Notify(notice.Text)
	}
	if err := errors.Join(err, s.hub.store.Touch(id)); err != nil {
		s.hub.log.Warn("recording a login", "account", id, "error", err)
	}
}

// Close gives up all that the session holds. Its runs are saved in the background.
func (s *Session) Close() {
	s.End("")
	s.awaitSettings() // or someone who came straight back would load the old ones
	s.hub.mu.Lock()
	defer s.hub.mu.Unlock()
	if !s.closed {
		s.closed = true
		s.detachLocked()
	}
}

func (s *Session) detachLocked() {
	h, p := s.hub, s.player
	for _, held := range slices.Clone(s.runs) {
		held.leaveLocked()
	}
	for _, watch := range slices.Clone(s.watches) {
		watch.leaveLocked()
	}
	p.sessions = slices.DeleteFunc(p.sessions, func(other *Session) bool { return other == s })
	if s.shown {
		s.shown = false
		if p.shown--; p.shown == 0 {
			h.visible--
		}
		h.lobbyNews.announce()
	}
	h.leaveDuelsLocked(s)
	if len(p.sessions) == 0 {
		h.unlistLocked(p)
	}
}

// Hub returns the hub that the session belongs to.
func (s *Session) Hub() *Hub { return s.hub }

// Visitor returns what the session was admitted with.
func (s *Session) Visitor() Visitor { return s.visitor }

// Wake yields a value when something that the session may be showing has changed.
func (s *Session) Wake() <-chan struct{} { return s.wakeups }

func (s *Session) wake() {
	select {
	case s.wakeups <- struct{}{}:
	default:
	}
}

// Done is closed when the session should end, or has.
func (s *Session) Done() <-chan struct{} { return s.done }

// End asks the session to finish. The first reason is the one that the player is told.
func (s *Session) End(reason string) {
	s.mailbox.Lock()
	defer s.mailbox.Unlock()
	select {
	case <-s.done:
	default:
		s.reason = reason
		close(s.done)
	}
}

// Reason returns what End was given.
func (s *Session) Reason() string {
	s.mailbox.Lock()
	defer s.mailbox.Unlock()
	return s.reason
}

// Notify leaves a line for the player to read, on whatever screen they are.
func (s *Session) Notify(text string) {
	s.mailbox.Lock()
	defer s.mailbox.Unlock()
	if len(s.notices) < maxNotices {
		s.notices = append(s.notices, text)
	}
	s.wake()
}

// TakeNotices returns the lines left since it was last called.
func (s *Session) TakeNotices() []string {
	s.mailbox.Lock()
	defer s.mailbox.Unlock()
	notices := s.notices
	s.notices = nil
	return notices
}
