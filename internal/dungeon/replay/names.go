package replay

import (
	"github.com/ashen-depths/ashen-ssh/game"
	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// A view has English beside some of its keys. Only one of the two is stored, and
// the reader makes the other: the first version holds the English, and later
// ones the key. A key with no English beside it is plain text.

func noun(c *coder, t tag, old game.Noun, now *game.Noun, oldName string, name *string) {
	worded(c, t, old, now, oldName, name, game.Noun.Name, game.ReleasedNoun)
}

func description(c *coder, t tag, old game.Text, now *game.Text, oldWords string, words *string) {
	worded(c, t, old, now, oldWords, words, game.Text.Message, game.ReleasedText)
}

func worded[K ~string](c *coder, t tag, old K, now *K, oldWords string, words *string, say func(K) i18n.Message, keyOf func(string) K) {
	if c.version == firstVersion {
		text(c, t, oldWords, words)
		if *now = old; *words != oldWords {
			*now = keyOf(*words)
		}
		return
	}
	switch text(c, t, old, now); {
	case !c.reading:
	case *now == old:
		*words = oldWords
	default:
		if _, known := c.english[*now]; !known {
			c.english[*now] = say(*now).String()
		}
		*words = c.english[*now]
	}
}
