package base

import (
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"

	"glint/assets/assettest"
)

func TestTheArchiveFitsItsSizeAndHoldsWhatWasBaked(t *testing.T) {
	baked := os.DirFS(assettest.BuiltIn(t))
	info, err := fs.Stat(packed, archiveName)
	if err != nil {
		t.Fatal(err)
	}
	if info.Size() > 40e6 {
		t.Errorf("it takes %d bytes", info.Size())
	}
	err = fs.WalkDir(baked, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(name, ".") {
			return err
		}
		want, err := fs.ReadFile(baked, name)
		if got, missing := fs.ReadFile(Files(), name); missing != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is not packed as it was baked: %v", name, missing)
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}

func BenchmarkUnpack(b *testing.B) {
	assettest.BuiltIn(b)
	for b.Loop() {
		if _, err := fs.ReadFile(Files(), "maps/"+FirstMap+".bsp"); err != nil {
			b.Fatal(err)
		}
	}
}
