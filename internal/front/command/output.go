package command

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/ashen-depths/ashen-ssh/internal/i18n"
	"github.com/ashen-depths/ashen-ssh/store"
)

const (
	maxRows = 1000 // on one page of a list
	maxPage = 1_000_000
)

type jsonFlag struct {
	JSON bool `help:"Print JSON."`
}

type pageFlags struct {
	Limit int `default:"50" help:"Rows on a page, at most 1000."`
	Page  int `default:"1" help:"Which page."`
}

func (f pageFlags) page() (store.Page, error) {
	if f.Limit < 1 || f.Limit > maxRows {
		return store.Page{}, usageError{i18n.Error("command.bad_limit", "Max", strconv.Itoa(maxRows))}
	}
	if f.Page < 1 || f.Page > maxPage {
		return store.Page{}, usageError{i18n.Error("command.bad_page", "Max", strconv.Itoa(maxPage))}
	}
	return store.Page{Offset: (f.Page - 1) * f.Limit, Limit: f.Limit}, nil
}

// say prints a message on a line.
func (c *call) say(m i18n.Message) error {
	_, err := fmt.Fprintln(c.Stdout, c.Lang.Say(m))
	return err
}

func (c *call) printJSON(value any) error {
	encoder := json.NewEncoder(c.Stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// english is a message in JSON, which is the same in every language.
type english struct{ i18n.Message }

func (e english) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// A row is an item of a list, which is printed as JSON or as cells of a table.
// A cell that is an [i18n.Message] is put into the call's language.
type row interface{ cells() []any }

// listing says how a list looks to a person.
type listing struct {
	columns string       // apart by spaces: the ends of keys that start "command.column."
	empty   i18n.Message // printed in place of an empty table
}

func printList[R row](c *call, asJSON bool, look listing, rows []R) error {
	if asJSON {
		return c.printJSON(append([]R{}, rows...))
	}
	if len(rows) == 0 {
		return c.say(look.empty)
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	heading := mapRows(strings.Fields(look.columns), func(column string) string { return c.Lang.T("command.column." + i18n.Key(column)) })
	fmt.Fprintln(table, strings.Join(heading, "\t"))
	for _, r := range rows {
		fmt.Fprintln(table, strings.Join(mapRows(r.cells(), c.cellText), "\t"))
	}
	table.Flush()
	_, err := fmt.Fprint(c.Stdout, text.String())
	return err
}

func (c *call) cellText(cell any) string {
	if m, ok := cell.(i18n.Message); ok {
		return c.Lang.Say(m)
	}
	return fmt.Sprint(cell)
}

func mapRows[T, R any](items []T, convert func(T) R) []R {
	rows := make([]R, len(items))
	for i, item := range items {
		rows[i] = convert(item)
	}
	return rows
}

// quoted makes what was typed short and safe to repeat.
func quoted(typed string) string { return fmt.Sprintf("%.40q", typed) }

func date(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// mark returns text if the condition holds, for a cell or a part of one.
func mark(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
