package server

import (
	"slices"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/protocol"
)

// splitHall has a pool in its west half, and a wall down the middle. Its visible sets are as a compiler
// that takes water for opaque makes them: the pool, the west and the east each see only themselves.
func splitHall(poolSurface bsp.Surface) *bsp.Map {
	brushes := append(assettest.Room(vec{-1024, -512, -256}, vec{1024, 512, 256}),
		assettest.Brush{Mins: vec{0, -512, -256}, Maxs: vec{16, 512, 256}},
		assettest.Brush{Mins: vec{-1024, -512, -256}, Maxs: vec{0, 512, 0}, Contents: bsp.ContentsWater, Surface: poolSurface})
	m := assettest.BoxMap([]bsp.Entity{
		entity("worldspawn"), entity("info_player_start", "origin", "-500 0 200"),
		entity("misc_model", "model", "near", "origin", "-800 0 100"), entity("misc_model", "model", "sunk", "origin", "-500 0 -150"),
		entity("misc_model", "model", "east", "origin", "500 0 100"), entity("misc_model", "model", "astride", "origin", "20 0 100"),
		entity("func_wall", "model", "*1"), entity("light", "targetname", "lamp", "origin", "500 0 100"),
	}, brushes, []assettest.Brush{{Mins: vec{600, 0, 0}, Maxs: vec{632, 32, 32}}})
	collision := collide.New(m)
	for i := range m.Leafs {
		m.Leafs[i].Cluster = bsp.None
	}
	for cluster, inside := range []vec{{-500, 0, 100}, {-500, 0, -100}, {500, 0, 0}} {
		for x := float32(-450); x <= 450; x += 50 {
			for z := float32(-90); z <= 90; z += 180 {
				collision.Leaf(inside.Add(vec{x, 0, z})).Cluster = int32(cluster)
			}
		}
	}
	sets := [][]byte{{1}, {2}, {4}}
	m.Visibility = bsp.Visibility{Clusters: 3, Visible: sets, Hearable: sets}
	return m
}

func TestWhatASnapshotLeavesOut(t *testing.T) {
	expect := func(what string, p *peer, want map[string]bool) {
		t.Helper()
		for model, sent := range want {
			if (p.sees(model) != nil) != sent {
				t.Errorf("%s: whether %s is sent should be %v", what, model, sent)
			}
		}
	}
	p := serve(t, splitHall(0), settings()).join()
	expect("over a pool that nothing shows through", p, map[string]bool{"near": true, "astride": true, "*1": true, "sunk": false, "east": false})
	if entities := p.Snapshots.Newest().Entities; entities[len(entities)-1].Light.Strength != 300 {
		t.Errorf("the light behind the wall is not among %v", entities)
	}

	tb := serve(t, splitHall(bsp.SurfaceWarp), settings())
	p = tb.join()
	expect("over water", p, map[string]bool{"sunk": true, "east": false})
	p.mustAsk("setpos 500 200 100")
	expect("in the east", p, map[string]bool{"near": false, "sunk": false, "east": true, "astride": true})
	p.mustAsk(protocol.RequestSeeAll + " 1")
	expect("for a demo", p, map[string]bool{"near": true, "sunk": true})
	tb.join()
	expect("for a demo with another player there", p, map[string]bool{"near": false})
}

func TestARememberedPlaceIsTheOneThatWouldBeFound(t *testing.T) {
	v := serve(t, splitHall(0), settings()).broadcast.visibility
	var got, want place
	for range 2 {
		for x := float32(-640); x <= 640; x += 32 {
			for _, size := range []float32{16, 300} { // with the same corner, so that they contend for an entry
				bounds := sharedgame.Box{Maxs: vec{size, size, size}}.At(vec{x, 0, -100})
				v.locate(&want, bounds)
				for _, p := range []*place{new(place), &got} {
					if v.locateOften(p, bounds); !slices.Equal(p.clusters, want.clusters) || !slices.Equal(p.areas, want.areas) {
						t.Fatalf("got %v, want %v", *p, want)
					}
				}
			}
		}
	}
	for _, large := range []place{{want.bounds, make([]int32, 50), []int32{1, 2}}, {want.bounds, []int32{1 << 16}, nil}} {
		var h haunt
		if h.remember(&large); h != (haunt{}) {
			t.Errorf("%v is remembered as %v", large, h)
		}
	}
}
