package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ashen-depths/ashen-ssh/internal/term"
)

const (
	tableMarker = "► "
	markerWidth = 2
	columnGap   = 2
)

// Column describes one column of a Table. It is as wide as its text.
type Column struct {
	Title string
	// Width is what it takes where there is room to spare, so that columns stand
	// still as rows scroll by. Zero takes the room that the others leave.
	Width    int
	Right    bool
	Optional bool // left out of a narrow table, the rightmost first
	Ink      Ink  // zero means Bone
}

// Row is one row of a Table, in plain text.
type Row struct {
	Cells []string
	Ink   Ink   // if not zero, replaces the columns' inks
	Inks  []Ink // likewise, cell by cell
}

// A Table is a list with columns.
type Table struct {
	Columns []Column
	Count   int             // of rows
	Row     func(i int) Row // called only for those in view
	Cursor  *Cursor         // with one the table scrolls, and marks the row under it
}

// TableOf returns a table of rows that are at hand.
func TableOf(columns []Column, rows []Row, cursor *Cursor) Table {
	return Table{columns, len(rows), func(i int) Row { return rows[i] }, cursor}
}

// Table lays out a heading, if the columns have titles, and as many rows as fit.
func (s Styles) Table(width, height int, table Table) string {
	heading := Row{Ink: Dim}
	for _, column := range table.Columns {
		heading.Cells = append(heading.Cells, column.Title)
	}
	var rows []Row
	if cmp.Or(heading.Cells...) != "" {
		rows = append(rows, heading)
	}
	above := len(rows)
	height = max(height-above, 0)
	first, end, chosen := 0, min(table.Count, height), -1
	if table.Cursor != nil {
		first, end = table.Cursor.Window(table.Count, height)
		chosen = above + table.Cursor.At - first
	}
	for i := first; i < end; i++ {
		rows = append(rows, table.Row(i))
	}

	width-- // for the scrollbar
	widths, lines := columnWidths(width-markerWidth, table.Columns, rows), make([]string, len(rows))
	for y, row := range rows {
		if cells := s.cells(table.Columns, widths, row); y == chosen {
			lines[y] = s.On(Selected, width, s.Text(Ember, tableMarker)+cells)
		} else {
			lines[y] = Indent(markerWidth, cells)
		}
	}
	if table.Cursor == nil || end-first == table.Count {
		return Stack(lines...)
	}
	body := s.Scrolled(width+1, height, Stack(lines[above:]...), first, table.Count)
	return Stack(append(lines[:above], body)...)
}

func (s Styles) cells(columns []Column, widths []int, row Row) string {
	var cells []string
	for i, column := range columns {
		if widths[i] == 0 {
			continue
		}
		ink := cmp.Or(row.Ink, column.Ink, Bone)
		if i < len(row.Inks) {
			ink = cmp.Or(row.Inks[i], ink)
		}
		text := Clip(strings.ReplaceAll(term.PlainText(row.Cells[i]), "\n", " "), widths[i])
		if padding := strings.Repeat(" ", max(widths[i]-Width(text), 0)); column.Right {
			text = padding + text
		} else {
			text += padding
		}
		cells = append(cells, s.Text(ink, text))
	}
	return strings.Join(cells, strings.Repeat(" ", columnGap))
}

// columnWidths shares out a width. Where the text does not fit, optional columns
// go, then the widest is shortened. A column that is left out gets zero.
func columnWidths(width int, columns []Column, rows []Row) []int {
	widths := make([]int, len(columns))
	for i := range columns {
		widths[i] = 1
		for _, row := range rows {
			widths[i] = max(widths[i], Width(row.Cells[i]))
		}
	}
	spare := width + columnGap
	for _, taken := range widths {
		spare -= taken + columnGap
	}
	for i, column := range slices.Backward(columns) {
		if spare < 0 && column.Optional {
			spare, widths[i] = spare+widths[i]+columnGap, 0
		}
	}
	for ; spare < 0 && slices.Max(widths) > 1; spare++ {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	for i, column := range columns {
		if more := min(column.Width-widths[i], spare); widths[i] > 0 && more > 0 {
			widths[i], spare = widths[i]+more, spare-more
		}
	}
	for i, column := range columns {
		if column.Width == 0 && widths[i] > 0 && spare > 0 {
			widths[i], spare = widths[i]+spare, 0
		}
	}
	return widths
}
