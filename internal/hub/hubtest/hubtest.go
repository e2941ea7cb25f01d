// Package hubtest is what each owner of the hub is tested on, without the
// others: a real store and roster, and a stand-in for the accounts.
package hubtest

import (
	"bytes"
	"crypto/ed25519"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/internal/hub/background"
	"github.com/ashen-depths/ashen-ssh/internal/hub/presence"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// World is a store and an empty roster. Open it inside a synctest bubble.
type World struct {
	T      *testing.T
	Store  *store.Store
	Tasks  *background.Group
	Roster *presence.Roster

	// Stop shuts down as the hub does, with the owner under test. It happens once.
	Stop func() error
	// BeforeWait and AfterWait are the owner's part in Stop.
	BeforeWait func()
	AfterWait  func() error
}

// Open returns a world over a data folder, which stops when the test ends.
func Open(t *testing.T, dir string, options store.Options, connsPerAccount int) *World {
	options.NoSync = true
	w := &World{
		T: t, Store: Must(store.Open(dir, options)), Tasks: background.NewGroup(nil),
		BeforeWait: func() {}, AfterWait: func() error { return nil },
	}
	w.Roster = presence.NewRoster(w.Store, w.Tasks, connsPerAccount)
	w.Stop = sync.OnceValue(func() error {
		w.Tasks.Stop()
		w.BeforeWait()
		w.Tasks.Wait()
		err := w.AfterWait()
		for _, c := range w.Roster.Conns() {
			c.End(i18n.Message{})
		}
		return err
	})
	t.Cleanup(w.Close)
	return w
}

// Close stops the world, and frees its data folder for another.
func (w *World) Close() {
	_ = w.Stop()
	_ = w.Store.Close()
}

// Damage spoils each record that holds some text, in a data folder whose store is closed.
func Damage(dir, text string) error {
	path := filepath.Join(dir, "ashen.db")
	return os.WriteFile(path, bytes.ReplaceAll(Must(os.ReadFile(path)), []byte(text), make([]byte, len(text))), 0o600)
}

// Pass lets time go by, and everything that it sets off finish.
func Pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// Check ends the test at an error.
func (w *World) Check(err error) {
	w.T.Helper()
	if err != nil {
		w.T.Fatal(err)
	}
}

// Client is a connection that has not appeared yet. It has an account, and no limits.
type Client struct{ *presence.Conn }

// Register connects a new member.
func (w *World) Register(name string) Client {
	visitor := presence.Visitor{Key: NewKey()}
	return Client{Must(w.Roster.Connect(visitor, Must(w.Store.Register(store.Registration{Name: name, Key: visitor.Key}))))}
}

// Guest connects a new guest.
func (w *World) Guest() Client {
	account, _, err := w.Store.CreateGuest("")
	w.Check(err)
	return Client{Must(w.Roster.Connect(presence.Visitor{}, account))}
}

// Reconnect opens another connection to the same account.
func (w *World) Reconnect(c *presence.Conn) Client {
	return Client{Must(w.Roster.Connect(c.Visitor(), Must(w.Store.Account(c.AccountID()))))}
}

// Prefer edits an account's preferences, and tells only the roster.
func (w *World) Prefer(id store.AccountID, edit func(*store.Preferences)) {
	Must(w.Store.UpdatePreferences(id, edit))
	w.Roster.Reload(id)
}

// IsGuest reports whether the client came with no key.
func (c Client) IsGuest() bool { return c.Visitor().Key.IsZero() }

// Keep returns the client's account.
func (c Client) Keep() (store.Account, error) { return c.Player().Account(), nil }

// Member is Keep.
func (c Client) Member() (store.Account, error) { return c.Keep() }

// SpendRecord allows everything.
func (Client) SpendRecord() error { return nil }

// NewKey returns a key that nobody has.
func NewKey() keys.Key {
	public, _, _ := ed25519.GenerateKey(nil)
	return keys.From(Must(ssh.NewPublicKey(public)))
}

// Woken reports whether a connection has been woken since it was last asked.
func Woken(c interface{ Wake() <-chan struct{} }) bool { return isReady(c.Wake()) }

// HasEnded reports whether a connection has been asked to finish.
func HasEnded(c interface{ Done() <-chan struct{} }) bool { return isReady(c.Done()) }

func isReady(signal <-chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

// Must panics at an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// ErrorOf drops a result.
func ErrorOf[T any](_ T, err error) error { return err }
