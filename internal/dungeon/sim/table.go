package sim

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
)

// shownKillers is how many causes of death the text lists for each player.
const shownKillers = 6

// WriteText writes the report as tables for a person.
func (r Report) WriteText(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "player\truns\twins\t% of deaths on floor 1-8\tturns/win\tharmless")
	for i := range r.Players {
		player := &r.Players[i]
		player.writeRow(table, player.Name)
		for j := range player.Kits {
			player.Kits[j].writeRow(table, "  "+string(player.Kits[j].Kit))
		}
	}
	for i := range r.Players {
		player := &r.Players[i]
		var killers, items []string
		for _, name := range commonest(player.Killers)[:min(shownKillers, len(player.Killers))] {
			killers = append(killers, fmt.Sprintf("%s %.0f%%", name, percent(player.Killers[name], player.Runs-player.Wins)))
		}
		for _, name := range commonest(player.ItemsUsed) {
			items = append(items, fmt.Sprintf("%s %.1f", name, float64(player.ItemsUsed[name])/float64(player.Runs)))
		}
		fmt.Fprintf(table, "\n%s\n  killed by: %s\n  used per run: %s\n", player.Name, list(killers), list(items))
	}
	return table.Flush()
}

func (f *Figures) writeRow(w io.Writer, label string) {
	if f.Runs == 0 {
		return
	}
	var floors strings.Builder
	for _, deaths := range f.DeathsByDepth {
		fmt.Fprintf(&floors, "%3.0f", percent(deaths, f.Runs-f.Wins))
	}
	turns := "-"
	if f.Wins > 0 {
		turns = fmt.Sprint(f.WinningTurns / f.Wins)
	}
	fmt.Fprintf(w, "%s\t%d\t%.1f%%\t%s\t%s\t%.1f%%\n", label, f.Runs, percent(f.Wins, f.Runs), floors.String(), turns, percent(f.Harmless, f.Met))
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(1, whole)) }

func commonest(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
}

// list joins entries three to a line.
func list(entries []string) string {
	if len(entries) == 0 {
		return "nothing"
	}
	var lines []string
	for line := range slices.Chunk(entries, 3) {
		lines = append(lines, strings.Join(line, ", "))
	}
	return strings.Join(lines, ",\n    ")
}
