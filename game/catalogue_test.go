package game

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the catalogues of seeds in testdata")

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
	var text strings.Builder
	for seed := uint64(1); seed <= 3; seed++ {
		for depth := 1; depth <= MaxDepth; depth++ {
			text.WriteString(page(seed, first.generate(seed, depth), seed == 1 && depth%2 == 0))
		}
	}
	compareCatalogue(t, "testdata/seeds.txt", text.String())
}

// TestSecondSeedCatalogue has both ways of every fork, and a map of each floor the first time that it comes up.
func TestSecondSeedCatalogue(t *testing.T) {
	var text strings.Builder
	mapped := map[Noun]bool{}
	for seed := uint64(1); seed <= 3 || len(mapped) < len(secondFloors)+len(second.branches); seed++ {
		for from := range floorsOf(seed) {
			f := second.build(from).floor
			text.WriteString(page(seed, f, !mapped[f.plan.noun]))
			mapped[f.plan.noun] = true
		}
	}
	compareCatalogue(t, "testdata/seeds-2.txt", text.String())
}

func page(seed uint64, f *floor, withMap bool) string {
	text := fmt.Sprintf("Seed %d, floor %d: %s\n%s", seed, f.Depth, f.plan.noun.english(), inventory(f))
	if withMap {
		text += draw(f)
	}
	return text + "\n"
}

func compareCatalogue(t *testing.T, path, text string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	kept, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(kept), "\r\n", "\n") != text {
		t.Errorf("the seeds make other floors than %s; if that is meant, run go test ./game -run Catalogue -update", path)
	}
}
