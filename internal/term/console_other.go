//go:build !windows

package term

// enableSequences has nothing to do outside Windows.
func enableSequences() {}
