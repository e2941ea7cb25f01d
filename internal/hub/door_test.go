package hub

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ashen-depths/ashen-ssh/store"
)

// doorKeepers are the folders of screens and commands. Their tests may use a store to set a scene.
var doorKeepers = []string{"../../tui", "../front"}

// storeUsers work on the data folder itself, for an operator or a test, and serve no player.
var storeUsers = []string{"control", "pictures", "screentest"}

func TestNoScreenOrCommandNamesTheStore(t *testing.T) {
	files := token.NewFileSet()
	inspect := func(path string, entry fs.DirEntry, err error) error {
		if err == nil && slices.Contains(storeUsers, entry.Name()) {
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
			if name, ok := node.(*ast.SelectorExpr); ok && slices.Contains([]string{"store.Store", "store.Open"}, types.ExprString(name)) {
				t.Errorf("%s names %s: read through Session.Records", files.Position(node.Pos()), types.ExprString(name))
			}
		}
		return nil
	}
	for _, folder := range doorKeepers {
		if err := filepath.WalkDir(folder, inspect); err != nil {
			t.Fatal(err)
		}
	}
}

func TestNothingExportedLeadsFromTheHubToTheStore(t *testing.T) {
	seen := map[reflect.Type]bool{}
	var follow func(reflect.Type, string)
	follow = func(from reflect.Type, path string) {
		if seen[from] {
			return
		}
		seen[from] = true
		if from == reflect.TypeFor[*store.Store]() {
			t.Errorf("%s is the store", path)
			return
		}
		for method := range from.Methods() {
			follow(method.Type, path+"."+method.Name)
		}
		switch from.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map, reflect.Chan:
			follow(from.Elem(), path)
		case reflect.Func:
			for _, passed := range slices.AppendSeq(slices.Collect(from.Ins()), from.Outs()) {
				follow(passed, path)
			}
		case reflect.Struct:
			for field := range from.Fields() {
				if field.IsExported() || field.Anonymous {
					follow(field.Type, path+"."+field.Name)
				}
			}
		default:
		}
	}
	follow(reflect.TypeFor[*Hub](), "Hub")
	if !seen[reflect.TypeFor[store.Standings]()] {
		t.Error("the search did not get as far as the boards")
	}
}
