// Package control lets commands on the host reach a running server, which has
// the database locked. It speaks HTTP on a Unix socket in the data folder, so
// whoever may read the data may use it, and nobody else.
package control

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	healthPath = "/v1/health"
	checkPath  = "/v1/check"
	backupPath = "/v1/backup"
	// errorTrailer says why a reply failed, which may not be known until its body is under way.
	errorTrailer = "Ashen-Error"
)

// Serve answers for st until ctx ends.
func Serve(ctx context.Context, st *store.Store, log *slog.Logger) error {
	// Holding the store proves that a socket already there is a dead server's.
	socket := filepath.Join(st.Dir(), socketFile)
	os.Remove(socket)
	listener, err := withAddress(st.Dir(), listen)
	if err != nil {
		return fmt.Errorf("control socket: %w", err)
	}
	defer os.Remove(socket)
	if err := os.Chmod(socket, 0o600); err != nil {
		return errors.Join(fmt.Errorf("control socket: %w", err), listener.Close())
	}

	server := &http.Server{Handler: routes(st, log), ReadHeaderTimeout: 5 * time.Second}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return fmt.Errorf("control socket: %w", err)
	}
	return nil
}

func listen(address string) (net.Listener, error) {
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: address, Net: "unix"})
	if err != nil {
		return nil, err
	}
	listener.SetUnlinkOnClose(false) // by then address may no longer lead to the socket
	return listener, nil
}

func routes(st *store.Store, log *slog.Logger) http.Handler {
	mux := http.NewServeMux()
	handle := func(path string, reply func(http.ResponseWriter) error) {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Trailer", errorTrailer)
			w.WriteHeader(http.StatusOK)
			if err := reply(w); err != nil {
				log.Error("control request failed", "path", path, "error", err)
				w.Header().Set(errorTrailer, err.Error())
			}
		})
	}
	handle(healthPath, func(http.ResponseWriter) error { return st.Health() })
	handle(backupPath, func(w http.ResponseWriter) error { return st.WriteBackup(w) })
	handle(checkPath, func(w http.ResponseWriter) error {
		report, err := st.Check(runs.CheckSave)
		if err != nil {
			return err
		}
		return json.NewEncoder(w).Encode(report)
	})
	return mux
}
