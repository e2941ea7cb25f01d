package command

import (
	"regexp"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/ashen-depths/ashen-ssh/arena"
	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/internal/hub/matches"
	"github.com/ashen-depths/ashen-ssh/internal/hub/runs"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/internal/runkind"
	"github.com/ashen-depths/ashen-ssh/store"
)

// untranslated is what no language changes: command lines, the left column of
// the help, what was typed, keys, ids and names.
var untranslated = regexp.MustCompile(`(?m)ssh (-t )?HOST.*|^  \S.{20}|".*"|SHA256:\S+|ssh-ed25519|; [A-Z]\w+ |\b(Ada|Eve|Zoe|rat|moth|hare|ghoul|spider|wraith|knight|warden|[rmf]\d+)\b`)

func TestEverySentenceComesFromTheCatalogue(t *testing.T) {
	english := regexp.MustCompile(`[A-Za-z]+|‹`)
	synctest.Test(t, func(t *testing.T) {
		tour(t, i18n.Pseudo(), func(line string, got outcome) {
			text := untranslated.ReplaceAllString(got.stdout+got.stderr, "")
			if word := english.FindString(text); word != "" && !ForPrograms(strings.Fields(line)) {
				t.Errorf("%s: %q is not translated in\n%s%s", line, word, got.stdout, got.stderr)
			}
		})
	})
}

func TestWhatProgramsReadIsTheSameInEveryLanguage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada := member(t, newHub(t, hub.Config{}), "Ada")
		ada.giveUp(store.SlotRanked)
		must(ada.sit().Runs.Begin(store.SlotRanked, runs.Setup{}))
		abroad := ada
		abroad.lang = i18n.Pseudo()
		for _, line := range []string{
			"who --json", "runs --json", "top --json", "status --json", "export",
			"save", "top x --json", "runs Nobody --json=true", "replay m9 --cast", "bot --casual",
		} {
			if got, want := abroad.run(line), ada.run(line); got != want {
				t.Errorf("%s: got %+v, want %+v", line, got, want)
			}
		}
	})
}

func TestEveryKindOfRunThatCanBeOpenedHasItsWords(t *testing.T) {
	ada := member(t, newHub(t, hub.Config{}), "Ada")
	for _, slot := range runkind.Names[string](runkind.Kind.Solo) {
		ada.prints("status "+slot, "no "+slot+" run")
		ada.refused("status x", slot)
	}
}

func TestABotsAuthorIsToldTheOutcome(t *testing.T) {
	state := matches.State{ID: 7, Verdict: matches.PlayedOut, Played: make([]matches.Game, 2)}
	state.Sides[0].Wins, state.Sides[1].Name = 2, "rat"
	state.Played[0].Result.Reason = arena.TurnLimit
	want := func(text string) {
		t.Helper()
		if got := matchOutcome(i18n.English, state).String(); got != text {
			t.Errorf("got %q, want %q", got, text)
		}
	}
	for winner, verb := range map[int]string{0: "Beat", 1: "Lost to", matches.NoSide: "Drew with"} {
		state.Winner, state.Verdict = winner, matches.PlayedOut
		for reason := arena.TurnLimit; reason <= arena.HomeHit; reason++ {
			state.Played[1].Result.Reason = reason
			want(verb + " rat 2-0 (area, " + reason.String() + ") in m7.")
		}
		for _, state.Verdict = range []matches.Verdict{matches.Resigned, matches.Disconnected, matches.OutOfTime, matches.BotFailed} {
			want(verb + " rat by forfeit (" + string(state.Verdict) + ") in m7.")
		}
	}
	state.Winner, state.Record = 0, &store.Match{}
	state.Record.Players[0].After.Value = 1612.4
	want("Beat rat by forfeit (error) in m7. Rating: 1612.")
}
