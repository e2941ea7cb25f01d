package i18n

import (
	"regexp"
	"strings"

	"golang.org/x/text/language"
)

var placeholderOrWords = regexp.MustCompile(`{{.*?}}|[A-Za-z]+`)

// Pseudo returns English with a Cyrillic letter for each Latin one, for tests:
// a Latin word on a screen in this language did not come from the catalogue.
func Pseudo() *Language {
	disguise := func(text string) string {
		return placeholderOrWords.ReplaceAllStringFunc(text, func(part string) string {
			if strings.HasPrefix(part, "{{") {
				return part
			}
			return strings.Map(func(letter rune) rune { return letter - 'A' + 'А' }, part)
		})
	}
	messages := readCatalogue(language.English)
	for _, m := range messages {
		m.One, m.Other = disguise(m.One), disguise(m.Other)
	}
	return newLanguage(language.English, messages)
}
