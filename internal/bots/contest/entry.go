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
	"github.com/ashen-depths/ashen-ssh/internal/bots/process"
	"github.com/ashen-depths/ashen-ssh/internal/bots/wire"
)

type kind uint8

const (
	houseBot kind = iota
	pythonFile
	programFile
	shellCommand
	steeredPlayer
)

// An Entry is a player as named on the command line.
type Entry struct {
	Name   string // printable
	kind   kind
	source string // the house bot's name, the file or the command
	steer  Steerer
}

// ParseEntry reads a house bot's name, FILE.py, a program's path or exec:COMMAND.
func ParseEntry(text string) (Entry, error) {
	text = strings.TrimSpace(text)
	if prefix, command, ok := strings.Cut(text, ":"); ok && strings.EqualFold(prefix, "exec") {
		if command = strings.TrimSpace(command); command == "" {
			return Entry{}, errors.New("exec: needs a command, as in 'exec:./mybot'")
		}
		return Entry{Name: commandName(command), kind: shellCommand, source: command}, nil
	}
	if name := strings.ToLower(text); slices.Contains(bot.Names(), name) && !shadowsHouseBot(text) {
		return Entry{Name: name, kind: houseBot, source: name}, nil
	}
	entry, ok := fileEntry(text)
	if !ok {
		return Entry{}, fmt.Errorf("%q is not a player: use FILE.py, exec:COMMAND or one of %s", text, strings.Join(bot.Names(), ", "))
	}
	if _, err := os.Stat(text); err != nil {
		return Entry{}, fmt.Errorf("%q: %w", text, errors.Unwrap(err))
	}
	return entry, nil
}

// shadowsHouseBot reports whether a house bot's name means a program or a folder of
// bots in the working folder. The first release took these four for its bots, and
// any other name for a path, and scripts rely on both.
func shadowsHouseBot(text string) bool {
	if slices.Contains([]string{"rat", "ghoul", "wraith", "warden"}, strings.ToLower(text)) {
		return false
	}
	_, _, err := readFolder(text)
	return err == nil || isProgram(text)
}

// ParseField reads the players of a tournament: entries, and folders of them.
// Where two would have the same name, the later gets a number. It also returns
// the paths that it passed over in the folders, any of which may be someone's work.
func ParseField(texts []string) (field []Entry, passedOver []string, err error) {
	for _, text := range texts {
		entry, err := ParseEntry(text)
		entries, others := []Entry{entry}, []string(nil)
		if info, statErr := os.Stat(text); err != nil && statErr == nil && info.IsDir() {
			entries, others, err = readFolder(text)
		}
		if err != nil {
			return nil, nil, err
		}
		field, passedOver = append(field, entries...), append(passedOver, others...)
	}
	if len(field) < 2 {
		return nil, nil, errors.New("a tournament needs at least two players")
	}
	taken := map[string]bool{}
	for i, entry := range field {
		for n := 2; taken[field[i].Name]; n++ {
			field[i].Name = fmt.Sprintf("%s-%d", entry.Name, n)
		}
		taken[field[i].Name] = true
	}
	return field, passedOver, nil
}

// readFolder returns a folder's Python files and programs by name, and the paths
// of the rest. Names that start with . or _ are in neither: shared modules go there.
func readFolder(dir string) (entries []Entry, others []string, err error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, err
	}
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		switch entry, ok := fileEntry(path); {
		case strings.ContainsAny(file.Name()[:1], "._"):
		case ok && !file.IsDir():
			entries = append(entries, entry)
		default:
			others = append(others, wire.Printable(path))
		}
	}
	if len(entries) == 0 {
		return nil, nil, fmt.Errorf("the folder %q holds no .py file and no program; for the folders within it, use %s", dir, filepath.Join(dir, "*"))
	}
	return entries, others, nil
}

// fileEntry returns the entry for a path, if it is that of a Python file or a program.
func fileEntry(path string) (Entry, bool) {
	entry := Entry{Name: stem(path), kind: pythonFile, source: path}
	if strings.EqualFold(filepath.Ext(path), ".py") {
		return entry, true
	}
	entry.kind = programFile
	return entry, isProgram(path)
}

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
	return wire.Printable(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}

// commandName shortens a command to its words without their folders.
func commandName(command string) string {
	words := strings.Fields(command)
	for i, word := range words {
		words[i] = filepath.Base(word)
	}
	return wire.Printable(fmt.Sprintf("%.32s", strings.Join(words, " ")))
}

// command returns the program of an entry that is not a house bot. It completes
// python, which says how to run Python files, with the entry's own.
func (e Entry) command(python process.Python) (*exec.Cmd, error) {
	switch e.kind {
	case pythonFile:
		python.File = e.source
		return python.Command()
	case programFile:
		path, err := filepath.Abs(e.source)
		return exec.Command(path), err
	default:
		return process.Shell(e.source), nil
	}
}
