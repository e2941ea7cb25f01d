package words

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ashen-depths/ashen-ssh/game"
)

// the names a creature or thing that the player knows of.
func the(name string) string {
	switch {
	case name == "":
		return "something"
	case name == game.You, strings.HasPrefix(name, "the "), strings.HasPrefix(name, "The "):
		return name
	}
	return "the " + name
}

// a names one of a kind. Proper names take "the", and armour no article.
func a(name string) string {
	first, _ := utf8.DecodeRuneInString(name)
	switch {
	case name == "", unicode.IsUpper(first), strings.HasPrefix(name, "ghost of "):
		return the(name)
	case uncounted(name):
		return name
	case strings.ContainsRune("aeiou", first):
		return "an " + name
	}
	return "a " + name
}

func uncounted(name string) bool {
	return strings.Contains(name, "armour") || strings.Contains(name, "mail") || name == "gold" ||
		strings.HasSuffix(name, "s") && !strings.HasSuffix(name, "ss") && !strings.Contains(name, " of ")
}

// plural turns "scroll of fire" into "scrolls of fire".
func plural(name string) string {
	if uncounted(name) {
		return name
	}
	if noun, rest, found := strings.Cut(name, " of "); found {
		return withS(noun) + " of " + rest
	}
	if stem, found := strings.CutSuffix(name, "knife"); found {
		return stem + "knives"
	}
	return withS(name)
}

// withS makes a regular plural, or the third person of a regular verb.
func withS(word string) string {
	if strings.HasSuffix(word, "sh") || strings.HasSuffix(word, "ch") || strings.HasSuffix(word, "ss") {
		return word + "es"
	}
	return word + "s"
}

// does starts a sentence: "You hit", "The ghoul hits".
func does(subject, verb string) string {
	if subject == game.You {
		return "You " + verb
	}
	return capital(the(subject)) + " " + withS(verb)
}

// is starts a sentence: "You are", "The ghoul is".
func is(subject string) string {
	if subject == game.You {
		return "You are"
	}
	return capital(the(subject)) + " is"
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 || unicode.IsUpper(first) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Number writes n with its thousands set apart: "12,345".
func Number(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count writes a number with its noun: "1 turn", "2,400 turns".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Number(n) + " " + plural(noun)
}
