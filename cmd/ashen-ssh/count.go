package main

import "github.com/ashen-depths/ashen-ssh/internal/i18n"

// count writes a number with a regular noun, for the host's commands, which are
// in English: "1 game", "2,400 moves".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return i18n.English.Number(n) + " " + noun + "s"
}
