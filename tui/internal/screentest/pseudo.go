package screentest

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// latinWord leaves out single letters, which are keys and glyphs.
var latinWord = regexp.MustCompile(`[A-Za-z]{2,}`)

// keyNames are the same in every language.
var keyNames = strings.Fields("enter esc tab space shift ctrl home end pgup pgdn pgdown backspace")

// CheckTranslated fails the test if a screen in i18n.Pseudo has a Latin word that
// is neither a key's name nor part of own, the players' own text. It also fails
// at a key or an argument that the catalogue lacks.
func CheckTranslated(t testing.TB, screen string, own ...string) {
	t.Helper()
	allowed := strings.ToLower(strings.Join(own, " "))
	untranslated := slices.DeleteFunc(latinWord.FindAllString(screen, -1), func(word string) bool {
		word = strings.ToLower(word)
		return slices.Contains(keyNames, word) || slices.Contains(latinWord.FindAllString(allowed, -1), word)
	})
	if len(untranslated) > 0 {
		t.Errorf("%q did not come from the catalogue:\n%s", untranslated, screen)
	}
}

// SeesTranslated is [CheckTranslated] for the screen of a visitor whose Lang is i18n.Pseudo.
func (v *Visitor) SeesTranslated(own ...string) {
	v.t.Helper()
	CheckTranslated(v.t, v.Sees(), own...)
}
