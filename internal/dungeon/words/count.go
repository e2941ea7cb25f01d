package words

import "github.com/ashen-depths/ashen-ssh/internal/i18n"

// Number writes n in English, with its thousands set apart: "12,345".
func Number(n int) string { return i18n.English.Number(n) }

// Count writes a number in English with a regular noun: "1 turn", "2,400 turns".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Number(n) + " " + noun + "s"
}
