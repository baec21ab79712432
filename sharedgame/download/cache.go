package download

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	// maxCacheSize bounds the folder of downloads. It is above maxTotalSize, so any level fits.
	maxCacheSize = 2 << 30
	// diskBlock is what even the smallest file takes.
	diskBlock = 4096
)

// cache is a folder of files named by their hashes. A server chooses no name in it.
type cache struct {
	folder string
	limit  int64
}

func (c cache) path(hash digest) string { return filepath.Join(c.folder, hex.EncodeToString(hash[:])) }

// holds reports whether a file is there and whole, and then marks it as used.
func (c cache) holds(file entry) bool {
	stored, err := os.Open(c.path(file.Hash))
	if err != nil {
		return false
	}
	defer stored.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, stored); err != nil || !bytes.Equal(hash.Sum(nil), file.Hash[:]) {
		return false
	}
	_ = os.Chtimes(stored.Name(), time.Time{}, time.Now()) // or else it is evicted sooner
	return true
}

func onDisk(size int64) int64 { return (size/diskBlock + 1) * diskBlock }

// makeRoom deletes the files that have gone unused longest, but for the kept paths, until the coming ones fit.
func (c cache) makeRoom(coming []entry, kept map[string]bool) error {
	if err := os.MkdirAll(c.folder, 0o755); err != nil {
		return err
	}
	listing, err := os.ReadDir(c.folder)
	if err != nil {
		return err
	}
	var used int64
	for _, file := range coming {
		used += onDisk(file.Size)
	}
	var stored []fs.FileInfo
	for _, item := range listing {
		if info, err := item.Info(); err == nil && info.Mode().IsRegular() {
			stored, used = append(stored, info), used+onDisk(info.Size())
		}
	}
	slices.SortFunc(stored, func(a, b fs.FileInfo) int { return a.ModTime().Compare(b.ModTime()) })
	for _, info := range stored {
		if path := filepath.Join(c.folder, info.Name()); used > c.limit && !kept[path] {
			if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return err
			}
			used -= onDisk(info.Size())
		}
	}
	return nil
}

// arrival is a file on its way into the cache. It gets its name only when its hash is right. It is not synced to the disk,
// which would hold up the caller: holds finds what a crash has damaged.
type arrival struct {
	entry
	part    *os.File
	hash    hash.Hash
	written int64
}

func (c cache) begin(file entry) (*arrival, error) {
	part, err := os.CreateTemp(c.folder, "part-")
	if err != nil {
		return nil, err
	}
	return &arrival{entry: file, part: part, hash: sha256.New()}, nil
}

func (a *arrival) write(block []byte) error {
	a.hash.Write(block)
	a.written += int64(len(block))
	_, err := a.part.Write(block)
	return err
}

func (c cache) commit(a *arrival) error {
	if got := a.hash.Sum(nil); !bytes.Equal(got, a.Hash[:]) {
		return fmt.Errorf("its hash is %x, and the server promised %x", got, a.Hash)
	}
	if err := a.part.Close(); err != nil {
		return err
	}
	return os.Rename(a.part.Name(), c.path(a.Hash))
}

func (a *arrival) discard() {
	a.part.Close()
	os.Remove(a.part.Name())
}
