package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// inspectSource visits every node of the product's source.
func inspectSource(t *testing.T, visit func(at token.Position, node ast.Node)) {
	files := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == ".ci" {
			return filepath.SkipDir
		}
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			visit(files.Position(node.Pos()), node)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func stringIn(node ast.Node) (string, bool) {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(literal.Value)
	return text, err == nil
}

// wordingCall returns the key and arguments of a call of T, i18n.M or i18n.Error with a literal key.
func wordingCall(node ast.Node) (key string, args []ast.Expr, ok bool) {
	call, isCall := node.(*ast.CallExpr)
	if !isCall || len(call.Args) == 0 || call.Ellipsis.IsValid() {
		return "", nil, false
	}
	method, isSelector := call.Fun.(*ast.SelectorExpr)
	if !isSelector {
		return "", nil, false
	}
	owner, _ := method.X.(*ast.Ident)
	ours := owner != nil && owner.Name == "i18n" && (method.Sel.Name == "M" || method.Sel.Name == "Error")
	key, ok = stringIn(call.Args[0])
	return key, call.Args[1:], ok && (ours || method.Sel.Name == "T")
}

var placeholder = regexp.MustCompile(`{{\.(\w+)}}`)

func TestEveryCallFitsItsEntry(t *testing.T) {
	inspectSource(t, func(at token.Position, node ast.Node) {
		key, args, ok := wordingCall(node)
		if !ok {
			return
		}
		entry := English.messages[Key(key)]
		if entry == nil {
			t.Errorf("%s: %q is not in the catalogue", at, key)
			return
		}
		var given []string
		for pair := range slices.Chunk(args, 2) {
			name, named := stringIn(pair[0])
			if !named || len(pair) != 2 {
				t.Errorf("%s: the arguments of %q are not pairs of a name and a value", at, key)
			}
			given = append(given, name)
		}
		for _, match := range placeholder.FindAllStringSubmatch(entry.One+entry.Other, -1) {
			if !slices.Contains(given, match[1]) {
				t.Errorf("%s: %q needs the argument %s", at, key, match[1])
			}
		}
	})
}

func TestEveryEntryIsUsed(t *testing.T) {
	unused := maps.Clone(English.messages)
	inspectSource(t, func(_ token.Position, node ast.Node) {
		text, _ := stringIn(node)
		for _, suffix := range []string{"", ".name", ".rule", ".a", ".the", ".of", ".danger", ".reward"} { // a game.Noun stands for its entries
			delete(unused, Key(text+suffix))
		}
		if strings.HasSuffix(text, ".") {
			maps.DeleteFunc(unused, func(key Key, _ *goi18n.Message) bool { return strings.HasPrefix(string(key), text) })
		}
	})
	for _, key := range slices.Sorted(maps.Keys(unused)) {
		t.Errorf("nothing uses %q", key)
	}
}

func TestNoKeyStandsTwice(t *testing.T) {
	seen := map[string]bool{}
	for _, m := range readCatalogue(language.English) {
		if seen[m.ID] {
			t.Errorf("%q stands in two files", m.ID)
		}
		seen[m.ID] = true
	}
}
