package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/ashen-depths/ashen-ssh/internal/dev/testenv"
)

// TestContestScripts drives match, tournament and replay through the scripts in
// testdata/contest.
func TestContestScripts(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the scripts' bots are shell commands")
	}
	t.Parallel()
	testenv.Program(t, "python3")
	bin := t.TempDir()
	if err := os.Symlink(Binary(t), filepath.Join(bin, "ashen-ssh")); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "contest"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", bin+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"windows-text": func(ts *testscript.TestScript, _ bool, args []string) {
				text := "\ufeff" + strings.ReplaceAll(ts.ReadFile(args[0]), "\n", "\r\n")
				ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o644))
			},
		},
	})
}

func TestStarterBotsPlayWholeGames(t *testing.T) {
	t.Parallel()
	testenv.Program(t, "python3")
	examples, dir := filepath.Join(testenv.Root(t), "docs", "examples"), t.TempDir()
	build := exec.Command("go", "build", "-o", dir, "./go-bot")
	build.Dir = examples
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("building the Go starter: %v\n%s", err, out)
	}
	python := filepath.Join(examples, "python-bot")
	out, err := Command(t, "tournament", "--no-log", "--json", "--games=2", "--max-time=60",
		dir, "exec:python3 "+filepath.Join(python, "bot.py"), filepath.Join(python, "play.py")).Output()
	if err != nil {
		t.Fatal(err)
	}
	var result struct {
		Standings []struct {
			Name   string
			LostBy map[string]int `json:"lost_by"`
		}
	}
	if err := json.Unmarshal(out, &result); err != nil || len(result.Standings) != 3 {
		t.Fatalf("want three standings, got %v in %s", err, out)
	}
	for _, s := range result.Standings {
		if s.LostBy["error"]+s.LostBy["time"]+s.LostBy["wall"] > 0 {
			t.Errorf("%s lost by %v", s.Name, s.LostBy)
		}
	}
}
