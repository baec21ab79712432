package client

import (
	"encoding/json"
	"fmt"
	"image"
	"os/exec"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/assets/cputime"
	"glint/renderer"
)

// rayFloor returns the processor time in milliseconds of four bare rays a pixel, for BenchmarkFrame's view.
func rayFloor(b *testing.B) float64 {
	var floor struct {
		CPU float64 `json:"cpu_ms_per_frame"`
	}
	output, err := exec.Command(assettest.Corpus(b, "../rayfloor/run")).Output()
	if err == nil {
		err = json.Unmarshal(output, &floor)
	}
	if err != nil {
		b.Skipf("no ray floor: %v", err)
	}
	return floor.CPU
}

// benchView is a place to look from.
type benchView struct {
	level, eye string
	yaw        float64
}

// The first is that of the ray floor.
var benchViews = []benchView{{"terminal", "-448 -104 -146", 0}, {"city", "-1856 -1280 90", 270}, {"intake", "976 -1104 66", 154}}

// sway draws some frames, none of which repeats the one before.
func (v benchView) sway(p *player, frames int) {
	for i := range frames {
		p.do(fmt.Sprintf("camera %s 0 %v; wait 1", v.eye, v.yaw+float64(i%2)-0.5))
	}
}

// open returns a player whose picture of the view has settled.
func (v benchView) open(b *testing.B, api string, size image.Point) *player {
	usual := testSettings
	testSettings.MaxEntities = 2048
	b.Cleanup(func() { testSettings = usual })
	p := newPlayer(b, func(o *Options) { o.Size = size }, assettest.BuiltIn(b), assettest.Corpus(b, "aqtion"))
	p.do("cl_adjustfov 0; r_norefresh 0; ray_tracing_api " + api + "; map " + v.level)
	v.sway(p, 8)
	return p
}

func (v benchView) timeFrames(b *testing.B, api string, size image.Point) {
	const frames = 16
	p := v.open(b, api, size)
	defer p.close()
	floor, start := rayFloor(b), cputime.Used()
	for b.Loop() {
		v.sway(p, frames)
	}
	perFrame := milliseconds(cputime.Used()-start) / float64(b.N*frames)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(perFrame, "cpu-ms/frame")
	b.ReportMetric(2*perFrame/(floor+rayFloor(b)), "ray-floors")
}

// BenchmarkFrame gives a whole frame's processor time, driver included, as a multiple of the ray floor.
// That means something only with a software driver.
func BenchmarkFrame(b *testing.B) {
	for _, api := range renderer.APIs()[1:] {
		b.Run(api, func(b *testing.B) { benchViews[0].timeFrames(b, api, image.Pt(320, 180)) })
	}
	b.Run("4x-pixels", func(b *testing.B) { benchViews[0].timeFrames(b, "auto", image.Pt(640, 360)) })
	for _, v := range benchViews[1:] {
		b.Run(v.level, func(b *testing.B) { v.timeFrames(b, "auto", image.Pt(320, 180)) })
	}
}

func (p *player) withRenderer(job func(*renderer.Renderer) error) {
	var err error
	p.video.Wait(nil)
	p.video.Use(func(r *renderer.Renderer) { err = job(r) })
	if p.video.Wait(nil); err != nil {
		p.t.Fatal(err)
	}
}

// BenchmarkTimedemo gives the processor time of the built-in fight's frames, with the loading of its level left out.
func BenchmarkTimedemo(b *testing.B) {
	const few, many = 8, 208
	p := benchViews[0].open(b, "auto", image.Pt(320, 180))
	defer p.close()
	play := func(frames int) time.Duration {
		began := cputime.Used()
		p.do(fmt.Sprintf("camera off; timedemo 1; timedemo_frames %d; demo timedemo", frames))
		return cputime.Used() - began
	}
	play(few)
	var took time.Duration
	for b.Loop() {
		took += play(many) - play(few)
	}
	perFrame := milliseconds(took) / float64(b.N*(many-few))
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(perFrame, "cpu-ms/frame")
	b.ReportMetric(perFrame/rayFloor(b), "ray-floors")
}

// BenchmarkRays gives the rays that each pass traces for a pixel.
func BenchmarkRays(b *testing.B) {
	for _, v := range benchViews {
		b.Run(v.level, func(b *testing.B) {
			p := v.open(b, "auto", image.Pt(320, 180))
			defer p.close()
			p.withRenderer(func(r *renderer.Renderer) error {
				r.CountRays = true
				return nil
			})
			for b.Loop() {
				v.sway(p, 16)
			}
			var rays map[string]float64
			p.withRenderer(func(r *renderer.Renderer) (err error) {
				rays, err = r.Rays()
				return err
			})
			b.ReportMetric(0, "ns/op")
			for pass, perPixel := range rays {
				b.ReportMetric(perPixel, "rays/"+pass)
			}
		})
	}
}
