package process

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/dev/testenv"
)

func TestNoDescendantOutlivesItsBot(t *testing.T) {
	testenv.Program(t, "setsid")
	const sleeper = `sh -c 'echo $$; exec sleep 60' &`
	for name, test := range map[string]struct {
		script string
		grace  time.Duration
	}{
		"killed":              {script: sleeper + "wait"},
		"exits by itself":     {script: sleeper + "read line", grace: time.Minute},
		"leaves its group":    {script: "setsid " + sleeper + "wait"},
		"clears its settings": {script: "env -i " + sleeper + "wait"},
	} {
		t.Run(name, func(t *testing.T) {
			process, err := Start(Shell(test.script), io.Discard)
			if err != nil {
				t.Fatal(err)
			}
			var pid int
			_, err = fmt.Fscan(bufio.NewReader(process), &pid)
			_ = process.Stop(test.grace)
			if err != nil {
				t.Fatal(err)
			}
			for deadline := time.Now().Add(10 * time.Second); running(pid); time.Sleep(time.Millisecond) {
				if time.Now().After(deadline) {
					t.Fatalf("process %d is still running", pid)
				}
			}
		})
	}
}

func running(pid int) bool {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	return err == nil && !strings.Contains(string(stat), ") Z ")
}

func TestLastWordsAndStatusSurviveTheExit(t *testing.T) {
	var printed strings.Builder
	process, err := Start(Shell("echo answer; echo complaint >&2; sleep 60 & exit 3"), &printed)
	if err != nil {
		t.Fatal(err)
	}
	answer, err := io.ReadAll(process)
	status := process.Stop(time.Minute)
	if err != nil || string(answer) != "answer\n" || printed.String() != "complaint\n" || fmt.Sprint(status) != "exit status 3" {
		t.Errorf("read %q, %v; printed %q; status %v", answer, err, printed.String(), status)
	}
}
