package i18n

import (
	"go/ast"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// spoken lists the folders whose strings reach players. The screens' own tests
// also look at each screen in [Pseudo], which finds what this cannot: a lone word.
var spoken = []string{"tui/", "internal/dungeon/words/", "internal/dungeon/feats/", "internal/dungeon/autopilot/"}

// prose matches a capitalised word, or two words in a row.
var prose = regexp.MustCompile(`\b[A-Z][a-z]{2,}\b|[a-z]{2,} [a-z]{2,}`)

// notProse holds the names of two keys, and a heading by which the first release's morgue files are read.
var notProse = []string{"pgup pgdown", "Last map"}

func TestNoScreenTextBypassesTheCatalogue(t *testing.T) {
	exempt := map[ast.Node]bool{}
	inspectSource(t, func(at token.Position, node ast.Node) {
		path := strings.TrimPrefix(filepath.ToSlash(at.Filename), "../../")
		if !slices.ContainsFunc(spoken, func(folder string) bool { return strings.HasPrefix(path, folder) }) ||
			strings.Contains(path, "/screentest/") || strings.Contains(path, "/pictures/") {
			return
		}
		switch node := node.(type) {
		case *ast.CallExpr:
			for i, arg := range node.Args { // a name, with its value after it
				if name, _ := stringIn(arg); i+1 < len(node.Args) && argumentNames[name] {
					exempt[arg] = true
				}
			}
		case *ast.CompositeLit:
			for _, element := range node.Elts {
				name, _ := stringIn(element)
				exempt[element] = argumentNames[name]
			}
		}
		if text, _ := stringIn(node); prose.MatchString(text) && !exempt[node] && !slices.Contains(notProse, text) {
			t.Errorf("%s: %q belongs in the catalogue", at, text)
		}
	})
}

var argumentNames = func() map[string]bool {
	names := map[string]bool{}
	for _, entry := range English.messages {
		for _, match := range regexp.MustCompile(`{{\.(\w+)`).FindAllStringSubmatch(entry.Other, -1) {
			names[match[1]] = true
		}
	}
	return names
}()
