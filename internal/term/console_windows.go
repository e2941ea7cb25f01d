package term

import "golang.org/x/sys/windows"

const keyboardPath = "CONIN$"

// enableSequences makes the console act on control sequences, not print them.
func enableSequences() {
	var mode uint32
	if windows.GetConsoleMode(windows.Stdout, &mode) == nil {
		_ = windows.SetConsoleMode(windows.Stdout, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	}
}
