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
const shownKillers = 9

// WriteText writes the report as tables for a person.
func (r Report) WriteText(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "edition %d, heat %d\n\n", r.Edition, r.Heat)
	fmt.Fprintln(table, "player\truns\twins\t% of deaths on floor 1-8\tturns/win\tharmless")
	for i := range r.Players {
		player := &r.Players[i]
		player.writeRow(table, player.Name)
		for j := range player.Kits {
			player.Kits[j].writeRow(table, "  "+string(player.Kits[j].Kit))
		}
	}
	for i := range r.Players {
		fmt.Fprintf(table, "\n%s\n", r.Players[i].Name)
		r.Players[i].writeFloors(table)
		r.Players[i].writeFights(table)
		r.Players[i].writeChoices(table)
	}
	return table.Flush()
}

func (f *Figures) writeFloors(w io.Writer) {
	var passed, turns strings.Builder
	for i, total := range f.TurnsByDepth {
		fmt.Fprintf(&passed, "%5.0f", percent(f.passed(i+1), f.Runs))
		fmt.Fprintf(&turns, "%5d", total/max(1, f.passed(i+1)))
	}
	fmt.Fprintf(w, "  %% that pass floor 1-8:%s\n  turns that they take: %s\n", &passed, &turns)
}

func (f *Figures) writeFights(w io.Writer) {
	var killers, items []string
	for _, name := range commonest(f.Killers)[:min(shownKillers, len(f.Killers))] {
		killers = append(killers, fmt.Sprintf("%s %.0f%%", name, percent(f.Killers[name], f.Runs-f.Wins)))
	}
	if f.Invoked > 0 {
		items = append(items, fmt.Sprintf("ability %.1f", float64(f.Invoked)/float64(f.Runs)))
	}
	for _, name := range commonest(f.ItemsUsed) {
		items = append(items, fmt.Sprintf("%s %.1f", name, float64(f.ItemsUsed[name])/float64(f.Runs)))
	}
	fmt.Fprintf(w, "  killed by: %s\n  used per run: %s\n", list(killers), list(items))
}

// writeChoices compares what runs took and met, if there are wins to compare.
func (f *Figures) writeChoices(w io.Writer) {
	if f.Wins < 2 || len(f.Relics) == 0 {
		return
	}
	fmt.Fprintf(w, "  two wins share: %.0f%% in all; relics %.0f%%, branches %.0f%%, bosses %.0f%%, rooms %.0f%%\n",
		f.shared(f.Relics, f.Branches, f.Bosses, f.Rooms), f.shared(f.Relics), f.shared(f.Branches), f.shared(f.Bosses), f.shared(f.Rooms))
	const against = "points of wins over others taken at the same depth (runs)"
	fmt.Fprintf(w, "  relics, in %s:\n    %s\n", against, f.Relics.ranked("%+.0f", func(key string) float64 { return edge(key, &f.relicsAt) }))
	fmt.Fprintf(w, "  branches, in %s:\n    %s\n", against, f.Branches.ranked("%+.0f", func(key string) float64 { return edge(key, &f.floorsAt) }))
	fmt.Fprintf(w, "  bosses, by the wins of those who met them (runs):\n    %s\n",
		f.Bosses.ranked("%.0f%%", func(key string) float64 { return percent(f.Bosses[key].Wins, f.Bosses[key].Runs) }))
}

// ranked lists the records by a measure, highest first.
func (rs Records) ranked(format string, measure func(key string) float64) string {
	keys := slices.Sorted(maps.Keys(rs))
	slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(measure(b), measure(a)) })
	for i, key := range keys {
		keys[i] = fmt.Sprintf("%s "+format+" (%d)", key, measure(key), rs[key].Runs)
	}
	return list(keys)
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
