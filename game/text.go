package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
)

// A Text is a description in no language yet: keys of the catalogue, with their
// figures. Like a [Noun], it can be compared and stored. It looks like
//
//	gear.noisy N=2;gear.resale N=45
//
// One that starts with a colon is words to be shown as they are. The zero Text says nothing.
type Text string

// text makes a Text of one entry. Its figures are pairs of a name and an int.
func text(key i18n.Key, figures ...any) Text {
	t := Text(key)
	for pair := range slices.Chunk(figures, 2) {
		t += Text(fmt.Sprintf(" %s=%d", pair...))
	}
	return t
}

// rule is the text that says what the noun does.
func (n Noun) rule(figures ...any) Text { return text(n.entry(".rule"), figures...) }

// and returns t followed by more, either of which may be empty.
func (t Text) and(more Text) Text {
	if t == "" || more == "" {
		return t + more
	}
	return t + ";" + more
}

// Message is the text, ready for a language.
func (t Text) Message() i18n.Message {
	if words, verbatim := strings.CutPrefix(string(t), ":"); verbatim {
		return i18n.Verbatim(words)
	}
	if first, rest, found := strings.Cut(string(t), ";"); found {
		return i18n.M("text.sentences", "First", Text(first).Message(), "Second", Text(rest).Message())
	}
	key, figures, _ := strings.Cut(string(t), " ")
	message := i18n.M(i18n.Key(key))
	for figure := range strings.FieldsSeq(figures) {
		name, digits, _ := strings.Cut(figure, "=")
		value, _ := strconv.Atoi(digits)
		message.Args = append(message.Args, name, value)
	}
	return message
}

// englishTexts is to the tables' texts what englishNames is to nouns.
var englishTexts sync.Map // of Text to string

func (t Text) english() string {
	words, known := englishTexts.Load(t)
	if !known {
		words = t.Message().String()
		englishTexts.Store(t, words)
	}
	return words.(string)
}
