package client

import (
	"context"
	"time"

	"glint/sharedgame"
	"glint/sharedgame/console"
)

// Run plays until the player quits, ctx ends, or a batch has run its commands. Then it closes the client.
func (c *Client) Run(ctx context.Context) error {
	var err error
	timer, last := time.NewTimer(0), time.Now()
	for err == nil && !c.quit && ctx.Err() == nil {
		if !c.inLockstep() {
			c.sleep(timer, last)
		}
		now := time.Now()
		err = c.step(now.Sub(last))
		last = now
	}
	timer.Stop()
	c.close()
	switch {
	case err != nil:
		return err
	case c.options.Batch && !c.quit:
		return context.Cause(ctx)
	case c.options.Batch && c.failed:
		return ErrCommandFailed
	}
	return nil
}

// inLockstep reports whether the client, its server and the renderer take turns, unpaced.
func (c *Client) inLockstep() bool {
	return c.fixedStep() > 0 || c.timedemo() != nil && !c.entering() || c.exporting() != nil
}

// fixedStep returns the length of each step, or 0 for the clock's. Another process's server always keeps the clock's.
func (c *Client) fixedStep() sharedgame.Time {
	if c.isRemote() || c.network.errand != nil {
		return 0
	}
	return sharedgame.Time(c.settings.fixedTime.Get())
}

// sleep returns when the next picture can be made, or else the next command is due.
func (c *Client) sleep(timer *time.Timer, lastStep time.Time) {
	wait := sharedgame.CommandLength.Duration()
	if rest := c.restPeriod(); rest > 0 {
		wait = rest
	} else if !c.videoBusy() {
		wait = min(wait, c.nextFrame-c.now)
	}
	timer.Reset(wait - time.Since(lastStep))
	if c.video == nil {
		<-timer.C
	} else {
		c.video.Wait(timer.C)
	}
}

// scheduleFrame keeps a beat, so that a frame which is a little late does not delay the next.
func (c *Client) scheduleFrame() {
	var period time.Duration
	if rate := c.settings.maxFPS.Get(); rate > 0 {
		period = time.Second / time.Duration(rate)
	}
	c.lastFrame, c.nextFrame = c.now, min(max(c.nextFrame+period, c.now), c.now+period)
}

// step takes input, runs commands and the game, and makes a frame if one can be drawn.
// With a slow renderer most steps make none.
func (c *Client) step(elapsed time.Duration) error {
	c.followMenus()
	c.pollWindow()
	c.host.Serve()
	c.followExit()
	c.followEdits()
	c.runConsole()
	c.followDesktop(elapsed)
	if c.quit = c.quit || c.options.Batch && c.script.Idle(); c.quit {
		return c.settleVideo()
	}

	fixed := c.fixedStep()
	switch {
	case c.exporting() != nil:
		elapsed = c.exporting().step()
	case fixed > 0:
		elapsed = fixed.Duration()
	case !c.sharesTime():
		elapsed = min(elapsed, sharedgame.MaxStall.Duration())
	}
	if c.sharesTime() {
		c.pause, c.photo = nil, nil
	}
	c.now += elapsed
	switch {
	case c.standsStill():
		c.exchange(0)
		c.fly(elapsed)
	case c.awaitsLevel(), c.heldByMenu():
		c.exchange(0)
	default:
		c.play(elapsed, fixed)
		c.settlePause()
	}
	c.followMenus()
	c.stepSound(elapsed)
	c.takeSavePictures()

	if c.inLockstep() {
		if err := c.settleVideo(); err != nil {
			return err
		}
	} else if c.videoBusy() || c.now < c.nextFrame {
		return nil
	}
	return c.frame()
}

// play moves the session on. Without a fixed step the server keeps its own time.
func (c *Client) play(elapsed time.Duration, fixed sharedgame.Time) {
	c.played += elapsed
	c.playDemoOn(elapsed)
	if fixed > 0 {
		c.exchange(fixed)
		return
	}
	c.receive() // after a stall this sets the clocks right before any command is made by them
	c.sendCommands()
	c.host.RunFree()
	c.receive()
}

// exchange gives the server a turn of some length.
func (c *Client) exchange(elapsed sharedgame.Time) {
	c.sendCommands()
	c.host.Step(elapsed)
	c.receive()
}

func (c *Client) frame() error {
	if err := c.draw(); err != nil {
		return err
	}
	if c.inLockstep() {
		recoveries := c.faults.recoveries
		if err := c.settleVideo(); err != nil {
			return err
		}
		if c.faults.recoveries > recoveries { // a script counts on each of its frames
			return c.frame()
		}
	}
	if live, ok := c.session.(*connection); ok && c.inWorld() && !c.standsStill() {
		live.noteFrame(c.played)
	}
	c.scheduleFrame()
	c.eachBuffer((*console.Buffer).EndFrame)
	if t := c.timedemo(); t != nil && !c.entering() {
		c.timeFrame(t)
	}
	return nil
}

// runConsole runs the queued commands. In lockstep the server answers them at once, so they take no time.
func (c *Client) runConsole() {
	for {
		c.runOrders()
		c.eachBuffer((*console.Buffer).Run)
		live, ok := c.session.(*connection)
		if !ok || !live.asked || c.fixedStep() == 0 {
			return
		}
		c.exchange(0)
	}
}
