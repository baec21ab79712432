package client

import (
	"image"
	"math"
	"time"

	"glint/client/internal/resolution"
	"glint/renderer/scene"
)

// adapts reports whether the scale follows the device's speed. Scripts and measurements need it to stay put.
func (c *Client) adapts() bool {
	return c.picture.dynamic.Get() && !c.options.Headless && !c.inLockstep()
}

// chooseScale returns the share of the next frame to trace. The video's Frame must still be the last one.
func (c *Client) chooseScale() float32 {
	s := &c.picture
	if !c.adapts() {
		c.resolution = resolution.Controller{}
		return float32(s.viewSize.Get()) / 100
	}
	goal := resolution.Goal{
		Budget: time.Second / time.Duration(s.targetFPS.Get()),
		Min:    s.minScale.Get(), Max: min(s.maxScale.Get(), s.viewSize.Get()),
	}
	var cost time.Duration
	for _, pass := range c.video.Stats.Passes {
		cost += pass.Took
	}
	if last := &c.video.Frame; last.World != nil && !last.Unseen && last.Photo == 0 && c.video.Compiled() && cost > 0 {
		c.resolution.Add(cost, goal)
	} else {
		c.resolution.Interrupt()
	}
	return float32(c.resolution.Scale(goal)) / 100
}

func (c *Client) drawProfiler(frame *scene.Frame) {
	p, stats := &c.profiler, &c.video.Stats
	for _, pass := range stats.Passes {
		p.Add(pass.Name, pass.Took)
	}
	p.EndFrame(c.now - c.lastFrame)
	p.Traced, p.API, p.Memory = frame.Size, stats.API, stats.Memory
	if frame.Photo == 0 {
		scaled := func(length int) int { return int(math.Round(float64(frame.Scale) * float64(length))) }
		p.Traced = image.Pt(scaled(frame.Size.X), scaled(frame.Size.Y))
	}
	p.Draw(frame, &c.dropDown.Font)
}
