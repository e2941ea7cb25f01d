package band

import (
	"sync"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// countedTexts maps each countedKey to its text. The counts on a board are of
// turns, games and watchers, so there are a few thousand at most.
var countedTexts sync.Map

type countedKey struct {
	lang  *i18n.Language
	entry i18n.Key
	n     int
}

// counted words an entry whose only argument is N. Boards ask at every tick, so
// each text is made once for all of them.
func counted(lang *i18n.Language, entry i18n.Key, n int) string {
	text, known := countedTexts.Load(countedKey{lang, entry, n})
	if !known {
		text, _ = countedTexts.LoadOrStore(countedKey{lang, entry, n}, lang.T(entry, "N", n))
	}
	return text.(string)
}
