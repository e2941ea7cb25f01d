package control

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

const (
	socketFile = "control.sock"
	// maxAddress is the longest socket path that every system accepts.
	maxAddress = 103
)

// withAddress lends use a path to dir's socket that is short enough to bind or
// dial, however long dir is.
func withAddress[T any](dir string, use func(address string) (T, error)) (none T, err error) {
	if direct := filepath.Join(dir, socketFile); len(direct) <= maxAddress && direct[0] != '@' {
		return use(direct)
	}
	if runtime.GOOS == "linux" { // needs no writable folder, which a container may lack
		folder, err := os.Open(dir)
		if err != nil {
			return none, err
		}
		defer folder.Close()
		return use(fmt.Sprintf("/proc/self/fd/%d/%s", folder.Fd(), socketFile))
	}

	if dir, err = filepath.Abs(dir); err != nil {
		return none, err
	}
	scratch, err := os.MkdirTemp("", "ashen")
	if err != nil {
		return none, err
	}
	defer os.RemoveAll(scratch)
	link := filepath.Join(scratch, "d")
	if err := os.Symlink(dir, link); err != nil {
		return none, err
	}
	return use(filepath.Join(link, socketFile))
}
