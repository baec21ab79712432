package vfs_test

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"glint/assets/assettest"
	"glint/assets/vfs"
)

func TestFallbackLiesBelowAllElse(t *testing.T) {
	builtIn := fstest.MapFS{"pics/built.png": {Data: []byte("built in")}, "pics/own.png": {Data: []byte("built in")}}
	own, err := vfs.OpenOver(builtIn, assettest.Files{"pics/own.png": []byte("own")}.Folder(t))
	if err != nil {
		t.Fatal(err)
	}
	lent := filepath.Join(assettest.Files{"hash": []byte("lent")}.Folder(t), "hash")
	both := own.WithFallback(map[string]string{"pics/built.png": lent, "pics/own.png": lent, "Pics/New.png": lent})
	for name, want := range map[string]string{"pics/built.png": "built in", "pics/own.png": "own", `PICS\new.png`: "lent"} {
		data, err := both.ReadFile(name)
		if _, exists := both.Changed(name); string(data) != want || !exists || both.IsBuiltIn(name) != (want == "built in") {
			t.Errorf("%s: %q, %v; exists %v, built in %v", name, data, err, exists, both.IsBuiltIn(name))
		}
	}
	if got := both.List("Pics"); !slices.Equal(got, []string{"built.png", "new.png", "own.png"}) {
		t.Errorf("lists %v", got)
	}
	if _, err := own.ReadFile("pics/new.png"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the first search path has changed: %v", err)
	}
}
