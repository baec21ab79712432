package nav

import (
	"math/rand/v2"
	"path"
	"testing"

	"glint/assets/assettest"
	"glint/sharedgame/collide"
)

var largeMaps = []string{"aqtion/maps/city.bsp", "aqtion/maps/newrok.bsp", "aqtion/maps/storm.bsp", "aqtion/maps/terminal.bsp", "aqtion/maps/wizs.bsp", "libq2/maps/backup.bsp"}

// somewhere returns a place on the mesh, the more likely in a region the larger that is.
func somewhere(m *Mesh, random *rand.Rand) vec {
	for {
		r := &m.regions[random.IntN(len(m.regions))]
		size := r.Box.Size()
		if r.Traits.Terrain == 0 && (m.hull.Medium != Ground || size[2] == 0) && random.Float32()*128*128 < size[0]*size[1] {
			return r.Box.Centre()
		}
	}
}

// The walker has no way out of a tight spot, as a monster has, so it fails a few.
func TestWaysThroughRealMapsCanBeTaken(t *testing.T) {
	found, failed := 0, 0
	for _, name := range largeMaps {
		world := collide.New(assettest.CorpusMap(t, name))
		for _, hull := range []Hull{soldier, tank, flyer} {
			m, random := Build(world, nil, hull), rand.New(rand.NewPCG(1, 2))
			for range 30 {
				if from, goal := somewhere(m, random), somewhere(m, random); m.Find(from, goal, &careful).Reaches {
					found++
					if _, err := travel(m, from, goal, careful); err != nil {
						failed++
						t.Logf("%s, %v: %v", path.Base(name), hull, err)
					}
				}
			}
		}
	}
	if found < 300 || failed > found/50 {
		t.Errorf("%d of %d ways cannot be taken", failed, found)
	}
}
