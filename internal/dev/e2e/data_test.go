package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/keys"
)

// onData runs a command of the host on a data folder, and expects an outcome and some words.
func onData(t *testing.T, data string, succeeds bool, words string, args ...string) {
	t.Helper()
	output, err := Command(t, append(args, "--data", data)...).CombinedOutput()
	if (err == nil) != succeeds || !strings.Contains(string(output), words) {
		t.Fatalf("%v: got %v and %q, want success %v and %q", args, err, output, succeeds, words)
	}
}

func TestLiveBackupMovesAServer(t *testing.T) {
	t.Parallel()
	old := Start(t)
	ada := old.Register(t, "Ada")
	Eventually(t, "the server is healthy", func() bool { return Command(t, "health", "--data", old.Data).Run() == nil })
	backup := filepath.Join(t.TempDir(), "backup.tar.gz")
	onData(t, old.Data, true, "checked", "backup", backup)
	onData(t, old.Data, true, "ok", "check")
	onData(t, old.Data, false, "locked", "restore", backup)
	onData(t, old.Data, false, "locked", "compact")
	onData(t, old.Data, false, "stop the server", "repair")
	piped, err := Command(t, "backup", "-", "--data", old.Data).Output()
	if err != nil {
		t.Fatal(err)
	}

	old.Kill()
	onData(t, old.Data, false, "no server", "health")
	onData(t, old.Data, true, "Compacted", "compact")
	onData(t, old.Data, true, "is kept in", "restore", backup)

	data := filepath.Join(t.TempDir(), "new")
	restore := Command(t, "restore", "-", "--data", data)
	restore.Stdin = bytes.NewReader(piped)
	if output, err := restore.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	if who := StartIn(t, data).Connect(t, ada.Key).Output("whoami"); !strings.Contains(who, "Ada") {
		t.Errorf("on the new machine: %s", who)
	}
	before, _ := os.ReadFile(filepath.Join(old.Data, keys.HostKeyFile))
	after, _ := os.ReadFile(filepath.Join(data, keys.HostKeyFile))
	if len(before) == 0 || !bytes.Equal(before, after) {
		t.Error("the host key did not move")
	}
}

func TestTruncatedDatabaseStopsTheStart(t *testing.T) {
	t.Parallel()
	server := Start(t)
	server.Register(t, "Ada")
	server.Stop()
	if err := os.Truncate(filepath.Join(server.Data, "ashen.db"), int64(3*os.Getpagesize())); err != nil {
		t.Fatal(err)
	}
	onData(t, server.Data, false, "ashen-ssh restore", "serve", "--listen", "127.0.0.1:0")
	onData(t, server.Data, false, "truncated", "check")
}

func TestRepairMendsADamagedAccount(t *testing.T) {
	t.Parallel()
	server := Start(t)
	ada := server.Register(t, "Ada")
	server.Stop()
	path := filepath.Join(server.Data, "ashen.db")
	sound, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, bytes.ReplaceAll(sound, []byte(`"name":"Ada",`), []byte(`"name":"Ada";`)), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	server = StartIn(t, server.Data)
	if result := server.Connect(t, ada.Key).Run("whoami"); !strings.Contains(result.Stderr, "ask its keeper to run ashen-ssh repair") {
		t.Errorf("Ada is given no advice: %+v", result)
	}
	if server.Stop(); !strings.Contains(server.Log(), "a record in accounts is damaged") {
		t.Errorf("the log does not say why Ada was turned away:\n%s", server.Log())
	}
	onData(t, server.Data, false, "ashen-ssh repair", "check")
	onData(t, server.Data, true, `anew as "Ada"`, "repair")
	onData(t, server.Data, true, "Nothing needed repair", "repair")
	if who := StartIn(t, server.Data).Connect(t, ada.Key).Output("whoami"); !strings.Contains(who, "You are Ada") {
		t.Errorf("after the repair: %s", who)
	}
}
