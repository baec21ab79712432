package client

import (
	"path"
	"strings"

	"glint/assets"
	"glint/client/internal/portrait"
	"glint/renderer/scene"
)

// playerModels are those whose skins the menu offers: the built-in figure, and then Quake II's.
func playerModels() []string {
	return []string{"models/players/ranger/tris.iqm", "players/male/tris.md2", "players/female/tris.md2", "players/cyborg/tris.md2"}
}

// portraits keeps those that have been drawn since the search path changed. One that has failed is nil.
type portraits struct {
	mounts int
	drawn  map[portraitKey]scene.Texture
}

type portraitKey struct {
	skin  string
	width int
}

func (g menuGame) Skins() (skins []string) {
	for _, model := range playerModels() {
		folder := path.Dir(model)
		for _, name := range g.c.stemsIn(folder, ".png", ".pcx") {
			if !strings.Contains(name, "_") && name != "skin" && name != "weapon" {
				skins = append(skins, path.Base(folder)+"/"+name)
			}
		}
	}
	return skins
}

func (g menuGame) Portrait(skin string, width int) scene.Texture {
	// The renderer keeps every texture that it is shown, so there are only a few widths.
	const step, widest = 128, 1024
	key := portraitKey{skin, min((max(width, 0)/step+1)*step, widest)}
	p := &g.c.menus.portraits
	if changes := g.c.desktop.mounts.changes; p.drawn == nil || p.mounts != changes {
		*p = portraits{changes, map[portraitKey]scene.Texture{}}
	}
	if _, known := p.drawn[key]; !known {
		p.drawn[key] = g.c.drawPortrait(key)
	}
	return p.drawn[key]
}

func (c *Client) drawPortrait(key portraitKey) scene.Texture {
	folder, picture, _ := strings.Cut(strings.ToLower(key.skin), "/")
	for _, model := range playerModels() {
		if folder == "" || folder == path.Base(path.Dir(model)) {
			texture, err := portrait.Draw(c.options.Library, assets.Wearing(model, picture), key.width)
			if err != nil {
				c.log.Printf("warning: the skin has no picture: %v", err)
			}
			return texture
		}
	}
	return nil
}
