package collide_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// The source of q2_areaportals has three rooms in a row along x, with a portal between neighbours.
var threeRooms = [3]vec{{-88, -112, 120}, {160, -128, 120}, {416, -128, 112}}

func TestPortalsJoinAreas(t *testing.T) {
	for _, name := range []string{"q2_areaportals", "q2_areaportals_qbsp"} {
		source := assettest.CorpusMap(t, "ericw-tools/maps/"+name+".bsp")
		m := collide.New(source)
		portals := map[string]int{}
		for _, e := range source.Entities {
			portals[e.Get("targetname")], _ = e.Int("style", 0)
		}
		west, middle, east := m.Leaf(threeRooms[0]).Area, m.Leaf(threeRooms[1]).Area, m.Leaf(threeRooms[2]).Area
		areas := m.NewAreas()
		expect := func(westOpen, eastOpen bool) {
			t.Helper()
			got := [5]bool{areas.Connected(west, middle), areas.Connected(east, middle), areas.Connected(west, east),
				areas.Connected(west, west), areas.Connected(west, 0) || areas.Connected(99, west)}
			if want := [5]bool{westOpen, eastOpen, westOpen && eastOpen, true, false}; got != want {
				t.Errorf("%s: connections %v, want %v", name, got, want)
			}
		}
		expect(false, false)
		areas.SetPortal(portals["playerstart_portal"], true)
		expect(true, false)
		areas.SetPortal(portals["grenades_portal"], true)
		expect(true, true)
		areas.SetPortal(portals["playerstart_portal"], false)
		areas.SetPortal(-5, true)
		expect(false, true)
	}
}

func TestWhatATraceReachesIsPotentiallyVisible(t *testing.T) {
	for _, path := range []string{"ericw-tools/maps/q2_areaportals.bsp", "ericw-tools/maps/q2_liquids.bsp"} {
		source := assettest.CorpusMap(t, path)
		m, r := collide.New(source), rand.New(rand.NewPCG(5, 6))
		row, seen := make([]byte, source.Visibility.RowSize()), 0
		for range 20000 {
			a, b := randomVec(r, 300), randomVec(r, 300)
			from, to := m.Leaf(a).Cluster, m.Leaf(b).Cluster
			if from == bsp.None || to == bsp.None {
				continue
			}
			if hit := m.Trace(a, b, sharedgame.Box{}, anything); hit.Fraction < 1 || hit.StartSolid {
				continue
			}
			seen++
			if source.Visibility.VisibleFrom(int(from), row); row[to/8]&(1<<(to%8)) == 0 {
				t.Fatalf("%s: %v sees %v, but cluster %d does not see %d", path, a, b, from, to)
			}
		}
		if seen < 50 {
			t.Errorf("%s: only %d clear lines", path, seen)
		}
	}
}

func TestBoxClustersAreThoseOfTheLeavesItTouches(t *testing.T) {
	source := assettest.CorpusMap(t, "ericw-tools/maps/q2_areaportals.bsp")
	m, r := collide.New(source), rand.New(rand.NewPCG(7, 8))
	for range 300 {
		centre := threeRooms[1].Add(randomVec(r, 300))
		box := sharedgame.Box{Mins: centre.Sub(vec{90, 90, 90}), Maxs: centre.Add(vec{90, 90, 90})}
		all := m.BoxClusters(box, []int32{3})
		got := all[1:]
		if all[0] != 3 || !slices.IsSorted(got) || len(slices.Compact(slices.Clone(got))) != len(got) {
			t.Fatalf("%v: clusters %v", box, all)
		}
		for range 200 {
			if cluster := m.Leaf(centre.Add(randomVec(r, 90))).Cluster; slices.Contains(got, cluster) != (cluster != bsp.None) {
				t.Fatalf("%v: clusters %v, with a point in %d", box, got, cluster)
			}
		}
		for _, cluster := range got {
			if !slices.ContainsFunc(source.Leafs, func(leaf bsp.Leaf) bool {
				below, above := box.Maxs.Sub(leaf.Mins), leaf.Maxs.Sub(box.Mins)
				return leaf.Cluster == cluster && min(slices.Min(below[:]), slices.Min(above[:])) >= 0
			}) {
				t.Fatalf("%v does not reach cluster %d", box, cluster)
			}
		}
	}
}

