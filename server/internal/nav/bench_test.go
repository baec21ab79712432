package nav

import (
	"math/rand/v2"
	"path"
	"testing"

	"glint/assets/assettest"
	"glint/sharedgame/collide"
)

// BenchmarkBuild makes the meshes of a soldier, a tank, a flyer and a swimmer.
func BenchmarkBuild(b *testing.B) {
	for _, name := range largeMaps {
		b.Run(path.Base(name), func(b *testing.B) {
			world, regions := collide.New(assettest.CorpusMap(b, name)), 0
			defer assettest.ReportCPU(b)()
			for b.Loop() {
				regions = 0
				for _, hull := range []Hull{soldier, tank, flyer, swimmer} {
					regions += len(Build(world, nil, hull).regions)
				}
			}
			b.ReportMetric(float64(regions), "regions")
		})
	}
}

// BenchmarkFind searches between any two places, whether or not a way joins them.
func BenchmarkFind(b *testing.B) {
	for _, name := range largeMaps {
		b.Run(path.Base(name), func(b *testing.B) {
			m, random := Build(collide.New(assettest.CorpusMap(b, name)), nil, soldier), rand.New(rand.NewPCG(1, 2))
			var places [256]vec
			for i := range places {
				places[i] = somewhere(m, random)
			}
			b.ReportAllocs()
			defer assettest.ReportCPU(b)()
			for b.Loop() {
				m.Find(places[random.IntN(len(places))], places[random.IntN(len(places))], &careful)
			}
			b.ReportMetric(float64(len(m.regions)), "regions")
		})
	}
}
