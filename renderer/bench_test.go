package renderer

import (
	"image"
	"math"
	"testing"
	"time"

	"glint/assets/cputime"
	"glint/renderer/scene"
)

// underBulbs is a room with a square grid of bulbs under its ceiling, as bright in all however many they are.
func underBulbs(count int) *scene.Frame {
	world := worldOf(room(500, glossy(grey.Color, 0.5))...)
	across := int(math.Sqrt(float64(count)))
	place := func(i int) float32 { return 900 * ((float32(i)+0.5)/float32(across) - 0.5) }
	for i := range count {
		world.Lights = append(world.Lights, scene.Light{Position: vec{place(i % across), place(i / across), 400}, Intensity: even(1e5 / float32(count)), Radius: 4})
	}
	frame := looking(world, vec{-400, 0, 0}, 0, 0, 90)
	frame.Size = image.Pt(320, 180)
	return frame
}

// BenchmarkLights reports the process's CPU time for a frame, which on a software driver is all of its work.
func BenchmarkLights(b *testing.B) {
	const warmUp, timed = 3, 4
	r, frames := openUnvalidated(b, APIs()[0]), [2]*scene.Frame{underBulbs(100), underBulbs(10_000)}
	finish := func(frame *scene.Frame, count int) time.Duration {
		r.draw(frame, count)
		if err := r.Finish(); err != nil {
			b.Fatal(err)
		}
		return cputime.Used()
	}
	var took [2]time.Duration
	for b.Loop() {
		for i, frame := range frames {
			began := finish(frame, warmUp)
			took[i] += finish(frame, timed) - began
		}
	}
	perFrame := func(total time.Duration) float64 { return 1000 * total.Seconds() / float64(timed*b.N) }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(perFrame(took[0]), "cpu-ms/100-lights")
	b.ReportMetric(perFrame(took[1]), "cpu-ms/10000-lights")
	b.ReportMetric(float64(took[1])/float64(took[0]), "ratio")
}