func TestBrushWithoutAxialSidesGetsThem(t *testing.T) {
	diamond := assettest.Brush{Mins: vec{-99, -99, -99}, Maxs: vec{99, 99, 99}, Cuts: []bsp.Plane{
		{Normal: vec{1, 1, 0}, Dist: 50}, {Normal: vec{1, -1, 0}, Dist: 50}, {Normal: vec{-1, 1, 0}, Dist: 50}, {Normal: vec{-1, -1, 0}, Dist: 50},
	}}
	source := assettest.BoxMap(nil, []assettest.Brush{diamond})
	source.Brushes[0].Sides = bsp.Span{First: 4, Count: 6}
	if hit := collide.New(source).Trace(vec{200, 0, 0}, vec{}, player, anything); !near(hit.End, vec{50 + 16 + gap, 0, 0}, 1e-3) {
		t.Errorf("against the tip: %+v", hit)
	}
}

func TestScrambledMapsGiveAnswers(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	span := func(length int) bsp.Span {
		first := r.IntN(length)
		return bsp.Span{First: uint32(first), Count: uint32(r.IntN(length - first))}
	}
	for range 100 {
		source := assettest.CorpusMap(t, "ericw-tools/maps/q2_door.bsp")
		for range 8 {
			source.Planes[r.IntN(len(source.Planes))] = bsp.Plane{Normal: randomVec(r, 1).Normalize(), Dist: float32(r.NormFloat64() * 1e3)}
			source.Leafs[r.IntN(len(source.Leafs))].Brushes = span(len(source.LeafBrushes))
		}
		source.Brushes[r.IntN(len(source.Brushes))].Sides = span(len(source.BrushSides))
		scene := collide.Scene{Map: collide.New(source), Bodies: []collide.Body{{Model: 1, Angles: randomVec(r, 180)}}}
		for range 50 {
			hit := scene.Trace(randomVec(r, 200), randomVec(r, 200), player, anything)
			if ok := hit.Fraction >= 0 && hit.Fraction <= 1 && hit.End.Len() < 400 && hit.Normal.Len() < 1.01; !ok {
				t.Fatalf("%+v", hit)
			}
		}
	}
}

func TestLiquidIsContentsWhereThoseAreWet(t *testing.T) {
	pool := assettest.Brush{Mins: vec{-100, -100, -100}, Maxs: vec{0, 100, 0}, Contents: bsp.ContentsWater | bsp.ContentsCurrent0}
	vat := assettest.Brush{Maxs: vec{40, 40, 40}, Contents: bsp.ContentsLava}
	room := assettest.Room(vec{-100, -100, -100}, vec{100, 100, 100})
	scene := collide.Scene{
		Map: collide.New(assettest.BoxMap(nil, append(room, pool), []assettest.Brush{vat})),
		Bodies: []collide.Body{
			{Entity: 1, Model: 1, Origin: vec{50, 0, 0}},
			{Entity: 2, Box: sharedgame.Box{}.Grown(8), Origin: vec{-50, 0, 0}, Contents: bsp.ContentsMonster},
		},
	}
	for point, want := range map[vec]bsp.Contents{
		{-50, 50, -50}: pool.Contents, {-50, 0, -4}: pool.Contents | bsp.ContentsMonster, {60, 20, 20}: bsp.ContentsLava,
		{-50, 0, 4}: 0, {50, -50, -50}: 0, {0, 0, -104}: 0,
	} {
		if got := scene.LiquidAt(point); got != want {
			t.Errorf("at %v: got %#x, want %#x", point, got, want)
		}
	}
}
