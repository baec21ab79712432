package client

import (
	"errors"
	"fmt"
	"strconv"

	"glint/sharedgame/console"
)

const maxPhotoPaths = 1 << 20

// photo is a picture without any 2D layer that a command waits for.
type photo struct {
	paths int  // 0 takes the next frame as it comes
	ready bool // it is the last frame drawn
}

// photoCommanded reports whether the photo command is summing its paths.
func (c *Client) photoCommanded() bool { return c.photo != nil && c.photo.paths > 0 }

func (c *Client) takePhoto(call *console.Call) error {
	paths, err := strconv.Atoi(call.Args[0])
	if err != nil || paths < 1 || paths > maxPhotoPaths {
		return fmt.Errorf("the number of paths, %q, is not from 1 to %d", call.Args[0], maxPhotoPaths)
	}
	file, err := newPictureFile(call, call.Args[1])
	switch {
	case err != nil:
		return err
	case !c.inWorld():
		return errNoLevel
	case c.sharesTime():
		return errShared
	case c.photo != nil:
		return errors.New("another photo is being taken")
	}
	c.menus.Close()
	c.take.restart()
	c.savePhoto(call, file, &photo{paths: paths})
	return nil
}

func (c *Client) savePhoto(call *console.Call, file pictureFile, p *photo) {
	c.freeze()
	c.photo = p
	c.saveWhen(call, file, func() (bool, error) {
		switch {
		case c.photo != p:
			return false, errors.New("the photo was given up")
		case c.settings.noRefresh.Get():
			c.photo = nil
			return false, errors.New("nothing is drawn with r_norefresh")
		case p.ready:
			c.photo = nil
		}
		return p.ready, nil
	})
}
