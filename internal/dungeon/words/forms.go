package words

import (
	"strings"

	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// forms offers an entry of the catalogue every form of a noun, as in
// {{.Actor.The}}, and looks up only the one that it takes.
type forms struct {
	lang  *i18n.Language
	noun  game.Noun
	count int
}

func (f forms) Name() string { return f.say(f.noun.Name()) }
func (f forms) A() string    { return f.say(f.noun.A()) }
func (f forms) The() string  { return f.say(f.noun.The()) }
func (f forms) Many() string { return f.say(f.noun.Many(f.count)) }

// say names a noun that the catalogue lacks by its key.
func (f forms) say(form i18n.Message) string {
	switch base := f.noun.Base(); {
	case f.noun == "":
		return f.lang.T("event.something")
	case base != "" && !f.lang.Has(i18n.Key(base)+".name"):
		return spaced(f.noun.Key())
	}
	return f.lang.Say(form)
}

// spaced makes a key readable.
func spaced(key string) string { return strings.ReplaceAll(key, "_", " ") }

// list joins one or more names.
func list(lang *i18n.Language, names []string) string {
	if len(names) == 1 {
		return names[0]
	}
	return lang.T("words.list", "First", names[0], "Rest", list(lang, names[1:]))
}
