//go:build unix

package mapc_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/assets/cputime"
	"glint/assets/mapc"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// benchmarkCompile reports the time of all threads, the collector's included.
func benchmarkCompile(b *testing.B, source string, content mapc.Content) {
	b.ReportAllocs()
	start := cputime.Used()
	for b.Loop() {
		if _, err := mapc.Compile("bench.map", []byte(source), content, mapc.Options{}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric((cputime.Used()-start).Seconds()/float64(b.N), "cpu-s/op")
}

func BenchmarkCorpus(b *testing.B) {
	for _, path := range corpusSources(b, "*") {
		b.Run(filepath.Base(path), func(b *testing.B) {
			source, content := openSource(b, path)
			benchmarkCompile(b, source, content)
		})
	}
}

// BenchmarkLevel is 36 rooms of about 230 structural brushes, furnished up to 2,000; and ten times as much of each.
func BenchmarkLevel(b *testing.B) {
	for _, size := range []struct{ rooms, brushes int }{{6, 2000}, {19, 20000}} {
		b.Run(fmt.Sprint(size.brushes), func(b *testing.B) {
			r, side := newRandom(1), float64(size.rooms)*mazeCell
			shapes := maze(r, size.rooms)
			for len(shapes) < size.brushes {
				shapes = append(shapes, randomShape(r, vec{}, vec{side, side, mazeHeight}, 32).of(solidDetail))
			}
			benchmarkCompile(b, entity("worldspawn", shapes)+player(vec{128, 128, 40}), files{})
		})
	}
}

// BenchmarkOpenMap is the worst kind of map for visibility: 250 structural brushes loose in one room.
func BenchmarkOpenMap(b *testing.B) { benchmarkCompile(b, openMap(newRandom(1), 250), files{}) }

func BenchmarkDetail10000(b *testing.B) {
	r := newRandom(1)
	for _, kind := range []struct {
		name  string
		shape func(x, y float64) shape
	}{
		{"tiles", func(x, y float64) shape { return box(x, y, 0, x+12, y+12, 4) }},
		{"columns", func(x, y float64) shape {
			return column(8, 8, 64).placed(mgl64.QuatRotate(r.Float64(), vec{0, 0, 1}), vec{x, y, 32})
		}},
		{"rubble", func(x, y float64) shape { return randomShape(r, vec{x, y, 0}, vec{x + 20, y + 20, 128}, 32) }},
	} {
		b.Run(kind.name, func(b *testing.B) {
			shapes := room(-64, -64, 0, 2064, 2064, 256)
			for i := range 10000 {
				shapes = append(shapes, kind.shape(float64(i%100*20), float64(i/100*20)).of(solidDetail))
			}
			benchmarkCompile(b, entity("worldspawn", shapes)+player(vec{0, 0, 200}), files{})
		})
	}
}

// BenchmarkTraceAmongBrushes sweeps a player a short way through a hall of crates, whose area grows with their number.
func BenchmarkTraceAmongBrushes(b *testing.B) {
	for _, count := range []int{1000, 10000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			r, side := newRandom(1), 120*math.Sqrt(float64(count))
			shapes := room(-64, -64, 0, side+64, side+64, 256)
			for range count {
				x, y := math.Round(side*r.Float64()), math.Round(side*r.Float64())
				shapes = append(shapes, box(x, y, 0, x+32, y+32, 32).of(solidDetail))
			}
			result, err := mapc.Compile("bench.map", []byte(entity("worldspawn", shapes)+player(vec{0, 0, 200})), files{}, mapc.Options{})
			if err != nil {
				b.Fatal(err)
			}
			compiled, err := bsp.Decode(result.BSP)
			if err != nil {
				b.Fatal(err)
			}
			m, hull := collide.New(compiled), sharedgame.Box{}.Grown(16)
			defer assettest.ReportCPU(b)()
			for b.Loop() {
				from := mgl32.Vec3{float32(side * r.Float64()), float32(side * r.Float64()), 24}
				m.Trace(from, from.Add(mgl32.Vec3{40, 30, 0}), hull, sharedgame.MaskSolid)
			}
		})
	}
}

func BenchmarkIntake(b *testing.B) {
	source, err := os.ReadFile("../base/maps/intake.map")
	if err != nil {
		b.Fatal(err)
	}
	benchmarkCompile(b, string(source), openFolder(b, "../base/baked"))
}
