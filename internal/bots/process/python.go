package process

import (
	_ "embed"
	"os/exec"
	"path/filepath"
	"strconv"
)

//go:embed adapter.py
var adapter string

// bootstrap takes the adapter from the environment, so that it needs no file,
// after dropping the working folder from the import path, where somebody's
// json.py could stand in for the library's. Any Python can parse it.
const bootstrap = `import os, sys; sys.path[:] = filter(None, sys.path); ` +
	`sys.version_info >= (3, 9) or sys.exit("a .py bot needs Python 3.9 or later: name one with --python"); ` +
	`exec(compile(os.environ.pop("ASHEN_ADAPTER"), "<adapter>", "exec"))`

// Python describes how to run a file that defines play(stat, storage).
type Python struct {
	Interpreter string // such as "python3"
	File        string
	Seed        uint64 // for the random module
	Remote      bool   // print tracebacks here, in place of sending them to the host
}

// Command returns the command that speaks the bot protocol for the file.
func (p Python) Command() (*exec.Cmd, error) {
	file, err := filepath.Abs(p.File)
	if err != nil {
		return nil, err
	}
	host := "local"
	if p.Remote {
		host = "remote"
	}
	cmd := exec.Command(p.Interpreter, "-B", "-c", bootstrap, file, strconv.FormatUint(p.Seed, 10), host)
	cmd.Env = append(cmd.Environ(), "ASHEN_ADAPTER="+adapter, "PYTHONUTF8=1", "PYTHONHASHSEED=0")
	return cmd, nil
}
