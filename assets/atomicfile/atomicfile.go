// Package atomicfile replaces files so that a crash or a full disk leaves the old one or the new one, and never a part.
// It stands in for the usual library, which has nothing for Windows.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// Pending is a temporary file beside the one that it is to replace.
type Pending struct {
	*os.File
	path string
	gone bool // from its temporary place
}

// Create starts a file, and its folder if need be. A file that is replaced keeps its own permissions.
func Create(path string, perm fs.FileMode) (*Pending, error) {
	removeLeftovers(filepath.Dir(path))
	return CreateAs(path, temporaryPrefix+rand.Text()[:randomLength], perm)
}

const (
	temporaryPrefix = ".tmp-"
	randomLength    = 26
	// A younger temporary file may be that of another process, or of a long recording.
	leftoverAge = 24 * time.Hour
	// Each picture of a video is a file of its own, and must not cost more than the one before.
	mostSwept = 1024
)

// The folder may be anyone's, so only the very names that Create gives are taken.
var temporaryName = regexp.MustCompile(fmt.Sprintf(`^%s[A-Z2-7]{%d}$`, regexp.QuoteMeta(temporaryPrefix), randomLength))

// removeLeftovers deletes the temporary files that crashes have left in a folder, as far as it can.
func removeLeftovers(dir string) {
	folder, err := os.Open(dir)
	if err != nil {
		return
	}
	defer folder.Close()
	entries, _ := folder.ReadDir(mostSwept)
	for _, entry := range entries {
		if !temporaryName.MatchString(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > leftoverAge {
			_ = os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// CreateAs is Create for a file whose part is worth finding after a crash.
// Until it takes its place it has the interim name, which must be free in that folder.
func CreateAs(path, interim string, perm fs.FileMode) (*Pending, error) {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	old, err := os.Stat(path)
	replaces := err == nil
	if replaces && !old.Mode().IsRegular() {
		// A rename would replace a device such as /dev/null.
		return nil, &fs.PathError{Op: "replace", Path: path, Err: errors.New("not a plain file")}
	}
	file, err := os.OpenFile(filepath.Join(dir, interim), os.O_RDWR|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return nil, &fs.PathError{Op: "create", Path: path, Err: errors.Unwrap(err)}
	}
	if replaces {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	return &Pending{File: file, path: path}, nil
}

// CloseAtomicallyReplace puts what was written on the disk, and then in its place.
func (p *Pending) CloseAtomicallyReplace() error {
	// Windows renames no open file.
	if err := errors.Join(p.Sync(), p.Close()); err != nil {
		return err
	}
	if err := os.Rename(p.Name(), p.path); err != nil {
		return err
	}
	p.gone = true
	return nil
}

// Cleanup removes the temporary file, unless it has taken its place.
func (p *Pending) Cleanup() error {
	if p.gone {
		return nil
	}
	p.gone = true
	_ = p.Close() // it may be closed already, and its content is not wanted
	return os.Remove(p.Name())
}

// Cause strips the path from a failure to create or write, for a message that names the file itself.
// The temporary one means nothing to a user.
func Cause(err error) error {
	if failed, ok := err.(*fs.PathError); ok && (failed.Op == "write" || failed.Op == "create") {
		return failed.Err
	}
	return err
}

// Write is os.WriteFile by way of [Create].
func Write(path string, data []byte, perm fs.FileMode) error {
	file, err := Create(path, perm)
	if err != nil {
		return err
	}
	defer func() { _ = file.Cleanup() }() // a leftover harms nothing
	if _, err = file.Write(data); err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: Cause(err)}
	}
	return file.CloseAtomicallyReplace()
}
