package archive_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"glint/assets/assettest"
	"glint/assets/internal/archive"
)

func sampleArchives(t testing.TB) [][]byte {
	t.Helper()
	files := assettest.Files{
		`Maps\A.BSP`: []byte("replaced"), "maps/a.bsp": []byte("map"), "maps.txt": nil,
		"../../pics//deep/./b.pcx": []byte("picture"), "maps/sky/a.txt": []byte("1 2"),
	}
	return [][]byte{files.PAK(), files.ZIP(t)}
}

func TestArchivesAreFileSystems(t *testing.T) {
	for _, data := range sampleArchives(t) {
		a, err := archive.Read(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			t.Fatal(err)
		}
		if err := fstest.TestFS(a, "maps/a.bsp", "maps.txt", "maps/sky/a.txt", "pics/deep/b.pcx"); err != nil {
			t.Errorf("%q: %v", data[:2], err)
		}
		if got, err := fs.ReadFile(a, "maps/a.bsp"); string(got) != "map" || a.Entries != 5 {
			t.Errorf("%q: got %q of %d entries and error %v, want the later of two maps, of 5", data[:2], got, a.Entries, err)
		}
	}
}

func TestAHugeZIPDirectoryIsRefused(t *testing.T) {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	comment := strings.Repeat("a", 60_000)
	for range 560 {
		if _, err := writer.CreateHeader(&zip.FileHeader{Name: "a", Comment: comment, NonUTF8: true}); err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := archive.Read(bytes.NewReader(packed.Bytes()), int64(packed.Len())); err == nil || !strings.Contains(err.Error(), "limit of 32 MiB") {
		t.Errorf("got error %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, data := range sampleArchives(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		a, err := archive.Read(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return
		}
		for _, name := range a.Files() {
			if !fs.ValidPath(name) {
				t.Errorf("the name %q is no valid path", name)
			}
		}
		if _, err := fs.ReadDir(a, "."); err != nil {
			t.Error(err)
		}
	})
}
