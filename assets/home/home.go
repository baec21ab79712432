// Package home writes the user's files, so that a crash leaves the old one or the new one and never a part.
package home

import (
	"bufio"
	"fmt"
	"io"
	"path/filepath"

	"glint/assets/atomicfile"
)

// Folder is where the user's files go.
type Folder string

// Path returns the file that a name stands for: a relative one is under the folder.
func (f Folder) Path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(string(f), name)
}

// Create starts a file that takes its place only when it is closed with CloseAtomicallyReplace.
func (f Folder) Create(name string) (*atomicfile.Pending, error) {
	return atomicfile.Create(f.Path(name), 0o644)
}

// Write makes a file of what write produces. After an error the old file stays.
func (f Folder) Write(name string, write func(io.Writer) error) error {
	if err := f.write(name, write); err != nil {
		return fmt.Errorf("writing %s: %w", f.Path(name), atomicfile.Cause(err))
	}
	return nil
}

func (f Folder) write(name string, write func(io.Writer) error) error {
	file, err := f.Create(name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Cleanup() }() // a leftover temporary file harms nothing
	buffered := bufio.NewWriter(file)
	if err := write(buffered); err != nil {
		return err
	}
	if err := buffered.Flush(); err != nil {
		return err
	}
	return file.CloseAtomicallyReplace()
}
