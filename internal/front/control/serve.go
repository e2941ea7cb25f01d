// Package control lets commands on the host reach a running server, which has
// the database locked. It speaks HTTP on a Unix socket in the data folder, so
// whoever may read the data may use it, and nobody else.
package control

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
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
	streamPath = "/v1/checked-backup"
	// reportHeader carries the JSON of the check that came before a checked backup.
	reportHeader = "Ashen-Report"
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
	handle := func(path string, reply func(context.Context, http.ResponseWriter) error) {
		mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Trailer", errorTrailer)
			if err := reply(r.Context(), w); err != nil {
				_, _ = w.Write(nil) // sends the header, if nothing has yet
				log.Error("control request failed", "path", path, "error", err)
				w.Header().Set(errorTrailer, err.Error())
			}
		})
	}
	handle(healthPath, func(context.Context, http.ResponseWriter) error { return st.Health() })
	handle(backupPath, func(_ context.Context, w http.ResponseWriter) error { return st.WriteBackup(w) })
	handle(streamPath, func(ctx context.Context, w http.ResponseWriter) error {
		return st.StreamBackup(ctx, func(report store.Report) io.Writer {
			text, _ := json.Marshal(report) // plain fields always encode
			w.Header().Set(reportHeader, base64.StdEncoding.EncodeToString(text))
			return w
		}, runs.CheckSave)
	})
	handle(checkPath, func(_ context.Context, w http.ResponseWriter) error {
		report, err := st.Check(runs.CheckSave)
		if err != nil {
			return err
		}
		return json.NewEncoder(w).Encode(report)
	})
	return mux
}
