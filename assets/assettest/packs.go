package assettest

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"glint/assets"
	"glint/assets/vfs"
)

// Files is the contents of some files, by their paths.
type Files map[string][]byte

// Folder writes the files into a new temporary folder, and returns its path.
func (f Files) Folder(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	f.Write(t, dir)
	return dir
}

// Write writes the files under dir.
func (f Files) Write(t testing.TB, dir string) {
	t.Helper()
	for name, data := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// PAK returns the files as a .pak.
func (f Files) PAK() []byte {
	const headerSize, nameSize = 12, 56
	span := func(to []byte, offset, length int) []byte {
		return binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(to, uint32(offset)), uint32(length))
	}
	var contents, directory []byte
	for _, name := range slices.Sorted(maps.Keys(f)) {
		var field [nameSize]byte
		copy(field[:], name)
		directory = span(append(directory, field[:]...), headerSize+len(contents), len(f[name]))
		contents = append(contents, f[name]...)
	}
	return slices.Concat(span([]byte("PACK"), headerSize+len(contents), len(directory)), contents, directory)
}

// ZIP returns the files as a .pkz.
func (f Files) ZIP(t testing.TB) []byte {
	t.Helper()
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		member, err := archive.Create(name)
		if err == nil {
			_, err = member.Write(f[name])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return buffer.Bytes()
}

// Library returns a library over the files and, below them, some folders.
func (f Files) Library(t testing.TB, folders ...string) *assets.Library {
	t.Helper()
	if len(f) > 0 {
		folders = append(folders, f.Folder(t))
	}
	files, err := vfs.Open(folders...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { files.Close() })
	return assets.NewLibrary(files)
}
