package client

import (
	"image"
	"runtime"
	"slices"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/assets/base"
	"glint/assets/cputime"
	"glint/renderer"
	"glint/renderer/scene"
)

// BenchmarkStart gives the processor time, driver included, from a new client to a level's second frame,
// with the driver's cache of shaders warm.
func BenchmarkStart(b *testing.B) {
	usual := testSettings
	testSettings.MaxEntities = 2048
	defer func() { testSettings = usual }()
	for _, level := range []string{"terminal", base.FirstMap} {
		b.Run(level, func(b *testing.B) {
			folders, cache := []string{assettest.BuiltIn(b), assettest.Corpus(b, "aqtion")}, assettest.Cache{}
			var heap runtime.MemStats
			var device int
			start := func() time.Duration {
				began := cputime.Used()
				p := newPlayer(b, func(o *Options) { o.Size, o.Library.Cache = image.Pt(320, 180), cache }, folders...)
				defer p.close()
				p.do("r_norefresh 0; map " + level + "; wait 1")
				took := cputime.Used() - began
				runtime.GC()
				runtime.ReadMemStats(&heap)
				device = p.video.Stats.Memory
				return took
			}
			start()
			var took time.Duration
			for b.Loop() {
				took += start()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(milliseconds(took)/float64(b.N), "cpu-ms")
			b.ReportMetric(float64(heap.HeapAlloc>>20), "heap-MB")
			b.ReportMetric(float64(device>>20), "device-MB")
		})
	}
}

// BenchmarkSmoothness plays the timedemo, from before its first shot, in a picture too small to count. It gives the
// processor time that a frame takes of the main thread and of the renderer's, and what the collector has done.
func BenchmarkSmoothness(b *testing.B) {
	const frames = 800
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	p := newPlayer(b, func(o *Options) { o.Size = image.Pt(32, 18) }, assettest.BuiltIn(b))
	defer p.close()
	var stepping, rendering []time.Duration
	var allocated, longestPause uint64
	var collections, grown int
	for b.Loop() {
		// As in a window, sounds load beside the frames.
		p.script.Append("r_norefresh 0; ray_tracing_api compute; fixedtime 0; timedemo 1; demo " + base.Timedemo)
		for p.timedemo() == nil || len(p.timedemo().frames) == 0 {
			if p.frames(1); p.failed {
				b.Fatal(&p.log)
			}
		}
		p.sound.game.LoadOwnSounds()
		p.sound.bank.Wait()
		stepping, rendering = slices.Grow(stepping, frames), slices.Grow(rendering, frames)
		p.video.Render = func(r *renderer.Renderer, frame *scene.Frame) error {
			began, memory := cputime.UsedByThread(), r.Memory()
			err := r.Draw(frame)
			if rendering = append(rendering, cputime.UsedByThread()-began); r.Memory() > memory {
				grown++
			}
			return err
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		for range frames {
			began := cputime.UsedByThread()
			p.frames(1)
			stepping = append(stepping, cputime.UsedByThread()-began)
		}
		runtime.ReadMemStats(&after)
		p.video.Render = (*renderer.Renderer).Draw
		allocated, collections = allocated+after.TotalAlloc-before.TotalAlloc, collections+int(after.NumGC-before.NumGC)
		for n := before.NumGC; n < after.NumGC; n++ {
			longestPause = max(longestPause, after.PauseNs[n%uint32(len(after.PauseNs))])
		}
		if !p.inWorld() {
			b.Fatalf("the demo has ended before frame %d", frames)
		}
		p.leave(nil)
	}
	b.ReportMetric(0, "ns/op")
	for thread, times := range map[string][]time.Duration{"main": stepping, "renderer": rendering} {
		slices.Sort(times)
		b.ReportMetric(milliseconds(times[len(times)/2]), thread+"-median-ms")
		b.ReportMetric(milliseconds(times[len(times)-1]), thread+"-worst-ms")
	}
	b.ReportMetric(float64(grown)/float64(b.N), "device-growths")
	b.ReportMetric(float64(allocated)/float64(b.N*frames), "B/frame")
	b.ReportMetric(float64(collections)/float64(b.N), "collections")
	b.ReportMetric(milliseconds(time.Duration(longestPause)), "worst-pause-ms")
}
