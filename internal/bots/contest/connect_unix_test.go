//go:build unix

package contest

import (
	"io"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const seating = `read hello; echo '{"type":"receipt","name":"ada/bot"}'; `

// connectThrough joins a bot that prints what it is told to shell scripts, one for each dial.
func connectThrough(t *testing.T, hello string, links ...string) (told []string, dials int, err error) {
	t.Helper()
	err = Connection{
		Entry:   Entry{Name: "bot", kind: shellCommand, source: "echo '" + hello + "'; cat >&2"},
		Log:     io.Discard,
		OnPrint: func(line string) { told = append(told, line) },
		Dial: func(uint) *exec.Cmd {
			if dials++; dials > len(links) {
				t.Fatal("it dialled too often")
			}
			return exec.Command("sh", "-c", links[dials-1])
		},
	}.Run(t.Context())
	return told, dials, err
}

func TestOnlyABotThatAsksIsGivenTheReceipt(t *testing.T) {
	for hello, want := range map[string][]string{
		`{"protocol": 1}`:                  nil,
		`{"protocol": 1, "receipt": true}`: {`{"type":"receipt","name":"ada/bot"}`},
	} {
		if told, _, err := connectThrough(t, hello, seating); err != nil || !slices.Equal(told, want) {
			t.Errorf("after %s it was told %q, with %v", hello, told, err)
		}
	}
}

func TestABotsOwnErrorIsNotTakenForAFailedLogin(t *testing.T) {
	const dropped = seating + `echo "The bot gives up: Permission denied (os error 13)" >&2; exit 255`
	const lockedOut = `echo "ada@host: Permission denied (publickey)." >&2; exit 255`
	if _, dials, err := connectThrough(t, `{"protocol": 1}`, dropped, lockedOut); dials != 2 || err == nil {
		t.Errorf("it ended after %d dials with %v", dials, err)
	}
}

func TestAnEndlessLineFromTheServerEndsTheConnection(t *testing.T) {
	_, _, err := connectThrough(t, `{"protocol": 1}`, seating+"exec head -c 8000000 /dev/zero")
	if err == nil || !strings.Contains(err.Error(), "over 4 MiB") {
		t.Errorf("it ended with %v", err)
	}
}
