package client

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"glint/assets"
)

// A demo from another's server has a list beside its map: for each file that was downloaded, its place in the cache.

func downloadList(folder, hash string) string {
	bspFile, _ := keptLevelFiles(folder, hash)
	return strings.TrimSuffix(bspFile, ".bsp") + ".json"
}

// keepDownloads adds to the list of the earlier demos of a map.
func (c *Client) keepDownloads(folder string, level *levelView) error {
	downloaded, file := level.library.Files().Fallbacks(), downloadList(folder, level.game.Level.ID())
	if len(downloaded) == 0 {
		return nil
	}
	list := c.readDownloadList(file)
	for name, path := range downloaded {
		if inCache, err := filepath.Rel(c.options.Cache, path); err == nil {
			list[name] = filepath.ToSlash(inCache)
		}
	}
	return c.home.Write(file, func(w io.Writer) error { return json.NewEncoder(w).Encode(list) })
}

// readDownloadList goes on without a list that is missing or broken.
func (c *Client) readDownloadList(file string) map[string]string {
	var list map[string]string
	data, err := c.options.Library.Files().ReadNamed(file)
	if err == nil {
		err = json.Unmarshal(data, &list)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		c.log.Printf("warning: %s: %v", file, err)
	}
	if err != nil || list == nil {
		return map[string]string{}
	}
	return list
}

// demoLibrary returns the player's own, with the downloads for a level below it.
func (c *Client) demoLibrary(folder string, level *assets.Level) *assets.Library {
	paths := map[string]string{}
	for name, inCache := range c.readDownloadList(downloadList(folder, level.ID())) {
		if filepath.IsLocal(inCache) {
			paths[name] = filepath.Join(c.options.Cache, inCache)
		}
	}
	if len(paths) == 0 {
		return c.options.Library
	}
	return c.options.Library.WithFallback(paths)
}
