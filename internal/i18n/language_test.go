package i18n

import (
	"errors"
	"fmt"
	"io"
	"testing"
	"time"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

func TestWording(t *testing.T) {
	l := newLanguage(language.English, []*goi18n.Message{
		{ID: "rat", One: "rat", Other: "rats"},
		{ID: "turns", One: "{{.N}} turn", Other: "{{.N}} turns"},
		{ID: "floor", Other: "floor {{.N}}"},
		{ID: "after", Other: "after {{.What}}"},
	})
	for want, got := range map[string]string{
		"rat":           l.T("rat"),
		"rats":          l.T("rat", "N", 2),
		"1 turn":        l.T("turns", "N", 1),
		"12,345 turns":  l.T("turns", "N", 12345),
		"floor 1":       l.T("floor", "N", 1),
		"after rat":     l.T("after", "What", Key("rat")),
		"after 2 turns": l.T("after", "What", M("turns", "N", 2)),
		"after {{.N}}":  l.T("after", "What", "{{.N}}"),
		"after EOF":     l.Explain(fmt.Errorf("reading: %w", Error("after", "What", io.EOF))),
		"‹after›":       l.T("after"),
		"‹absent›":      l.T("absent"),
		"":              l.Say(Message{}),
		"5 Mar 2027":    English.Date("date.short", time.Date(2027, 3, 5, 0, 0, 0, 0, time.UTC)),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnErrorWrapsItsArguments(t *testing.T) {
	if err := Error("verbatim", "Text", io.EOF); !errors.Is(err, io.EOF) || err.Error() != "EOF" {
		t.Errorf("%v does not stand for EOF", err)
	}
}

func TestPseudoChangesOnlyTheCataloguesWords(t *testing.T) {
	if got := Pseudo().T("date.short", "Day", 5, "ShortMonth", Key("date.short_month.3"), "Year", "MMXXVII"); got != "5 Мас MMXXVII" {
		t.Errorf("got %q", got)
	}
}
