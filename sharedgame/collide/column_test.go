package collide_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame/collide"
)

func TestStoreysAreWherePointsAreNotSolid(t *testing.T) {
	m, random := collide.New(assettest.CorpusMap(t, "aqtion/maps/newrok.bsp")), rand.New(rand.NewPCG(1, 2))
	extent, open := m.Extent(), 0
	for range 5000 {
		var p mgl32.Vec3
		for i, size := range extent.Size() {
			p[i] = extent.Mins[i] + random.Float32()*size
		}
		storeys := m.Storeys(p[0], p[1], collide.Heights{Low: extent.Mins[2], High: extent.Maxs[2]}, nil)
		inside := slices.ContainsFunc(storeys, func(h collide.Heights) bool { return h.Low <= p[2] && p[2] <= h.High })
		if inside {
			open++
		}
		if inside != (m.Contents(p)&bsp.ContentsSolid == 0) {
			t.Fatalf("%v has the contents %b, and the storeys there are %v", p, m.Contents(p), storeys)
		}
	}
	if open < 100 {
		t.Errorf("only %d points are in the open", open)
	}
}
