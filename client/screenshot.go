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

// screenshot writes the file on the renderer's thread, between two pictures.
func (c *Client) screenshot(call *console.Call) error {
	name := c.freeScreenshotName()
	if len(call.Args) > 0 {
		name = call.Args[0]
	}
	encode := encodePNG
	switch strings.ToLower(filepath.Ext(name)) {
	case "":
		name += ".png"
	case ".png":
	case ".pfm":
		encode = encodePFM
	default:
		return fmt.Errorf("%s: the name must end in .png or .pfm", name)
	}
	if c.video == nil {
		return errNothingDrawn
	}

	var started bool
	result := make(chan error, 1)
	call.Hold(func() (bool, error) {
		if !started && !c.video.Busy() {
			started = true
			c.video.Use(func(r *renderer.Renderer) { result <- c.writeScreenshot(name, r, encode) })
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
	return nil
}

func (c *Client) writeScreenshot(name string, r *renderer.Renderer, encode func(io.Writer, *renderer.Renderer) error) error {
	if r == nil {
		return errNothingDrawn
	}
	err := c.home.Write(name, func(w io.Writer) error { return encode(w, r) })
	if err == nil {
		c.log.Printf("wrote %s", c.home.Path(name))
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
