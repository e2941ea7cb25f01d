package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const modulePath = "github.com/ashen-depths/ashen-ssh/"

// layers lists the folders from the top down. A package may import from its own
// folder and from later rows. Two folders in one row do not import each other.
var layers = [][]string{
	{"cmd", "docs/examples", "tui/internal/pictures"},
	{"internal/dev"},
	{"internal/front"},
	{"tui"},
	{"internal/hub"},
	{"internal/dungeon", "internal/bots"},
	{"game", "arena", "store"},
	{"keys"},
	{"internal"}, // leaves, which import nothing of ours but each other
}

// owners says who alone may import a library.
var owners = map[string][]string{
	"charm.land/wish":  {"internal/front/sshd"},
	"charm.land/ssh":   {"internal/front/sshd", "internal/dev"},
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
				if within(imported, library) && !slices.ContainsFunc(allowed, func(owner string) bool { return within(pkg, owner) }) {
					t.Errorf("%s imports %s, which belongs to %v", pkg, imported, allowed)
				}
			}
			if (folder == "game" || folder == "arena") && strings.Contains(imported, "charm") {
				t.Errorf("the rules in %s import %s", pkg, imported)
			}
		}
	}
}
