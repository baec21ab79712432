// Package base is the built-in game. Its sources are the generators under internal, the maps and the
// scripts; make bakes them into ordinary files and packs those into one archive, which is embedded here.
package base

import (
	"embed"
	"io"
	"io/fs"
	"sync"

	"glint/assets/internal/archive"
)

// The first level and the demo that timedemo plays by default.
const (
	FirstMap = "intake"
	Timedemo = "timedemo"
)

const archiveName = "packed/base.pkz"

//go:embed packed
var packed embed.FS

// Files returns the game's files, or nil in a binary that was built before they were baked.
func Files() fs.FS { return unpacked() }

// unpacked reads only the archive's directory. A file is inflated when it is read.
var unpacked = sync.OnceValue(func() fs.FS {
	file, err := packed.Open(archiveName)
	if err != nil {
		return nil
	}
	info, _ := file.Stat() // an embedded file cannot fail
	files, err := archive.Read(file.(io.ReaderAt), info.Size())
	if err != nil {
		return nil
	}
	return files
})
