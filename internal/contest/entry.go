// Package contest holds matches, series and round robins of paper band between
// house bots and programs on this machine.
package contest

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/arena/bot"
	"github.com/ashen-depths/ashen-ssh/internal/botproc"
	"github.com/ashen-depths/ashen-ssh/internal/botwire"
)

type kind uint8

const (
	houseBot kind = iota
	pythonFile
	programFile
	shellCommand
)

// An Entry is a player as named on the command line.
type Entry struct {
	Name   string // printable
	kind   kind
	source string // the house bot's name, the file or the command
}

// ParseEntry reads a house bot's name, FILE.py or exec:COMMAND.
func ParseEntry(text string) (Entry, error) {
	text = strings.TrimSpace(text)
	if prefix, command, ok := strings.Cut(text, ":"); ok && strings.EqualFold(prefix, "exec") {
		if command = strings.TrimSpace(command); command == "" {
			return Entry{}, errors.New("exec: needs a command, as in 'exec:./mybot'")
		}
		return Entry{Name: commandName(command), kind: shellCommand, source: command}, nil
	}
	if name := strings.ToLower(text); slices.Contains(bot.Names(), name) {
		return Entry{Name: name, kind: houseBot, source: name}, nil
	}
	if !isPython(text) {
		return Entry{}, fmt.Errorf("%q is not a player: use FILE.py, exec:COMMAND or one of %s", text, strings.Join(bot.Names(), ", "))
	}
	if _, err := os.Stat(text); err != nil {
		return Entry{}, fmt.Errorf("%q: %w", text, errors.Unwrap(err))
	}
	return pythonEntry(text), nil
}

// ParseField reads the players of a tournament: entries, and folders of them.
// Where two would have the same name, the later gets a number.
func ParseField(texts []string) ([]Entry, error) {
	var field []Entry
	for _, text := range texts {
		entry, err := ParseEntry(text)
		entries := []Entry{entry}
		if info, statErr := os.Stat(text); err != nil && statErr == nil && info.IsDir() {
			entries, err = readFolder(text)
		}
		if err != nil {
			return nil, err
		}
		field = append(field, entries...)
	}
	if len(field) < 2 {
		return nil, errors.New("a tournament needs at least two players")
	}
	taken := map[string]bool{}
	for i, entry := range field {
		for n := 2; taken[field[i].Name]; n++ {
			field[i].Name = fmt.Sprintf("%s-%d", entry.Name, n)
		}
		taken[field[i].Name] = true
	}
	return field, nil
}

// readFolder returns a folder's Python files and programs, by name. Files that
// start with . or _ are left out, which is the place for shared modules.
func readFolder(dir string) ([]Entry, error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var entries []Entry
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		switch {
		case file.IsDir() || strings.ContainsAny(file.Name()[:1], "._"):
		case isPython(path):
			entries = append(entries, pythonEntry(path))
		case isProgram(path):
			entries = append(entries, Entry{Name: stem(path), kind: programFile, source: path})
		}
	}
	if len(entries) == 0 {
		return nil, fmt.Errorf("the folder %q holds no .py file and no program", dir)
	}
	return entries, nil
}

func pythonEntry(path string) Entry { return Entry{Name: stem(path), kind: pythonFile, source: path} }

func isPython(path string) bool { return strings.EqualFold(filepath.Ext(path), ".py") }

// isProgram reports whether path can be run. Documents are passed over even so:
// a memory stick or an unpacked archive marks every file as executable.
func isProgram(path string) bool {
	if !slices.Contains([]string{"", ".exe", ".sh", ".bat", ".cmd"}, strings.ToLower(filepath.Ext(path))) {
		return false
	}
	absolute, err := filepath.Abs(path)
	if err == nil {
		_, err = exec.LookPath(absolute)
	}
	return err == nil
}

func stem(path string) string {
	return botwire.Printable(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}

// commandName shortens a command to its words without their folders.
func commandName(command string) string {
	words := strings.Fields(command)
	for i, word := range words {
		words[i] = filepath.Base(word)
	}
	return botwire.Printable(fmt.Sprintf("%.32s", strings.Join(words, " ")))
}

// command returns the program of an entry that is not a house bot. It completes
// python, which says how to run Python files, with the entry's own.
func (e Entry) command(python botproc.Python) (*exec.Cmd, error) {
	switch e.kind {
	case pythonFile:
		python.File = e.source
		return python.Command()
	case programFile:
		path, err := filepath.Abs(e.source)
		return exec.Command(path), err
	default:
		return botproc.Shell(e.source), nil
	}
}
