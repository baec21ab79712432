// Package base is the built-in game. Its sources are the generators under internal, the maps and the
// scripts; make bakes them into ordinary files, which are embedded here.
package base

import (
	"embed"
	"io/fs"
)

// The first level and the demo that timedemo plays by default.
const (
	FirstMap = "intake"
	Timedemo = "timedemo"
)

//go:embed baked
var baked embed.FS

// Files returns the game's files, or nil in a binary that was built before they were baked.
func Files() fs.FS {
	files, _ := fs.Sub(baked, "baked") // it fails only for a malformed name
	if _, err := fs.Stat(files, "maps/"+FirstMap+".bsp"); err != nil {
		return nil
	}
	return files
}
