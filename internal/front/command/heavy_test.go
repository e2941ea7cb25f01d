package command

import (
	"errors"
	"io"
	"testing"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
)

func TestStalledExportHoldsNobodyUp(t *testing.T) {
	h := newHub(t, hub.Config{})
	session := member(t, h, "Ada").sit()
	client, stdout := io.Pipe()
	exited := make(chan int)
	go func() {
		_, code := Run(t.Context(), session, []string{"export"}, Env{Stdout: stdout, Stderr: io.Discard})
		exited <- code
	}()
	must(client.Read(make([]byte, 1))) // and no more

	member(t, h, "Bob").prints("export", "Bob")
	client.CloseWithError(errors.New("hung up"))
	if code := <-exited; code != exitFailure {
		t.Errorf("exit code %d", code)
	}
}
