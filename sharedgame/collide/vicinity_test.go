package collide_test

import (
	"math/rand/v2"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

func TestAVicinityChangesNoAnswer(t *testing.T) {
	// The tiles tie with each other and differ in their surfaces. There are more than a vicinity holds.
	tiled := assettest.Room(vec{-200, -200, 0}, vec{200, 200, 80})
	for i := range 100 {
		x, y := float32(i%10*8), float32(i/10*8)
		tiled = append(tiled, assettest.Brush{Mins: vec{x, y, 0}, Maxs: vec{x + 8, y + 8, 4}, Surface: bsp.Surface(i%2) * bsp.SurfaceSlick})
	}
	r, near := rand.New(rand.NewPCG(1, 2)), new(collide.Vicinity)
	wander := func(m *collide.Map, at vec, steps int) (hits int) {
		scene := collide.Scene{Map: m, Vicinity: near}
		for range steps {
			to := at.Add(randomVec(r, 20))
			want := m.Trace(at, to, player, sharedgame.MaskPlayerSolid)
			if got := scene.Trace(at, to, player, sharedgame.MaskPlayerSolid); got != want {
				t.Fatalf("from %v to %v: got %+v, want %+v", at, to, got, want)
			}
			if at = want.End; want.Fraction < 1 {
				hits++
			}
		}
		return hits
	}
	// The same vicinity serves one map after the other, in the same place.
	for _, brushes := range [][]assettest.Brush{tiled, tiled[:20], tiled[:6], tiled} {
		m, start := collide.New(assettest.BoxMap(nil, brushes)), vec{40, 40, 29}
		if hits := wander(m, start, 2000); hits < 200 {
			t.Errorf("only %d traces have hit", hits)
		}
		wander(m, start, 1)
	}
	terminal := oracleMap{folder: "aqtion", name: "terminal"}
	m := collide.New(assettest.CorpusMap(t, terminal.path()))
	for _, row := range terminal.rows(t) {
		wander(m, row.start, 20)
	}
}
