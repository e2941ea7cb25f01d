package command

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

var update = flag.Bool("update", false, "rewrite testdata/transcript.txt")

// What differs from one tour to the next.
var (
	anyCode        = regexp.MustCompile(`\w{4}(-\w{4}){3}`)
	anySuggestion  = regexp.MustCompile(`taken; \w+`)
	anyFingerprint = regexp.MustCompile(`SHA256:\S{43}`)
)

// tour takes the commands through their sentences, and gives each line with its
// outcome to visit. It needs synctest's clock.
func tour(t *testing.T, lang *i18n.Language, visit func(line string, got outcome)) {
	h := newHub(t, hub.Config{})
	run := func(v visitor, lines ...string) (last outcome) {
		v.lang = lang
		for _, line := range lines {
			last = v.run(line)
			visit(anyCode.ReplaceAllString(anyFingerprint.ReplaceAllString(line, "KEY"), "CODE"), last)
		}
		return last
	}
	ada, second, root := newcomer(t, h), newcomer(t, h), admin(t, h)
	run(guest(t, h), "help", "whoami", "", "dance", "who", "top", "runs", "matches", "bot", "play daily", "watch Zed")
	run(ada, "whoami", "register Ada", "whoami", "keys", "keys remove x", "bots", "bot", "bot --casual", "morgue", "morgue x", "save",
		"status", "status daily", "status practice", "status race", "challenge Ada", "delete-account", "link x", "replay m9",
		"top --limit 0", "top --page 0", "top x", "top --date x", "top daily --date x")
	run(second, "register Ada", "link "+codeIn(run(ada, "link").stdout))
	run(ada, "keys remove "+second.Key.Fingerprint())
	run(second, "register Bob --code "+codeIn(run(ada, "keys add").stdout))

	ada.giveUp(store.SlotRanked)
	ada.giveUp(store.SlotDaily)
	session := ada.sit()
	practice := must(session.Runs.Begin(store.SlotPractice, runs.Setup{Edition: game.FirstEdition, Kit: game.Lancer, Seed: 42}))
	run(ada, "status practice", "who")
	practice.Leave()
	if err := session.Matches.Challenge("rat", matches.Terms{}); err != nil {
		t.Fatal(err)
	}
	session.Matches.Duels().Match.Resign()
	time.Sleep(time.Minute)
	session.Close()
	run(ada, "runs", "matches", "top", "top --page 9", "top daily", "top bots", "top field", "field", "replay f9", "replay r1", "replay r1 --json", "rename Eve")

	ada.sit()
	run(root, "register Zoe", "whoami", "admin bans", "admin motd", "admin motd 1 2 3", "admin broadcast 1 2 3", "admin invite", "admin invite 1000",
		"admin link Eve", "admin strike r1", "runs Eve", "admin rename Eve Ada", "admin kick Ada", "admin ban 198.51.100.0/24 1 2 3", "admin bans",
		"admin unban 198.51.100.0/24", "delete-account Zoe")
}

func TestTranscriptIsAsReleased(t *testing.T) {
	const path = "testdata/transcript.txt"
	var text strings.Builder
	synctest.Test(t, func(t *testing.T) {
		tour(t, i18n.English, func(line string, got outcome) {
			fmt.Fprintf(&text, "$ %s\n%s", line, got.stdout)
			if got.code != exitOK {
				fmt.Fprintf(&text, "[exit %d] %s", got.code, got.stderr)
			}
		})
	})
	got := anyCode.ReplaceAllString(anyFingerprint.ReplaceAllString(text.String(), "KEY"), "CODE")
	got = anySuggestion.ReplaceAllString(got, "taken; NAME")
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want := string(must(os.ReadFile(path))); got != want {
		t.Errorf("the transcript differs:\n%s", diff.Diff(path, []byte(want), "now", []byte(got)))
	}
}
