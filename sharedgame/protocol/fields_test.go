package protocol

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"glint/sharedgame"
)

// leaves returns every number in the struct that p points to, by its path.
func leaves[T comparable](p *T) map[string]reflect.Value {
	found := map[string]reflect.Value{}
	var walk func(path string, v reflect.Value)
	walk = func(path string, v reflect.Value) {
		switch v.Kind() {
		case reflect.Struct:
			for i := range v.NumField() {
				walk(path+"."+v.Type().Field(i).Name, v.Field(i))
			}
		case reflect.Array:
			for i := range v.Len() {
				walk(fmt.Sprintf("%s[%d]", path, i), v.Index(i))
			}
		default:
			found[strings.TrimPrefix(path, ".")] = v
		}
	}
	walk("", reflect.ValueOf(p).Elem())
	return found
}

// enumSizes counts the constants of each of sharedgame's types that are numbered by a plain iota.
func enumSizes(t *testing.T) map[string]int64 {
	paths, err := filepath.Glob("../*.go")
	must(t, err)
	sizes := map[string]int64{}
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		must(t, err)
		for _, decl := range file.Decls {
			block, ok := decl.(*ast.GenDecl)
			if !ok || block.Tok != token.CONST {
				continue
			}
			if first := block.Specs[0].(*ast.ValueSpec); first.Type != nil && fmt.Sprint(first.Values[0]) == "iota" {
				sizes[fmt.Sprintf("sharedgame.%s", first.Type)] = int64(len(block.Specs))
			}
		}
	}
	if sizes["sharedgame.WaterLevel"] != 4 {
		t.Fatalf("the enums were not found: %v", sizes)
	}
	sizes["sharedgame.Item"] = int64(sharedgame.Items) // some have no name
	return sizes
}

func checkTable[T comparable](t *testing.T, table *table[T], key string) {
	var value, zero T
	enums, missing := enumSizes(t), leaves(&value)
	delete(missing, key)
	for _, f := range table.fields {
		leaf, ok := missing[f.name]
		if !ok {
			t.Errorf("%s is in the table twice, or not in %T", f.name, value)
			continue
		}
		delete(missing, f.name)
		f.set(&value, 1)
		if leaf.IsZero() || f.get(&value) != 1 {
			t.Errorf("the entry %s reaches another field", f.name)
		}
		value = zero
		if size, ok := enums[leaf.Type().String()]; ok && f.high != size-1 {
			t.Errorf("the table ends %s at %d, but the last %s is %d", f.name, f.high, leaf.Type(), size-1)
		}
	}
	for name := range maps.Keys(missing) {
		t.Errorf("%T has %s, which its table in fields.go lacks", value, name)
	}
}

func TestTablesCoverTheirStructs(t *testing.T) {
	checkTable(t, entityTable, "Number")
	checkTable(t, playerTable, "")
	checkTable(t, commandTable, "")
	checkTable(t, effectTable, "")
}
