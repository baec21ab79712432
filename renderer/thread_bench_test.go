package renderer

import (
	"image"
	"runtime"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/cputime"
	"glint/assets/model"
	"glint/renderer/scene"
)

// onGrid spreads places over a floor, however many they are.
func onGrid(i int, z float32) vec { return vec{float32(i%251)*8 - 1000, float32(i/251)*8 - 1000, z} }

// tiled is a model of one material, with two triangles for each tile.
func tiled(tiles int, m scene.Material) *scene.Model {
	panels := make([]panel, tiles)
	for i := range panels {
		panels[i] = overhead(onGrid(i, float32(100+i%7)), 3, m)
	}
	result := modelOf(panels...)
	result.Geometry.Meshes, result.Materials = []model.Mesh{{Triangles: 2 * tiles}}, result.Materials[:1]
	return result
}

// loads fill a frame with some multiple of what a level of the built-in game has.
var loads = []struct {
	name string
	fill func(frame *scene.Frame, times int)
}{
	{"triangles", func(frame *scene.Frame, times int) { frame.World.Model = tiled(20_000*times, grey) }},
	{"lights", func(frame *scene.Frame, times int) {
		frame.World.Model = tiled(1000*times, colored(even(1)))
		for i := range 50 * times {
			frame.Lights = append(frame.Lights, scene.Light{Position: onGrid(17*i, 50), Intensity: even(1000), Radius: 4})
		}
	}},
	{"models", func(frame *scene.Frame, times int) {
		for i := range 100 * times {
			m := tiled(50, scene.Material{Color: image.NewNRGBA(image.Rect(0, 0, 128, 64+i%65))})
			if i%5 == 0 {
				m.Geometry.Frames = append(m.Geometry.Frames, m.Geometry.Frames[0])
			}
			frame.World.Repertoire.Models = append(frame.World.Repertoire.Models, m)
			frame.Instances = append(frame.Instances, scene.Instance{ID: uint32(i), Model: m, Axes: mgl32.Ident3(), Origin: onGrid(13*i, 0)})
		}
	}},
}

// BenchmarkGrowth gives the processor time of the renderer's own thread, for loading a level and for a frame of it,
// at the usual load and at ten times that. It traces by compute, which leaves the processor the most to do.
func BenchmarkGrowth(b *testing.B) {
	const frames = 8
	for _, load := range loads {
		b.Run(load.name, func(b *testing.B) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			r := openUnvalidated(b, "compute")
			timed := func(frame *scene.Frame) time.Duration {
				for i := range frame.Lights {
					frame.Lights[i].Position[2]++
				}
				began := cputime.UsedByThread()
				r.draw(frame, 1)
				return cputime.UsedByThread() - began
			}
			var loading, drawing [2]time.Duration
			for b.Loop() {
				for i, times := range [...]int{1, 10} {
					frame := ahead(worldOf())
					r.draw(frame, 2)
					frame.World = worldOf()
					load.fill(frame, times)
					loading[i] += timed(frame)
					r.draw(frame, 2)
					for range frames {
						drawing[i] += timed(frame) / frames
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			for name, took := range map[string][2]time.Duration{"load": loading, "frame": drawing} {
				b.ReportMetric(1000*took[0].Seconds()/float64(b.N), name+"-ms")
				b.ReportMetric(1000*took[1].Seconds()/float64(b.N), name+"-tenfold-ms")
			}
		})
	}
}

// BenchmarkSavePicture gives the processor time that a save's picture takes of the renderer's thread, at 1920x1080.
func BenchmarkSavePicture(b *testing.B) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	r, frame := openUnvalidated(b, "compute"), ahead(worldOf())
	frame.Size, frame.Scale, frame.Quality = image.Pt(1920, 1080), 0.5, scene.Low
	r.draw(frame, 1)
	began := cputime.UsedByThread()
	for b.Loop() {
		r.worldPicture(1280)
	}
	b.ReportMetric(float64(cputime.UsedByThread()-began)/float64(b.N), "ns/op")
}
