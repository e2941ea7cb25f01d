// Package names says what a player may be called, and when two names are too
// alike to belong to different players.
package names

import (
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// The length of a name, in characters.
const (
	MinLength = 2
	MaxLength = 16
)

const guestPrefix = "guest"

// reserved are the house bots, and names that would seem to speak for the server.
var reserved = []string{
	"rat", "ghoul", "wraith", "warden",
	"admin", "administrator", "moderator", "operator", "root", "server", "system", "ashen",
	"you", "nobody", "anyone", "departed",
}

// Check returns nil if a player may take name, or else a refusal to show them.
func Check(name string) error {
	if err := CheckForm(name); err != nil {
		return err
	}
	skeleton := Skeleton(name)
	if strings.HasPrefix(skeleton, Skeleton(guestPrefix)) {
		return i18n.Error("names.guest")
	}
	if slices.ContainsFunc(reserved, func(word string) bool { return Skeleton(word) == skeleton }) {
		return i18n.Error("names.reserved", "Name", name)
	}
	return nil
}

// CheckForm is Check without the reserved names.
func CheckForm(name string) error {
	switch {
	case strings.Contains(name, " "):
		return i18n.Error("names.spaces")
	case strings.ContainsFunc(name, func(r rune) bool { return !Allowed(r) }):
		return i18n.Error("names.characters")
	case len(name) < MinLength:
		return i18n.Error("names.too_short", "N", MinLength)
	case len(name) > MaxLength:
		return i18n.Error("names.too_long", "N", MaxLength)
	case !isLetter(rune(name[0])):
		return i18n.Error("names.first_letter")
	}
	return nil
}

// Allowed reports whether r may appear in a name.
func Allowed(r rune) bool {
	return isLetter(r) || '0' <= r && r <= '9' || r == '-' || r == '_'
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }

var (
	alikeCharacters = strings.NewReplacer("-", "", "_", "", "0", "o", "1", "l", "i", "l")
	// Wide letters are spelled out, since joining pairs would be ambiguous in "vvv".
	alikePairs = strings.NewReplacer("m", "rn", "w", "vv")
)

// Skeleton returns a form that is equal for names that differ only by case,
// separators or look-alikes: "Bill", "bi11" and "B_ILL" share one. Skeletons are
// stored, so changing this function takes a migration.
func Skeleton(name string) string {
	return alikePairs.Replace(alikeCharacters.Replace(strings.ToLower(strings.TrimSpace(name))))
}
