package listfile_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/listfile"
)

func TestAListReadsAlikeHoweverItWasSaved(t *testing.T) {
	files := assettest.Files{
		"unix": []byte("é\n\nb\n"), "windows": []byte("\xef\xbb\xbfé\r\n\r\nb"), "mac": []byte("é\r\rb\r"),
		"wide": []byte("\xff\xfe\xe9\x00\n\x00\n\x00b\x00"),
	}
	folder := files.Folder(t)
	for name := range files {
		if got, err := listfile.Read(filepath.Join(folder, name)); err != nil || !slices.Equal(got, []string{"é", "", "b"}) {
			t.Errorf("%s: got %q and error %v", name, got, err)
		}
	}
	if got, err := listfile.Read(filepath.Join(folder, "missing")); got != nil || err != nil {
		t.Errorf("a missing file gives %q and error %v", got, err)
	}
}

func TestWhatIsNoListIsRefusedByName(t *testing.T) {
	folder := assettest.Files{"huge": make([]byte, 2<<20+1), "wide": []byte("a\x00\n\x00"), "folder/a": {}}.Folder(t)
	for name, want := range map[string]string{"huge": "limit of 2 MiB", "wide": "is not text", "folder": "not a plain file"} {
		path := filepath.Join(folder, name)
		if _, err := listfile.Read(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got error %v, want one with %q", name, err, want)
		}
	}
}

func TestAFullListStaysReadable(t *testing.T) {
	path, full := filepath.Join(t.TempDir(), "list"), []string{strings.Repeat("a", 2<<20-1)}
	if err := listfile.Write(path, full); err != nil {
		t.Fatal(err)
	}
	if err := listfile.Write(path, append(full, "")); err == nil || !strings.Contains(err.Error(), path+" is full") {
		t.Errorf("one more line gives %v", err)
	}
	if err := listfile.Write(path, []string{"/caf\xe9"}); err == nil || !strings.Contains(err.Error(), "not UTF-8") {
		t.Errorf("a line that would be read as another gives %v", err)
	}
	if got, err := listfile.Read(path); err != nil || !slices.Equal(got, full) {
		t.Errorf("got %d lines and error %v", len(got), err)
	}
}
