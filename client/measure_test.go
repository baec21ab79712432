package client

import (
	"image"
	"testing"
	"time"

	"glint/renderer"
)

func TestDynamicResolutionFollowsItsCvars(t *testing.T) {
	needVulkan(t)
	p := start(t)
	p.options.Size = image.Pt(16, 9)
	p.do("r_norefresh 0; map yard; wait 1; fixedtime 0; drs_minscale 60; viewsize 90")
	// settle returns the scale for a device that takes 40 ms for all the pixels.
	settle := func(script string) (scale float32) {
		p.do(script)
		for range 1000 {
			scale = p.chooseScale()
			p.video.Stats.Passes = []renderer.PassTime{{Name: "all", Took: time.Duration(scale * scale * 40e6)}}
		}
		return scale
	}
	if scale := settle(""); scale != 0.9 {
		t.Errorf("headless: %v", scale)
	}
	p.options.Headless = false
	for _, c := range []struct {
		script    string
		low, high float32
	}{
		{"drs_target 50", 0.62, 0.71}, // 20 ms are half the pixels
		{"drs_target 200", 0.6, 0.6},
		{"drs_target 10", 0.9, 0.9},
		{"drs_maxscale 80", 0.8, 0.8},
		{"drs_target 200; fixedtime 25", 0.9, 0.9},
		{"fixedtime 0; drs_enable 0", 0.9, 0.9},
	} {
		if scale := settle(c.script); scale < c.low || scale > c.high {
			t.Errorf("%s: got %v, want %v to %v", c.script, scale, c.low, c.high)
		}
	}
}
