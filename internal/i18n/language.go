// Package i18n holds every sentence that a player reads, in one catalogue.
// Logic passes keys and a [Message] or two about; a [Language] makes the words,
// at the screen.
//
// The catalogue is the TOML files of the folder catalogue, in go-i18n's format.
// The language is the last part of a file's name, as in home.en.toml.
package i18n

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/BurntSushi/toml"
	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed catalogue/*.toml
var catalogue embed.FS

// English is the language of logs, of commands' errors and of released fields.
var English = newLanguage(language.English, readCatalogue(language.English))

// A Language turns keys into words. It is safe for concurrent use.
type Language struct {
	localizer *goi18n.Localizer
	numbers   *message.Printer
	messages  map[Key]*goi18n.Message
	labels    map[Key]string // those that take no argument, since a lookup costs microseconds
}

// strict makes a missing argument an error, where go-i18n would print "<no value>".
var strict = &template.TextParser{Option: "missingkey=error"}

// readCatalogue panics at a malformed file, which no build with a passing test has.
func readCatalogue(tag language.Tag) (messages []*goi18n.Message) {
	paths, _ := fs.Glob(catalogue, "catalogue/*."+tag.String()+".toml")
	for _, path := range paths {
		text, _ := catalogue.ReadFile(path)
		file, err := goi18n.ParseMessageFileBytes(text, path, map[string]goi18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			panic(fmt.Errorf("%s: %w", path, err))
		}
		messages = append(messages, file.Messages...)
	}
	return messages
}

func newLanguage(tag language.Tag, messages []*goi18n.Message) *Language {
	bundle := goi18n.NewBundle(tag)
	bundle.MustAddMessages(tag, messages...)
	l := &Language{goi18n.NewLocalizer(bundle, tag.String()), message.NewPrinter(tag), map[Key]*goi18n.Message{}, map[Key]string{}}
	for _, m := range messages {
		l.messages[Key(m.ID)] = m
		if !strings.Contains(m.Other, "{{") {
			l.labels[Key(m.ID)] = cmp.Or(m.One, m.Other)
		}
	}
	return l
}

// T returns the text of a key. Its arguments are pairs of a name and a value:
//
//	lang.T("board.own_rank", "Rank", 3, "Name", "Ada")
//
// The int named "N" chooses the plural form; without one it is the singular.
// Ints are written as by [Language.Number], and a [Key], a [Message] or an error
// in this language. If the key or an argument is missing, T returns the key in
// ‹angle quotes›, which tests look for.
func (l *Language) T(key Key, args ...any) string {
	if label, ok := l.labels[key]; ok && len(args) == 0 {
		return label
	}
	config := goi18n.LocalizeConfig{MessageID: string(key), TemplateParser: strict}
	data := make(map[string]any, len(args)/2)
	for i := 0; i+1 < len(args); i += 2 {
		name, _ := args[i].(string)
		if name == "N" {
			config.PluralCount = args[i+1]
		}
		data[name] = l.value(args[i+1])
	}
	config.TemplateData = data
	if m := l.messages[key]; m != nil && m.One == "" {
		config.PluralCount = nil // one form serves every number
	} else if config.PluralCount == nil {
		config.PluralCount = 1
	}
	text, err := l.localizer.Localize(&config)
	if err != nil {
		return "‹" + string(key) + "›"
	}
	return text
}

func (l *Language) value(arg any) any {
	switch arg := arg.(type) {
	case int:
		return l.Number(arg)
	case Key:
		return l.T(arg)
	case Message:
		return l.Say(arg)
	case error:
		return l.Explain(arg)
	}
	return arg
}

// Has reports whether the catalogue holds a key.
func (l *Language) Has(key Key) bool { return l.messages[key] != nil }

// Say returns the text of a message. The zero Message has none.
func (l *Language) Say(m Message) string {
	if m.Key == "" {
		return ""
	}
	return l.T(m.Key, m.Args...)
}

// Explain words the outermost [Error] in err's chain. An error that has none,
// such as the disk's, keeps its own text.
func (l *Language) Explain(err error) string {
	if worded, ok := errors.AsType[*wordedError](err); ok {
		return l.Say(worded.message)
	}
	return err.Error()
}
