package main

import (
	"path/filepath"

	"glint/assets/atomicfile"
	"glint/assets/vfs"
)

// cacheFolder is an assets.Cache on disk.
type cacheFolder string

func (f cacheFolder) Read(name string) []byte {
	data, _ := vfs.ReadPath(filepath.Join(string(f), name)) // what cannot be read is made again
	return data
}

func (f cacheFolder) Write(name string, data []byte) error {
	return atomicfile.Write(filepath.Join(string(f), name), data, 0o644)
}
