//go:build unix

package mapc_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"glint/assets/assettest"
	"glint/assets/mapc"
)

// benchmarkCompile reports the time of all threads, the collector's included.
func benchmarkCompile(b *testing.B, source string, content mapc.Content) {
	b.ReportAllocs()
	start := assettest.CPUTime()
	for b.Loop() {
		if _, err := mapc.Compile("bench.map", []byte(source), content, mapc.Options{}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric((assettest.CPUTime()-start).Seconds()/float64(b.N), "cpu-s/op")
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

func BenchmarkIntake(b *testing.B) {
	source, err := os.ReadFile("../base/maps/intake.map")
	if err != nil {
		b.Fatal(err)
	}
	benchmarkCompile(b, string(source), openFolder(b, "../base/baked"))
}
