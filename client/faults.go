package client

import (
	"errors"
	"fmt"

	"glint/client/internal/video"
	"glint/renderer"
)

// probation is how many frames a renderer that follows a fault has to draw, for the next fault to count as a new one.
// A time would not do, as a device that hangs lets any time pass.
const probation = 200

// faults is what the client knows of its renderers' health.
type faults struct {
	working    video.Device // the last that drew a world
	unproven   int          // frames of the probation that are left
	recoveries int
	lacksHDR   bool // the player has been told
}

// checkVideo mends what has stopped an idle renderer, or returns the error if nothing can.
func (c *Client) checkVideo() error {
	if c.video == nil {
		return nil
	}
	err := c.video.Err()
	if err == nil {
		c.noteHealth()
		return nil
	}
	f, tried := &c.faults, c.video.Settings.Device
	lost, exhausted := errors.Is(err, renderer.ErrDeviceLost), errors.Is(err, renderer.ErrOutOfMemory)
	switch hasWorked := f.working.API != ""; {
	case hasWorked && f.working.API != tried.API:
		c.fail(fmt.Errorf("%w; going back to ray_tracing_api %s", err, f.working.API))
		c.settings.api.Set(f.working.API)
	case hasWorked && !f.working.HDR && tried.HDR:
		c.fail(fmt.Errorf("%w; going back to vid_hdr 0", err))
		c.picture.hdr.Set(false)
	case (lost || exhausted) && f.unproven == 0:
		c.log.Printf("warning: %v; restarting the renderer", err)
		f.unproven = probation
	case lost:
		return fmt.Errorf("%w, again after a restart of the renderer", err)
	case exhausted && c.session != nil:
		c.fail(fmt.Errorf("%w, again after a restart of the renderer; a smaller window needs less", err))
		c.disconnect()
	case c.video.Started() && c.session != nil: // the level may have been too much for it
		c.fail(err)
		c.disconnect()
	default:
		return err
	}
	c.video.Recover()
	f.recoveries++
	c.take.restart()
	if c.photo != nil {
		c.photo.ready = false
	}
	return nil
}

// countFrame shortens the probation. A frame that leaves the world out while shaders compile proves nothing.
func (c *Client) countFrame(hasWorld bool) {
	leftOut := hasWorld && c.video.Settings.Impatient && !c.video.Compiled()
	if c.faults.unproven > 0 && !leftOut {
		c.faults.unproven--
	}
}

func (c *Client) noteHealth() {
	f, device := &c.faults, c.video.Settings.Device
	if c.video.Compiled() {
		f.working = device
	}
	if !c.video.Started() {
		return
	}
	lacksHDR := device.HDR && !c.video.Stats.HDR
	if lacksHDR && !f.lacksHDR {
		c.log.Print("warning: vid_hdr: the display does not offer high dynamic range")
	}
	f.lacksHDR = lacksHDR
}
