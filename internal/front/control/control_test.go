package control

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/store"
)

func TestCommandsWorkWithAndWithoutAServer(t *testing.T) {
	for name, folder := range map[string]string{"short": "d", "long": strings.Repeat("deep ", 40) + "data"} {
		t.Run(name, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), folder)
			st, err := store.Open(dir, store.Options{})
			if err != nil {
				t.Fatal(err)
			}
			defer st.Close()
			if _, _, err := st.CreateGuest(""); err != nil {
				t.Fatal(err)
			}
			// A killed server leaves its socket behind.
			if err := os.WriteFile(filepath.Join(dir, socketFile), nil, 0o600); err != nil {
				t.Fatal(err)
			}

			ctx, stop := context.WithCancel(t.Context())
			defer stop()
			served := make(chan error, 1)
			go func() { served <- Serve(ctx, st, slog.New(slog.DiscardHandler)) }()
			for Health(ctx, dir) != nil && len(served) == 0 {
				runtime.Gosched()
			}
			expectOneAccount(t, dir)

			st.Close()
			if err := Health(ctx, dir); err == nil || err.Error() != store.ErrClosed.Error() {
				t.Errorf("health with a failing store: %v", err)
			}
			stop()
			if err := <-served; err != nil {
				t.Fatal(err)
			}
			if err := Health(t.Context(), dir); !errors.Is(err, errNoServer) {
				t.Errorf("health with no server: %v", err)
			}
			expectOneAccount(t, dir)
		})
	}
}

func expectOneAccount(t *testing.T, dir string) {
	t.Helper()
	if report, err := Check(t.Context(), dir); err != nil || report.Accounts != 1 {
		t.Errorf("check: %+v, %v", report, err)
	}
	if report, err := Backup(t.Context(), dir, filepath.Join(t.TempDir(), "backup")); err != nil || report.Accounts != 1 {
		t.Errorf("backup: %+v, %v", report, err)
	}
	var stream bytes.Buffer
	streamed, streamErr := Stream(t.Context(), dir, &stream)
	restored, _, err := store.Restore(t.TempDir(), &stream)
	if err := errors.Join(streamErr, err); err != nil || streamed.Accounts != 1 || restored.Accounts != 1 {
		t.Errorf("stream: %+v restored as %+v, %v", streamed, restored, err)
	}
}

func TestMistypedFolderIsNotCreated(t *testing.T) {
	parent := t.TempDir()
	_, err := Backup(t.Context(), filepath.Join(parent, "typo"), filepath.Join(parent, "backup"))
	if left, _ := os.ReadDir(parent); err == nil || !strings.Contains(err.Error(), "no database") || len(left) > 0 {
		t.Errorf("got %v, leaving %v", err, left)
	}
}

func TestCheckAndBackupNameASaveThatTheRulesCannotResume(t *testing.T) {
	dir := t.TempDir()
	st, err := store.Open(dir, store.Options{NoSync: true})
	if err != nil {
		t.Fatal(err)
	}
	guest, _, guestErr := st.CreateGuest("")
	_, runErr := st.StartRun(store.RunInfo{Account: guest.ID, Slot: store.SlotRanked}, store.Progress{}, []byte(`{"version":1}`))
	if err := errors.Join(guestErr, runErr, st.Close()); err != nil {
		t.Fatal(err)
	}
	expect := func(report store.Report, err error) {
		t.Helper()
		if err != nil || len(report.Problems) != 1 || !strings.Contains(report.Problems[0], guest.Name) {
			t.Errorf("found %q, %v", report.Problems, err)
		}
	}
	expect(Check(t.Context(), dir))
	expect(Backup(t.Context(), dir, filepath.Join(t.TempDir(), "backup")))
	expect(Stream(t.Context(), dir, io.Discard))

	if repairs, err := Repair(dir); err != nil || repairs.Report.SetAside != 1 || len(repairs.Report.Problems) > 0 {
		t.Errorf("repair: %+v, %v", repairs, err)
	}
}
