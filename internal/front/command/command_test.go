package command

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/alecthomas/kong"

	"github.com/ashen-depths/ashen-ssh/internal/hub"
	"github.com/ashen-depths/ashen-ssh/store"
)

func TestEveryCommandHasHelp(t *testing.T) {
	v := guest(t, newHub(t, hub.Config{}))
	list := v.prints("help")
	if v.prints("--help") != list {
		t.Error("--help differs from help")
	}
	for _, e := range commands() {
		help := v.prints(e.name+" --help", "Usage: ssh HOST "+e.name)
		if v.prints("help "+e.name) != help || !strings.Contains(list, "\n  "+e.name+" ") {
			t.Errorf("help has lost %s", e.name)
		}
	}
	for line := range strings.Lines(list) {
		if len(line) > 80 {
			t.Errorf("too long for a terminal: %q", line)
		}
	}
}

func TestMistakesGetAHelpfulMessage(t *testing.T) {
	ada := member(t, newHub(t, hub.Config{}), "Ada")
	for line, cause := range map[string]string{
		"":                    "ssh -t HOST\n",
		"play":                "ssh -t HOST play",
		"dance":               "ssh HOST help",
		"top --jsno":          "top --help",
		"top weekly":          "fastest",
		"top --limit 0":       "1 to 1000",
		"top daily --date 5":  "written like",
		"status race":         "ranked, daily or practice",
		"challenge":           "<name>",
		"challenge Nobody2":   "nobody called",
		"challenge ada":       "yourself",
		"replay 12":           "r12",
		"replay r9":           "no finished run r9",
		"replay m9":           "no finished match m9",
		"morgue":              "no finished run",
		"save":                "no practice run",
		"register Ada":        "already has an account",
		"rename 'two words'":  "spaces",
		"bots remove spiral":  "no bot called",
		"keys remove SHA256:": "at least 4",
	} {
		ada.refused(line, cause)
	}
}

func TestScreenCommandsNameTheirScreen(t *testing.T) {
	h := newHub(t, hub.Config{})
	ada, bob := member(t, h, "Ada").withTerminal(), member(t, h, "Bob")
	id := bob.giveUp(store.SlotRanked)
	for line, want := range map[string]hub.Destination{
		"":              {},
		"PLAY":          {Place: hub.ToRun, Slot: store.SlotRanked},
		"play Daily":    {Place: hub.ToRun, Slot: store.SlotDaily},
		"challenge bob": {Place: hub.ToChallenge, Name: "Bob"},
		"watch BOB":     {Place: hub.ToWatch, Name: "Bob"},
		"replay R1":     {Place: hub.ToReplay, Name: id},
	} {
		if got := ada.run(line); got.destination == nil || *got.destination != want || got.stdout+got.stderr != "" {
			t.Errorf("%q: got %+v, want %+v", line, got, want)
		}
	}
}

// verbs returns a command's subcommands.
func verbs(grammar any) []*kong.Node { return must(kong.New(grammar)).Model.Children }

func TestManualListsEveryCommandAndFlag(t *testing.T) {
	manual := strings.Split(string(must(os.ReadFile("../../../docs/commands.md"))), "\n")
	expectRow := func(name string, nodes ...*kong.Node) {
		i := slices.IndexFunc(manual, func(line string) bool {
			return strings.HasPrefix(line, "| `"+name+" ") || strings.HasPrefix(line, "| `"+name+"`")
		})
		if i < 0 {
			t.Errorf("no row for %s", name)
			return
		}
		for _, node := range nodes {
			for _, flag := range node.Flags {
				if !flag.Hidden && flag.Name != "help" && !strings.Contains(manual[i], "--"+flag.Name) {
					t.Errorf("the row for %s lacks --%s", name, flag.Name)
				}
			}
		}
	}
	for _, e := range commands() {
		root := must(kong.New(e.grammar)).Model.Node
		if len(root.Children) == 0 {
			expectRow(e.name, root)
		}
		for _, verb := range root.Children {
			expectRow(e.name+" "+verb.Name, verb)
		}
	}
}

func FuzzCommandLine(f *testing.F) {
	for _, e := range commands() {
		f.Add(e.name + " \x1b[2J")
		f.Add(fmt.Sprintf("%s --\x1b]0;x\a", e.name))
	}
	f.Add("admin broadcast a\x1b[2Jb")
	f.Add("admin motd \xc2\x9b2J")
	v := admin(f, newHub(f, hub.Config{}))
	f.Fuzz(func(t *testing.T, line string) {
		v.t = t
		got := v.runArgs(strings.Split(line, " "))
		if strings.ContainsFunc(got.stdout+got.stderr, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
			t.Errorf("control characters in %+v", got)
		}
		if (got.code == exitOK) != (got.stderr == "") && !strings.HasPrefix(strings.ToLower(line), "bot ") {
			t.Errorf("the exit code and standard error disagree: %+v", got)
		}
	})
}
