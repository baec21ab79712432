// Package archive reads PAK and ZIP files as one kind of file system.
package archive

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"glint/assets/internal/gamepath"
)

// Archive is an fs.FS whose names are those of gamepath.Fold. It is safe for concurrent use.
type Archive struct {
	// Entries counts the records in the archive's directory, folders and repeated names too.
	Entries int

	members []member // sorted by name
}

type member struct {
	name string
	size int64
	open func() (io.ReadCloser, error)
}

// IsPAK reports whether a file starts as a PAK does.
func IsPAK(start []byte) bool { return bytes.HasPrefix(start, []byte("PACK")) }

// IsZIP reports whether a file starts as a ZIP does, full or empty.
func IsZIP(start []byte) bool {
	return bytes.HasPrefix(start, []byte("PK\x03\x04")) || bytes.HasPrefix(start, []byte("PK\x05\x06"))
}

// Read reads the directory of a PAK or a ZIP, whichever r holds. The Archive goes on using r.
func Read(r io.ReaderAt, size int64) (*Archive, error) {
	start := make([]byte, 4)
	if _, err := r.ReadAt(start, 0); err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	switch {
	case IsPAK(start):
		return readPAK(r, size)
	case IsZIP(start):
		return readZIP(r, size)
	}
	return nil, errors.New("neither a PAK nor a ZIP file")
}

// newArchive indexes members. Of two with one name, the later wins.
func newArchive(entries int, members []member) *Archive {
	for i := range members {
		members[i].name = gamepath.Fold(members[i].name)
	}
	members = slices.DeleteFunc(members, func(m member) bool { return m.name == "." })
	slices.Reverse(members)
	slices.SortStableFunc(members, func(a, b member) int { return strings.Compare(a.name, b.name) })
	members = slices.CompactFunc(members, func(a, b member) bool { return a.name == b.name })
	return &Archive{Entries: entries, members: members}
}

// Files returns the name of every file, sorted.
func (a *Archive) Files() []string {
	names := make([]string, len(a.members))
	for i, m := range a.members {
		names[i] = m.name
	}
	return names
}

// Open opens a file or a folder.
func (a *Archive) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	if i, found := a.search(name); found {
		contents, err := a.members[i].open()
		if err != nil {
			return nil, &fs.PathError{Op: "open", Path: name, Err: err}
		}
		return &file{contents, info{path: name, size: a.members[i].size}}, nil
	}
	if entries := a.list(name); len(entries) > 0 || name == "." {
		return &folder{info{path: name, folder: true}, entries}, nil
	}
	return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

// Stat describes a file or a folder. A member that cannot be opened exists all the same.
func (a *Archive) Stat(name string) (fs.FileInfo, error) {
	if i, found := a.search(name); found && fs.ValidPath(name) {
		return info{path: name, size: a.members[i].size}, nil
	}
	other, err := a.Open(name)
	if err != nil {
		return nil, err
	}
	return other.Stat()
}

func (a *Archive) search(name string) (int, bool) {
	return slices.BinarySearchFunc(a.members, name, func(m member, name string) int { return strings.Compare(m.name, name) })
}

// list returns what lies directly in a folder. Folders exist only as the prefixes of files.
func (a *Archive) list(dir string) []fs.DirEntry {
	prefix := dir + "/"
	if dir == "." {
		prefix = ""
	}
	var entries []fs.DirEntry
	listed := map[string]bool{}
	first, _ := a.search(prefix)
	for _, m := range a.members[first:] {
		below, ok := strings.CutPrefix(m.name, prefix)
		if !ok {
			break
		}
		name, _, deeper := strings.Cut(below, "/")
		if listed[name] {
			continue
		}
		listed[name] = true
		entry := info{path: name, folder: deeper}
		if !deeper {
			entry.size = m.size
		}
		entries = append(entries, fs.FileInfoToDirEntry(entry))
	}
	return entries
}
