package i18n

// A Key names an entry of the catalogue, such as "title.continue". A key that is
// put together starts with a literal that ends in a dot: "kit." + Key(kit).
type Key string

// A Message is a sentence that has not been put into a language yet.
type Message struct {
	Key  Key
	Args []any // as for [Language.T]
}

// M makes a Message.
func M(key Key, args ...any) Message { return Message{key, args} }

// Verbatim is a Message of someone's own words, which no language changes.
func Verbatim(text string) Message { return M("verbatim", "Text", text) }

// IsZero reports whether there is nothing to say.
func (m Message) IsZero() bool { return m.Key == "" }

// String returns the message in English.
func (m Message) String() string { return English.Say(m) }

// Error returns an error that a player may be shown, by [Language.Explain]. Its
// own text is the English one, and it wraps the errors among its arguments.
func Error(key Key, args ...any) error { return &wordedError{M(key, args...)} }

type wordedError struct{ message Message }

func (e *wordedError) Error() string { return e.message.String() }

func (e *wordedError) Unwrap() (causes []error) {
	for _, arg := range e.message.Args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}
