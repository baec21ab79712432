package client

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"glint/renderer"
	"glint/sharedgame/console"
)

var errNothingDrawn = errors.New("nothing has been drawn")

// pictureFile is where a picture goes, and in what form.
type pictureFile struct {
	name   string
	encode func(io.Writer, *renderer.Renderer) error
}

func newPictureFile(call *console.Call, name string) (pictureFile, error) {
	if err := call.CheckPath(name); err != nil {
		return pictureFile{}, err
	}
	switch strings.ToLower(filepath.Ext(name)) {
	case "":
		return pictureFile{name + ".png", encodePNG}, nil
	case ".png":
		return pictureFile{name, encodePNG}, nil
	case ".pfm":
		return pictureFile{name, encodePFM}, nil
	}
	return pictureFile{}, fmt.Errorf("%s: the name must end in .png or .pfm", name)
}

func (c *Client) screenshot(call *console.Call) error {
	name := c.freeScreenshotName()
	if len(call.Args) > 0 {
		name = call.Args[0]
	}
	file, err := newPictureFile(call, name)
	if err != nil {
		return err
	}
	switch {
	case c.video == nil:
		return errNothingDrawn
	case c.paused() && c.photo == nil: // one more frame is drawn, without the panel
		c.savePhoto(call, file, &photo{})
	default: // a renderer that has been restarted, or has only stored a new world, has yet to draw
		c.saveWhen(call, file, func() (bool, error) {
			return c.video.Started() && !c.video.Frame.Unseen || c.settings.noRefresh.Get(), nil
		})
	}
	return nil
}

// saveWhen holds a buffer until the last frame drawn is the wanted one, and the renderer's thread has written it.
func (c *Client) saveWhen(call *console.Call, file pictureFile, wanted func() (bool, error)) {
	var started bool
	result := make(chan error, 1)
	call.Hold(func() (bool, error) {
		if !started && !c.videoBusy() && (c.video == nil || c.video.Err() == nil) {
			var err error
			if started, err = wanted(); !started {
				return false, err
			}
			c.video.Use(func(r *renderer.Renderer) { result <- c.writePicture(file, r) })
			if c.inLockstep() {
				c.video.Wait(nil)
			}
		}
		select {
		case err := <-result:
			return true, err
		default:
			return false, nil
		}
	})
}

func (c *Client) writePicture(file pictureFile, r *renderer.Renderer) error {
	if r == nil {
		return errNothingDrawn
	}
	err := c.home.Write(file.name, func(w io.Writer) error { return file.encode(w, r) })
	if err == nil {
		c.log.Printf("wrote %s", c.home.Path(file.name))
	}
	return err
}

func (c *Client) freeScreenshotName() string {
	base := "screenshots/glint-" + time.Now().Format("20060102-150405")
	name := base + ".png"
	for n := 2; ; n++ {
		if _, err := os.Stat(c.home.Path(name)); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d.png", base, n)
	}
}

func encodePNG(w io.Writer, r *renderer.Renderer) error {
	picture, err := r.Picture()
	if err != nil {
		return err
	}
	return png.Encode(w, picture)
}

// encodePFM writes a portable float map: little-endian, as the negative scale says, and from the bottom row up.
func encodePFM(w io.Writer, r *renderer.Renderer) error {
	picture, err := r.Radiance()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "PF\n%d %d\n-1.0\n", picture.Size.X, picture.Size.Y)
	for _, row := range slices.Backward(slices.Collect(slices.Chunk(picture.Pixels, picture.Size.X))) {
		if err == nil {
			err = binary.Write(w, binary.LittleEndian, row)
		}
	}
	return err
}
