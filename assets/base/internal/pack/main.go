// Command pack puts the baked game into one ZIP archive. A file that has not changed is not compressed again.
package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"glint/assets/base/internal/bakery"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: pack FOLDER ARCHIVE")
		os.Exit(2)
	}
	previous, _ := os.ReadFile(os.Args[2]) // without it, everything is compressed
	data, err := pack(os.DirFS(os.Args[1]), previous)
	if err == nil {
		err = bakery.WriteFile(filepath.Dir(os.Args[2]), filepath.Base(os.Args[2]), data)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

// pack archives all files but the hidden ones. The same files give the same bytes, whatever the previous archive is.
func pack(files fs.FS, previous []byte) ([]byte, error) {
	known := map[string]*zip.File{}
	if old, err := zip.NewReader(bytes.NewReader(previous), int64(len(previous))); err == nil {
		for _, member := range old.File {
			known[member.Name] = member
		}
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		if old := known[name]; old != nil && old.UncompressedSize64 == uint64(len(data)) && old.CRC32 == crc32.ChecksumIEEE(data) {
			return archive.Copy(old)
		}
		return add(archive, name, data)
	})
	if err == nil {
		err = archive.Close()
	}
	return packed.Bytes(), err
}

func add(archive *zip.Writer, name string, data []byte) error {
	header := zip.FileHeader{Name: name, Method: zip.Deflate}
	if path.Ext(name) == ".png" { // deflated already
		header.Method = zip.Store
	}
	member, err := archive.CreateHeader(&header)
	if err == nil {
		_, err = member.Write(data)
	}
	return err
}
