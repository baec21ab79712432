package client

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"time"

	"glint/assets/cputime"
	"glint/renderer"
	"glint/sharedgame"
)

// warmUpFrames show the demo's first moment, untimed: drivers compile at the first use of a shader.
const warmUpFrames = 4

// timedemo measures a demo that is played as fast as it can be.
type timedemo struct {
	limit    int // of frames, or 0
	warmedUp int
	frames   []time.Duration
	last     time.Time
	cpuStart time.Duration
}

type timedemoReport struct {
	Frames  int     `json:"frames"`
	Seconds float64 `json:"seconds"`
	FPS     float64 `json:"fps"`
	FrameMS struct {
		P50 float64 `json:"p50"`
		P99 float64 `json:"p99"`
		Max float64 `json:"max"`
	} `json:"frame_ms"`
	CPUMSPerFrame float64            `json:"cpu_ms_per_frame"`
	PassMS        map[string]float64 `json:"pass_ms"`
	GPUMemoryMB   float64            `json:"gpu_memory_mb"`
	Device        string             `json:"device"`
	API           string             `json:"api"`
	Width         int                `json:"width"`
	Height        int                `json:"height"`
}

// benchmark is what a finished timedemo has measured.
type benchmark struct {
	timedemoReport
	frames []time.Duration // in the order in which they were drawn
}

// timedemo returns the one that is running, or nil.
func (c *Client) timedemo() *timedemo {
	if p, ok := c.session.(*playback); ok {
		return p.timedemo
	}
	return nil
}

// timeFrame notes that a frame has been handed to the device, and that there is room for the next.
func (c *Client) timeFrame(t *timedemo) {
	if t.warmedUp < warmUpFrames {
		if t.warmedUp++; t.warmedUp == warmUpFrames {
			if err := c.finishPasses(func(*renderer.Renderer, map[string]time.Duration) {}); err != nil {
				c.leave(err)
			}
			t.last, t.cpuStart = time.Now(), cputime.Used()
		}
		return
	}
	now := time.Now()
	t.frames, t.last = append(t.frames, now.Sub(t.last)), now
	c.session.(*playback).at += sharedgame.Tick.Duration()
	switch size := c.pictureSize(); {
	case size.X == 0 || size.Y == 0:
		c.leave(errors.New("timedemo: the window is minimised, so nothing is drawn"))
	case len(t.frames) == t.limit:
		c.endDemo()
	default:
		c.receive() // finds the end now, so that the last frame drawn is the demo's
	}
}

// finishPasses waits for the frames in flight, and hands over the passes' times since the last call.
func (c *Client) finishPasses(take func(*renderer.Renderer, map[string]time.Duration)) (err error) {
	if c.video == nil {
		return nil
	}
	c.video.Use(func(r *renderer.Renderer) {
		if r != nil {
			err = r.Finish()
			take(r, r.TakePassTimes())
		}
	})
	c.video.Wait(nil)
	return err
}

func (c *Client) reportTimedemo(t *timedemo) error {
	size, n := c.pictureSize(), len(t.frames)
	report := timedemoReport{Frames: n, PassMS: map[string]float64{}, Width: size.X, Height: size.Y}
	err := c.finishPasses(func(r *renderer.Renderer, passes map[string]time.Duration) {
		report.Device, report.API, report.GPUMemoryMB = r.Device(), r.API(), float64(10*r.Memory()>>20)/10
		for name, took := range passes {
			report.PassMS[name] = milliseconds(took / time.Duration(n))
		}
	})
	if err != nil {
		return err
	}
	// The first frame did not wait for the device, and the last still has to.
	t.frames[0] += time.Since(t.last)
	report.CPUMSPerFrame = milliseconds((cputime.Used() - t.cpuStart) / time.Duration(n))
	for _, took := range t.frames {
		report.Seconds += took.Seconds()
	}
	report.FPS = float64(n) / report.Seconds
	sorted := slices.Sorted(slices.Values(t.frames))
	percentile := func(p float64) float64 { return milliseconds(sorted[int(math.Ceil(p*float64(n)))-1]) }
	report.FrameMS.P50, report.FrameMS.P99, report.FrameMS.Max = percentile(0.5), percentile(0.99), percentile(1)
	c.lastBenchmark = &benchmark{report, t.frames}
	return json.NewEncoder(c.out).Encode(report)
}

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
