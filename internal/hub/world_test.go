package hub

import (
	"crypto/ed25519"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

// world is a hub over a real store, on a fake clock.
type world struct {
	*Hub
	t *testing.T
}

func inWorld(t *testing.T, config Config, test func(w *world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(openWorld(t, t.TempDir(), store.Options{}, config)) })
}

func openWorld(t *testing.T, dir string, options store.Options, config Config) *world {
	t.Helper()
	options.NoSync = true
	records := must(store.Open(dir, options))
	w := &world{must(New(records, config)), t}
	t.Cleanup(w.stop)
	return w
}

func (w *world) stop() {
	_ = w.Shutdown()
	_ = w.store.Close()
}

// restart stops the hub in good order, and opens another on its data.
func (w *world) restart() *world {
	w.stop()
	return openWorld(w.t, w.store.Dir(), store.Options{}, w.config)
}

// pass lets time go by, and everything that it sets off finish.
func (w *world) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (w *world) connect(key keys.Key) *Session {
	s := must(w.Connect(Visitor{Key: key, Addr: netip.MustParseAddr("192.0.2.1")}))
	s.Appear()
	return s
}

func (w *world) guest() *Session { return w.connect(keys.Key{}) }

func (w *world) member(name string) *Session {
	w.t.Helper()
	s := w.connect(newKey())
	w.check(s.Register(name))
	return s
}

// again opens another session with the same key.
func (w *world) again(s *Session) *Session { return w.connect(s.visitor.Key) }

func (w *world) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) wait(run *Run, turns int) {
	w.t.Helper()
	for range turns {
		w.check(run.Apply(game.Wait()))
	}
}

func newKey() keys.Key {
	public, _, _ := ed25519.GenerateKey(nil)
	return keys.From(must(ssh.NewPublicKey(public)))
}

// woken reports whether the session has been woken since it was last asked.
func woken(s *Session) bool {
	select {
	case <-s.Wake():
		return true
	default:
		return false
	}
}

func hasEnded(s *Session) bool {
	select {
	case <-s.Done():
		return true
	default:
		return false
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// errorOf drops a result.
func errorOf[T any](_ T, err error) error { return err }
