//go:build !windows

package term

const keyboardPath = "/dev/tty"

// enableSequences has nothing to do outside Windows.
func enableSequences() {}
