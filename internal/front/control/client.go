package control

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/store"
)

const healthTimeout = 5 * time.Second

var errNoServer = errors.New("no server is running")

// Health returns nil if a server is running on dir and can save.
func Health(ctx context.Context, dir string) error {
	ctx, cancel := context.WithTimeout(ctx, healthTimeout)
	defer cancel()
	return get(ctx, dir, healthPath, io.Discard)
}

// Check examines dir's database, through its server if one is running.
func Check(ctx context.Context, dir string) (report store.Report, err error) {
	var reply bytes.Buffer
	if err := get(ctx, dir, checkPath, &reply); errors.Is(err, errNoServer) {
		return store.Check(dir, runs.CheckSave)
	} else if err != nil {
		return report, err
	}
	err = json.Unmarshal(reply.Bytes(), &report)
	return report, err
}

// Backup writes a checked backup of dir to path, through its server if one is running.
func Backup(ctx context.Context, dir, path string) (store.Report, error) {
	return store.SaveTestedBackup(ctx, path, func(w io.Writer) error {
		if err := get(ctx, dir, backupPath, w); !errors.Is(err, errNoServer) {
			return err
		}
		return store.WriteBackup(dir, w)
	}, runs.CheckSave)
}

// Stream checks dir's database and writes a backup of it to w, through its server if one is running.
func Stream(ctx context.Context, dir string, w io.Writer) (report store.Report, err error) {
	header := http.Header{}
	if err = fetch(ctx, dir, streamPath, header, w); errors.Is(err, errNoServer) {
		err = store.StreamBackup(ctx, dir, func(checked store.Report) io.Writer {
			report = checked
			return w
		}, runs.CheckSave)
	} else if err == nil {
		err = json.NewDecoder(base64.NewDecoder(base64.StdEncoding, strings.NewReader(header.Get(reportHeader)))).Decode(&report)
	}
	return report, err
}

// Repair mends the database of dir, on which no server may be running.
func Repair(dir string) (store.Repairs, error) { return store.Repair(dir, runs.CheckSave) }

func get(ctx context.Context, dir, path string, w io.Writer) error {
	return fetch(ctx, dir, path, http.Header{}, w)
}

// fetch copies the server's reply to header and w.
func fetch(ctx context.Context, dir, path string, header http.Header, w io.Writer) error {
	conn, err := withAddress(dir, func(address string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", address)
	})
	if errors.Is(err, fs.ErrPermission) {
		return fmt.Errorf("not allowed into %s: run this as the server's user", dir)
	} else if err != nil {
		return fmt.Errorf("%w on the data folder %s", errNoServer, dir)
	}
	defer conn.Close()

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "http://control"+path, nil)
	if err != nil {
		return err
	}
	transport := &http.Transport{
		DialContext:       func(context.Context, string, string) (net.Conn, error) { return conn, nil },
		DisableKeepAlives: true,
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return fmt.Errorf("the server does not answer: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the server answered %s: if it is an older release, restart it, or use its own binary", response.Status)
	}
	maps.Copy(header, response.Header)
	if _, err := io.Copy(w, response.Body); err != nil {
		return err
	}
	if failure := response.Trailer.Get(errorTrailer); failure != "" {
		return errors.New(failure)
	}
	return nil
}
