package playtest_test

import (
	"sync"
	"testing"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/vfs"
	"glint/server/internal/game"
)

// libraries has one for each shelf, since building navigation is most of what a short test costs.
var libraries sync.Map

// shelf is what a level's navigation depends on. A cache holds only one version of it.
type shelf struct {
	level string
	rules game.Rules
}

func (s shelf) library(t testing.TB) *assets.Library {
	folder := assettest.BuiltIn(t)
	if library, ok := libraries.Load(s); ok {
		return library.(*assets.Library)
	}
	files, err := vfs.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	fresh := assets.NewLibrary(files)
	fresh.Cache = new(sharedCache)
	library, _ := libraries.LoadOrStore(s, fresh)
	return library.(*assets.Library)
}

type sharedCache struct{ files sync.Map }

func (c *sharedCache) Read(name string) []byte {
	file, _ := c.files.Load(name)
	data, _ := file.([]byte)
	return data
}

func (c *sharedCache) Write(name string, data []byte) error {
	c.files.Store(name, data)
	return nil
}
