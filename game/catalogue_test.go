package game

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite testdata/seeds.txt")

// draw shows a floor with nothing hidden.
func draw(f *floor) string {
	var text strings.Builder
	for i := range f.Ground {
		p := PointAt(i)
		glyph := f.terrain(p).Glyph()
		if f.trapAt(p) != Unknown {
			glyph = '^'
		}
		if item := f.itemAt(p); item >= 0 {
			glyph = f.Items[item].Kind.Glyph
		}
		if m := f.monsterAt(p); m != nil {
			glyph = m.Kind.Glyph
		}
		text.WriteRune(glyph)
		if p.X == Width-1 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

func inventory(f *floor) string {
	var rooms, monsters, items, wares []string
	for _, s := range f.Sites {
		rooms = append(rooms, s.Name)
	}
	for _, m := range f.Monsters {
		monsters = append(monsters, m.name())
	}
	for _, it := range f.Items {
		if it.Price > 0 {
			wares = append(wares, fmt.Sprintf("%s for %d", it.name(), it.Price))
		} else {
			items = append(items, it.name())
		}
	}
	return listing("rooms", rooms) + listing("monsters", monsters) + listing("items", items) + listing("wares", wares)
}

// listing counts names, in the order of their first appearance.
func listing(label string, names []string) string {
	counts := map[string]int{}
	var entries []string
	for _, name := range names {
		if counts[name]++; counts[name] == 1 {
			entries = append(entries, name)
		}
	}
	if len(entries) == 0 {
		return ""
	}
	for i, name := range entries {
		if counts[name] > 1 {
			entries[i] = fmt.Sprintf("%s x%d", name, counts[name])
		}
	}
	return fmt.Sprintf("  %s: %s\n", label, strings.Join(entries, ", "))
}

// TestSeedCatalogue shows any change to what a seed makes as a readable diff.
func TestSeedCatalogue(t *testing.T) {
	const path = "testdata/seeds.txt"
	var text strings.Builder
	for seed := uint64(1); seed <= 3; seed++ {
		for depth := 1; depth <= MaxDepth; depth++ {
			f := first.generate(seed, depth)
			fmt.Fprintf(&text, "Seed %d, floor %d: %s\n%s", seed, depth, first.floors[depth].noun.english(), inventory(f))
			if seed == 1 && depth%2 == 0 {
				text.WriteString(draw(f))
			}
			text.WriteByte('\n')
		}
	}
	if *update {
		if err := os.WriteFile(path, []byte(text.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	kept, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(kept), "\r\n", "\n") != text.String() {
		t.Errorf("the seeds make other floors than %s; if that is meant, run go test ./game -run Catalogue -update", path)
	}
}
