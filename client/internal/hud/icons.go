package hud

import (
	"bytes"
	"errors"
	"image"
	"io/fs"
	"log"
	"maps"

	"github.com/go-gl/mathgl/mgl32"
	"golang.org/x/image/draw"

	"glint/assets"
	"glint/sharedgame"
	"glint/sharedgame/item"
	"glint/sharedgame/weapon"
)

// icons are the items' pictures, at each size that is shown.
type icons struct {
	library *assets.Library
	log     *log.Logger
	read    [sharedgame.Items]bool
	sources [sharedgame.Items]*image.NRGBA
	scaled  map[iconSize]*picture
}

type iconSize struct {
	item sharedgame.Item
	room image.Point
}

func iconFile(which sharedgame.Item) string {
	if weapon.Is(which) {
		return "pics/icons/weapon_" + weapon.Of(which).Name
	}
	return "pics/icons/" + item.Of(which).Class
}

// RereadIcons looks for each icon again when it is next shown.
func (h *HUD) RereadIcons() { clear(h.icons.read[:]) }

// source returns nil for an icon that is missing, as all are without the built-in game, or broken.
func (c *icons) source(which sharedgame.Item) *image.NRGBA {
	if c.read[which] {
		return c.sources[which]
	}
	var source *image.NRGBA
	if p, err := c.library.Picture(iconFile(which)); err == nil {
		source = p.Image()
	} else if !errors.Is(err, fs.ErrNotExist) {
		c.log.Printf("warning: %v", err)
	}
	// The renderer keeps every texture that it is shown, so an icon that is the same keeps its own.
	if old := c.sources[which]; old == nil || source == nil || old.Rect != source.Rect || !bytes.Equal(old.Pix, source.Pix) {
		maps.DeleteFunc(c.scaled, func(key iconSize, _ *picture) bool { return key.item == which })
	}
	c.sources[which], c.read[which] = source, true
	return source
}

// fitted returns an icon as large as goes into some room, with its origin at its middle; or nil.
func (c *icons) fitted(key iconSize) *picture {
	source := c.source(key.item)
	if p := c.scaled[key]; p != nil || source == nil {
		return p
	}
	size := source.Rect.Size()
	if size.X*key.room.Y > size.Y*key.room.X {
		size = image.Pt(key.room.X, max(size.Y*key.room.X/size.X, 1))
	} else {
		size = image.Pt(max(size.X*key.room.Y/size.Y, 1), key.room.Y)
	}
	p := &picture{image.NewNRGBA(image.Rectangle{Max: size}), size.Div(-2)}
	draw.CatmullRom.Scale(p.texture, p.texture.Rect, source, source.Rect, draw.Src, nil)
	if c.scaled == nil {
		c.scaled = map[iconSize]*picture{}
	}
	c.scaled[key] = p
	return p
}

// icon shows an item in a box, or else its initial.
func (h *HUD) icon(which sharedgame.Item, b box, color mgl32.Vec4) {
	title := item.Of(which).Title
	if title == "" { // a server may name a number that is free
		return
	}
	area := h.pixels(b)
	if p := h.icons.fitted(iconSize{which, area.Size()}); p != nil {
		h.stamp(p, area.Min.Add(area.Size().Div(2)), 0, color)
	} else {
		h.write(style{h.medium, color, centred, bare}, b.x+b.w/2, b.y+b.h/2, title[:1])
	}
}
