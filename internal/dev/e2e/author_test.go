package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/ashen-depths/ashen-ssh/internal/dev/testenv"
)

func TestAnAuthorPlaysTheirBotAndReplaysTheGame(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "python3")
	dir := t.TempDir()
	bot := "def play(stat, storage):\n    print('thinking aloud')\n    return storage['plan']\n"
	check(t, os.WriteFile(filepath.Join(dir, "mine.py"), []byte(bot), 0o600))

	window := inTmux(t, fmt.Sprintf("cd %s && %s match human mine.py --log", dir, Binary(t)))
	window.waitFor("You win the game")
	window.waitFor("KeyError: 'plan'")
	window.quit()
	window.waitFor("Wrote human-VS-mine.json")

	// The keys still come from the terminal when the record comes through a pipe.
	window = inTmux(t, fmt.Sprintf("cat %s/human-VS-mine.json | %s replay -", dir, Binary(t)))
	window.waitFor("thinking aloud")
	window.tmux("send-keys", "Left")
	window.waitFor("0/1")
	window.quit()
	window.waitFor("human wins on move 1")
}
