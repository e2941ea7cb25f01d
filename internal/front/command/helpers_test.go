package command

import (
	"crypto/ed25519"
	"encoding/json"
	"fmt"
	"io"
	"net/netip"
	"strings"
	"testing"

	"github.com/anmitsu/go-shlex"
	"golang.org/x/crypto/ssh"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/keys"
	"github.com/ashen-depths/ashen-ssh/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// world is a hub, and the store behind it.
type world struct {
	*hub.Hub
	store *store.Store
}

func newHub(t testing.TB, config hub.Config) *world { return openHub(t, t.TempDir(), config) }

func openHub(t testing.TB, dir string, config hub.Config) *world {
	records := must(store.Open(dir, store.Options{NoSync: true}))
	h := must(hub.New(records, config))
	t.Cleanup(func() {
		_ = h.Shutdown()
		records.Close()
	})
	return &world{h, records}
}

// visitor runs each command in a session of its own, as ssh does.
type visitor struct {
	hub.Visitor
	t        testing.TB
	hub      *world
	terminal bool
	lang     *i18n.Language
}

func guest(t testing.TB, h *world) visitor {
	return visitor{Visitor: hub.Visitor{Addr: netip.MustParseAddr("192.0.2.1")}, t: t, hub: h}
}

func newcomer(t testing.TB, h *world) visitor {
	v := guest(t, h)
	public, _, _ := ed25519.GenerateKey(nil)
	v.Key = keys.From(must(ssh.NewPublicKey(public)))
	return v
}

func member(t testing.TB, h *world, name string) visitor {
	v := newcomer(t, h)
	v.prints("register "+name, "Welcome, "+name)
	return v
}

func admin(t testing.TB, h *world) visitor {
	v := newcomer(t, h)
	v.Admin = true
	return v
}

func (v visitor) withTerminal() visitor {
	v.terminal = true
	return v
}

// sit opens a session that stays, and shows in the lobby.
func (v visitor) sit() *hub.Session {
	session := must(v.hub.Connect(v.Visitor))
	session.Appear()
	v.t.Cleanup(session.Close)
	return session
}

// giveUp plays a run for a turn, and returns its id.
func (v visitor) giveUp(slot store.Slot) string {
	session := v.sit()
	defer session.Close()
	run := must(session.Runs.Begin(slot, runs.Setup{Seed: 7}))
	for _, action := range []game.Action{game.Wait(), game.Abandon()} {
		if err := run.Apply(action); err != nil {
			v.t.Fatal(err)
		}
	}
	return must(v.hub.store.RunsOf(session.Account.Identity().ID, store.Page{Limit: 1}))[0].ID.String()
}

type outcome struct {
	stdout, stderr string
	code           int
	destination    *hub.Destination
}

func (v visitor) run(line string) outcome { return v.runArgs(must(shlex.Split(line, true))) }

func (v visitor) runArgs(args []string) outcome {
	session, err := v.hub.Connect(v.Visitor)
	if err != nil {
		return outcome{stderr: err.Error(), code: exitFailure}
	}
	defer session.Close()
	var stdout, stderr strings.Builder
	destination, code := Run(v.t.Context(), session, args, Env{
		Stdin: strings.NewReader(""), Stdout: &stdout, Stderr: &stderr, Terminal: v.terminal, Lang: v.lang,
		WriteCast: func(w io.Writer, _ *hub.Session, id string) error {
			_, err := fmt.Fprint(w, "cast of ", id)
			return err
		},
	})
	return outcome{stdout.String(), stderr.String(), code, destination}
}

// prints expects success with all of the texts in the output, which it returns.
func (v visitor) prints(line string, texts ...string) string {
	v.t.Helper()
	got := v.run(line)
	if got.code != exitOK || got.stderr != "" || got.destination != nil {
		v.t.Fatalf("%s: got %+v", line, got)
	}
	for _, text := range texts {
		if !strings.Contains(got.stdout, text) {
			v.t.Errorf("%s: no %q in\n%s", line, text, got.stdout)
		}
	}
	return got.stdout
}

func (v visitor) refused(line, cause string) {
	v.t.Helper()
	if got := v.run(line); got.code == exitOK || got.stdout != "" || got.destination != nil || !strings.Contains(got.stderr, cause) {
		v.t.Errorf("%s: got %+v, want a refusal with %q", line, got, cause)
	}
}

// decodes expects JSON that holds at least what want does, with lists of the same length.
func (v visitor) decodes(line, want string) {
	v.t.Helper()
	var wanted, got any
	output := v.prints(line)
	if err := json.Unmarshal([]byte(want), &wanted); err != nil {
		v.t.Fatal(err)
	}
	if err := json.Unmarshal([]byte(output), &got); err != nil || !holds(got, wanted) {
		v.t.Errorf("%s: got %s, want %s", line, output, want)
	}
}

func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for name, value := range want {
			if field, present := object[name]; !present || !holds(field, value) {
				return false
			}
		}
		return object != nil
	case []any:
		list, isList := got.([]any)
		if !isList || len(list) != len(want) {
			return false
		}
		for i := range want {
			if !holds(list[i], want[i]) {
				return false
			}
		}
		return true
	default:
		return got == want
	}
}

func codeIn(text string) string { return anyCode.FindString(text) }

func ended(s *hub.Session) bool { return !s.Reason().IsZero() }
