// Package assets loads maps, pictures and models by name from a search path.
package assets

import (
	"errors"
	"hash/maphash"
	"io/fs"
	"sync"
	"sync/atomic"

	"glint/assets/internal/raster"
	"glint/assets/model"
	"glint/assets/texels"
	"glint/assets/vfs"
)

// Library loads content and shares what it has loaded. It is safe for concurrent use.
// The levels, models and images that it returns are shared too: callers must not change them.
type Library struct {
	// Compile, if set before the first use, turns a map's source into the bytes of a BSP.
	Compile func(name string, source []byte) ([]byte, error)
	// Cache, if set before the first use, keeps what is worked out from content.
	Cache Cache

	files *vfs.FS
	seed  maphash.Seed

	mutex   sync.Mutex
	models  map[string]func() (*model.Model, error)
	palette func() (*raster.Palette, error)
	// The images decoded since the last Forget, and in the time before it, by the hash of their files.
	images, olderImages map[imageKey]func() (texels.Picture, error)

	levelMutex sync.Mutex // held through a decode, so that a second caller waits for its result
	level      *Level     // the last one loaded
	offered    atomic.Pointer[Level]
}

// Cache keeps files between runs. It may lose or damage them, so a reader checks what it gets.
type Cache interface {
	// Read returns nil for a file that it lacks.
	Read(name string) []byte
	Write(name string, data []byte) error
}

// NewLibrary returns a Library that reads from files.
func NewLibrary(files *vfs.FS) *Library {
	l := &Library{files: files, seed: maphash.MakeSeed()}
	l.Forget()
	return l
}

// WithFallback returns another library, which also finds some files as vfs.FS.WithFallback does. It compiles no maps.
func (l *Library) WithFallback(paths map[string]string) *Library {
	other := NewLibrary(l.files.WithFallback(paths))
	other.Cache = l.Cache
	return other
}

// Files returns the search path.
func (l *Library) Files() *vfs.FS { return l.files }

// Forget drops the cached models and the palette, so that they are read again.
// A decoded image lasts until it has gone unused between two calls.
func (l *Library) Forget() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.models = map[string]func() (*model.Model, error){}
	l.images, l.olderImages = map[imageKey]func() (texels.Picture, error){}, l.images
	l.palette = sync.OnceValues(l.readPalette)
}

// FileReader gives the contents of game files. The error for a missing one wraps fs.ErrNotExist.
type FileReader interface {
	ReadFile(name string) ([]byte, error)
}

// readFirst reads the first of some files that exists. If none does, the error wraps fs.ErrNotExist.
func readFirst(files FileReader, names ...string) (name string, data []byte, err error) {
	for _, name = range names {
		if data, err = files.ReadFile(name); !errors.Is(err, fs.ErrNotExist) {
			break
		}
	}
	return name, data, err
}
