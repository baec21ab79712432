package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"log"
	"path/filepath"
	"sync"

	"glint/assets/atomicfile"
	"glint/assets/mapc"
	"glint/assets/vfs"
)

// sourceCache compiles the sources that the game loads, and keeps the last result for each.
type sourceCache struct {
	content mapc.Content
	folder  string // for the results
	home    string // for the point files of leaks
	log     *log.Logger
}

// compiled is a result, with the hashes of all that it was made from.
type compiled struct {
	Version int
	Source  [32]byte
	Inputs  map[string][32]byte // zero for a file that could not be read
	Result  *mapc.Result
}

func (c *sourceCache) compile(ctx context.Context, name string, source []byte) ([]byte, error) {
	path := filepath.Join(c.folder, "maps", fmt.Sprintf("%x", sha256.Sum256([]byte(name))))
	result := c.lookUp(path, source)
	if result == nil {
		inputs := &recordingContent{Content: c.content, hashes: map[string][32]byte{}}
		var err error
		if result, err = compileWithProgress(ctx, name, source, inputs, c.log.Writer()); err != nil {
			return nil, err
		}
		var entry bytes.Buffer
		if err = gob.NewEncoder(&entry).Encode(compiled{mapc.Version, sha256.Sum256(source), inputs.hashes, result}); err == nil {
			err = atomicfile.Write(path, entry.Bytes(), 0o644)
		}
		if err != nil {
			c.log.Printf("warning: %s will be compiled again next time: %v", name, err)
		}
	}
	// A game folder is never written to, so the point file cannot go beside the source.
	if err := reportWarnings(result, filepath.Join(c.home, withExtension(name, ".pts")), c.log.Writer()); err != nil {
		c.log.Printf("warning: %v", err)
	}
	return result.BSP, nil
}

// lookUp returns nil unless the file holds what compiling the source would give now.
func (c *sourceCache) lookUp(path string, source []byte) *mapc.Result {
	var entry compiled
	data, err := vfs.ReadPath(path)
	if err != nil || gob.NewDecoder(bytes.NewReader(data)).Decode(&entry) != nil || entry.Version != mapc.Version || entry.Source != sha256.Sum256(source) {
		return nil
	}
	for name, hash := range entry.Inputs {
		if hashOfInput(c.content.ReadFile(name)) != hash {
			return nil
		}
	}
	return entry.Result
}

func hashOfInput(data []byte, err error) [32]byte {
	if err != nil {
		return [32]byte{}
	}
	return sha256.Sum256(data)
}

type recordingContent struct {
	mapc.Content
	mu     sync.Mutex
	hashes map[string][32]byte
}

func (r *recordingContent) ReadFile(name string) ([]byte, error) {
	data, err := r.Content.ReadFile(name)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.hashes[name] = hashOfInput(data, err)
	return data, err
}
