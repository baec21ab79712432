package vfs_test

import (
	"path/filepath"
	"testing"

	"glint/assets/assettest"
	"glint/assets/vfs"
)

// FuzzNames checks that no name, such as a map, a model or a material may hold, leads out of a game folder.
func FuzzNames(f *testing.F) {
	outer := assettest.Files{"secret": []byte("out"), "game/maps/a": []byte("in")}.Folder(f)
	files, err := vfs.Open(filepath.Join(outer, "game"))
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { files.Close() })
	for _, name := range []string{"../secret", `maps\..\..\SECRET`, "maps/a/../../../secret", filepath.Join(outer, "secret"), "..", "../game/maps/a\x00"} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if data, err := files.ReadFile(name); err == nil && string(data) != "in" {
			t.Errorf("%q reads %q", name, data)
		}
		for _, listed := range files.List(name) {
			if listed != "a" {
				t.Errorf("%q lists %q", name, listed)
			}
		}
	})
}
