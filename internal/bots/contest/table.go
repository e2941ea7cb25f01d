package contest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/ashen-depths/ashen-ssh/arena"
)

// CrossTable lays the standings out as text, best first: who beat whom, then how
// the games ended.
func CrossTable(standings []Standing) string {
	ranked := Ranked(standings)
	return "Wins of each row against each column\n\n" + layOut(crossRows(ranked)) +
		"\nGames won-lost, by how they ended\n\n" + layOut(reasonRows(ranked))
}

func crossRows(ranked []Standing) [][]string {
	heading := []string{"", "player", "points", "won", "drawn", "lost", "|"}
	var rows [][]string
	for i, s := range ranked {
		heading = append(heading, strconv.Itoa(i+1))
		row := []string{
			strconv.Itoa(i + 1), s.Name, strconv.FormatFloat(s.Points, 'f', 1, 64),
			strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses), "|",
		}
		for j, other := range ranked {
			if i == j {
				row = append(row, "-")
			} else {
				row = append(row, strconv.Itoa(s.Beat[other.place]))
			}
		}
		rows = append(rows, row)
	}
	return slices.Insert(rows, 0, heading)
}

func reasonRows(ranked []Standing) [][]string {
	rows := [][]string{{"", "player"}}
	for i, s := range ranked {
		rows = append(rows, []string{strconv.Itoa(i + 1), s.Name})
	}
	for _, reason := range []arena.Reason{
		arena.BandCut, arena.SideHit, arena.HeadOn, arena.HomeHit,
		arena.TurnLimit, arena.HitWall, arena.Failed, arena.OutOfTime,
	} {
		label := reason.String()
		rows[0] = append(rows[0], label)
		for i, s := range ranked {
			cell := "."
			if won, lost := s.WonBy[label], s.LostBy[label]; won+lost > 0 {
				cell = fmt.Sprintf("%d-%d", won, lost)
			}
			rows[i+1] = append(rows[i+1], cell)
		}
	}
	return rows
}

// layOut aligns rows by the width on screen, which for Chinese names is not their
// length. The second column is flush left, the others flush right.
func layOut(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	var text strings.Builder
	for _, row := range rows {
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-ansi.StringWidth(cell))
			if i == 1 {
				row[i] = cell + padding
			} else {
				row[i] = padding + cell
			}
		}
		text.WriteString(strings.Join(row, "  ") + "\n")
	}
	return text.String()
}
