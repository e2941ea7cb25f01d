package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const modulePath = "github.com/ashen-depths/ashen-ssh/"

// layers lists the packages from the top down. A package, with those below its
// folder, may import only from later rows. Two in one row do not import each other.
var layers = [][]string{
	{"cmd", "internal/cmd", "internal/e2e", "docs/examples"},
	{"internal/server", "internal/contest"},
	{"tui", "internal/command", "internal/control", "internal/botproc"},
	{"internal/hub", "internal/sim"},
	{"internal/botwire", "internal/feats", "internal/pickle", "internal/pilot", "internal/reel", "internal/words"},
	{"game", "arena", "store"},
	{"keys", "internal/names", "internal/term"},
	{"internal"}, // small tools that know nothing of the product
}

// owners says who alone may import a library.
var owners = map[string][]string{
	"charm.land/wish":  {"internal/server"},
	"charm.land/ssh":   {"internal/server", "internal/cmd"},
	"go.etcd.io/bbolt": {"store"},
}

func within(path, folder string) bool { return strings.HasPrefix(path+"/", folder+"/") }

func placeOf(t *testing.T, pkg string) (layer int, folder string) {
	for layer, folders := range layers {
		for _, folder := range folders {
			if within(pkg, folder) {
				return layer, folder
			}
		}
	}
	t.Fatalf("%s is in no layer", pkg)
	return 0, ""
}

func TestImportsRunOneWay(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, modulePath+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		fields := strings.Fields(line)
		pkg := strings.TrimPrefix(fields[0], modulePath)
		layer, folder := placeOf(t, pkg)
		for _, imported := range fields[1:] {
			if ours, ok := strings.CutPrefix(imported, modulePath); ok {
				if itsLayer, itsFolder := placeOf(t, ours); itsLayer <= layer && itsFolder != folder {
					t.Errorf("%s imports %s, which is not below it", pkg, ours)
				}
				continue
			}
			for library, allowed := range owners {
				if within(imported, library) && !slices.Contains(allowed, folder) {
					t.Errorf("%s imports %s, which belongs to %v", pkg, imported, allowed)
				}
			}
			if (folder == "game" || folder == "arena") && strings.Contains(imported, "charm") {
				t.Errorf("the rules in %s import %s", pkg, imported)
			}
		}
	}
}
