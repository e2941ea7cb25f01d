package command

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/ashen-depths/ashen-ssh/store"
)

// maxRows is the most that one page of a list can hold.
const maxRows = 1000

type jsonFlag struct {
	JSON bool `help:"Print JSON."`
}

type pageFlags struct {
	Limit int `default:"50" help:"Rows on a page, at most 1000."`
	Page  int `default:"1" help:"Which page."`
}

func (f pageFlags) page() (store.Page, error) {
	if f.Limit < 1 || f.Limit > maxRows {
		return store.Page{}, usageError{fmt.Errorf("--limit must be from 1 to %d", maxRows)}
	}
	if f.Page < 1 || f.Page > 1_000_000 {
		return store.Page{}, usageError{errors.New("--page must be from 1 to 1000000")}
	}
	return store.Page{Offset: (f.Page - 1) * f.Limit, Limit: f.Limit}, nil
}

// say prints a line.
func (c *call) say(format string, args ...any) error {
	_, err := fmt.Fprintf(c.Stdout, format+"\n", args...)
	return err
}

func (c *call) printJSON(value any) error {
	encoder := json.NewEncoder(c.Stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

// A row is an item of a list, which is printed as JSON or as cells of a table.
type row interface{ cells() []any }

// listing says how a list looks to a person.
type listing struct {
	heading string // words apart by spaces, one for each cell
	empty   string // printed in place of an empty table
}

func printList[R row](c *call, asJSON bool, look listing, rows []R) error {
	if asJSON {
		return c.printJSON(append([]R{}, rows...))
	}
	if len(rows) == 0 {
		return c.say("%s", look.empty)
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, strings.ReplaceAll(look.heading, " ", "\t"))
	for _, r := range rows {
		var cells []string
		for _, cell := range r.cells() {
			cells = append(cells, fmt.Sprint(cell))
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	table.Flush()
	_, err := fmt.Fprint(c.Stdout, text.String())
	return err
}

func mapRows[T, R any](items []T, convert func(T) R) []R {
	rows := make([]R, len(items))
	for i, item := range items {
		rows[i] = convert(item)
	}
	return rows
}

func date(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// mark returns text if the condition holds, for a cell or a part of one.
func mark(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
