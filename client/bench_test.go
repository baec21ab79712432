package client

import (
	"encoding/json"
	"fmt"
	"image"
	"os/exec"
	"testing"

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

// BenchmarkFrame gives a whole frame's processor time, driver included, as a multiple of the ray floor.
// That means something only with a software driver.
func BenchmarkFrame(b *testing.B) {
	for _, api := range renderer.APIs()[1:] {
		b.Run(api, func(b *testing.B) {
			const frames = 16
			p := newPlayer(b, func(o *Options) { o.Size = image.Pt(320, 180) }, assettest.Corpus(b, "aqtion"))
			defer p.close()
			sway := func() {
				for i := range frames {
					p.do(fmt.Sprintf("camera -448 -104 -146 0 %v; wait 1", float64(i%2)-0.5))
				}
			}
			p.do("cl_adjustfov 0; r_norefresh 0; ray_tracing_api " + api + "; map terminal; wait 4")
			floor, start := rayFloor(b), cputime.Used()
			for b.Loop() {
				sway()
			}
			perFrame := milliseconds(cputime.Used()-start) / float64(b.N*frames)
			b.ReportMetric(perFrame, "cpu-ms/frame")
			b.ReportMetric(2*perFrame/(floor+rayFloor(b)), "ray-floors")
		})
	}
}
