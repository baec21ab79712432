package client

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/image/draw"

	"glint/assets/vfs"
	"glint/client/internal/menu"
	"glint/renderer"
	"glint/renderer/scene"
)

const (
	savePictureWidth, savePictureHeight = 640, 360
	maxSavePictureBytes                 = 2 << 20
	// autosaveDelay lets a level's first pictures clear before one is kept for its autosave.
	autosaveDelay = 700 * time.Millisecond
)

// savePictures shows each save as the player saw it. A picture that is older than its save is of another.
type savePictures struct {
	wanted  []string
	writing sync.WaitGroup
	read    map[string]readPicture

	loadingSince time.Time     // zero unless a level has begun whose autosave may lack a picture
	shownAt      time.Duration // the last time at which that could not be seen
}

type readPicture struct {
	written time.Time
	texture scene.Texture
}

func saveFile(name, extension string) string { return "saves/" + name + extension }

// followAutosaves wants a picture for what the server has saved on entering a level.
func (c *Client) followAutosaves() {
	p := &c.menus.pictures
	switch {
	case c.awaitsLevel() || c.loading != nil:
		if p.shownAt = c.now; p.loadingSince.IsZero() {
			p.loadingSince = time.Now().Add(-time.Second) // file systems keep coarse times
		}
	case !p.loadingSince.IsZero() && c.now >= p.shownAt+autosaveDelay:
		for _, name := range [...]string{"auto", "start"} {
			if info, err := os.Stat(c.home.Path(saveFile(name, ".sav"))); err == nil && info.ModTime().After(p.loadingSince) {
				p.wanted = append(p.wanted, name)
			}
		}
		p.loadingSince = time.Time{}
	}
}

// takeSavePictures gives the renderer a job if one is wanted, and if that still holds the game's view.
func (c *Client) takeSavePictures() {
	if !c.menus.inUse {
		c.menus.pictures.wanted = nil
		return
	}
	c.followAutosaves()
	p := &c.menus.pictures
	if len(p.wanted) == 0 || c.videoBusy() {
		return
	}
	names := p.wanted
	if p.wanted = nil; c.video == nil || !c.inWorld() || c.menus.scenery.held.game != c.session.level().game {
		return
	}
	c.menus.scenery.paintedAt = c.now - repaintTime
	c.video.Use(func(r *renderer.Renderer) {
		if r == nil {
			return
		}
		err := r.TakeWorldPicture(2*savePictureWidth, func(view renderer.Negative) {
			p.writing.Go(func() { c.writeSavePictures(view.Develop(), names) })
		})
		if err != nil {
			c.log.Printf("warning: the save has no picture: %v", err)
		}
	})
}

func (c *Client) writeSavePictures(view *image.NRGBA, names []string) {
	small := image.NewRGBA(image.Rect(0, 0, savePictureWidth, savePictureHeight))
	draw.BiLinear.Scale(small, small.Rect, view, middlePart(view.Rect.Size(), small.Rect.Max), draw.Src, nil)
	for _, name := range names {
		if err := c.home.Write(saveFile(name, ".png"), func(w io.Writer) error { return png.Encode(w, small) }); err != nil {
			c.log.Printf("warning: the save has no picture: %v", err)
		}
	}
}

// savePicture returns nil for a save that has none.
func (c *Client) savePicture(save menu.Save) scene.Texture {
	p, file := &c.menus.pictures, c.home.Path(saveFile(save.Name, ".png"))
	info, err := os.Stat(file)
	if err != nil || info.ModTime().Before(save.Written) {
		return nil
	}
	if !p.read[save.Name].written.Equal(info.ModTime()) {
		texture, err := readSavePicture(file)
		if err != nil {
			c.log.Printf("warning: %s: %v", file, err)
		}
		if p.read == nil {
			p.read = map[string]readPicture{}
		}
		p.read[save.Name] = readPicture{info.ModTime(), texture}
	}
	return p.read[save.Name].texture
}

func readSavePicture(path string) (scene.Texture, error) {
	data, err := vfs.ReadPathWithin(path, maxSavePictureBytes)
	if err != nil {
		return nil, err
	}
	if config, err := png.DecodeConfig(bytes.NewReader(data)); err == nil && (config.Width != savePictureWidth || config.Height != savePictureHeight) {
		return nil, fmt.Errorf("it is %dx%d, and not %dx%d", config.Width, config.Height, savePictureWidth, savePictureHeight)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	texture := image.NewNRGBA(picture.Bounds())
	draw.Draw(texture, texture.Rect, picture, image.Point{}, draw.Src)
	return texture, nil
}
