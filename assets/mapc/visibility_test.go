package mapc_test

import (
	"math/rand/v2"
	"testing"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

func rowHas(row []byte, cluster int32) bool { return row[cluster>>3]&(1<<(cluster&7)) != 0 }

// checkSightLines shoots rays from random points, and requires every cluster along each to be visible from its start.
func checkSightLines(t *testing.T, r *rand.Rand, m *bsp.Map, low, high vec, rays int) {
	t.Helper()
	world, row := collide.New(m), make([]byte, m.Visibility.RowSize())
	for range rays {
		eye, target := pointIn(r, low, high), pointIn(r, low, high)
		from := world.Leaf(narrow(eye))
		if from.Contents&bsp.ContentsSolid != 0 {
			continue
		}
		m.Visibility.VisibleFrom(int(from.Cluster), row)
		free := float64(world.Trace(narrow(eye), narrow(target), sharedgame.Box{}, bsp.ContentsSolid).Fraction)
		for _, share := range []float64{0.25, 0.5, 0.75, 0.9, 1} {
			p := eye.Add(target.Sub(eye).Mul(free * share))
			if to := world.Leaf(narrow(p)).Cluster; to == bsp.None || !rowHas(row, to) {
				t.Fatalf("%v, in cluster %d, sees %v, but cluster %d is hidden", eye, from.Cluster, p, to)
			}
		}
	}
}

func TestVisibilityHidesNothingInClutter(t *testing.T) {
	eachClutter(t, 15, func(_ int, r *rand.Rand, c clutter) { checkSightLines(t, r, c.m, hallLow, hallHigh, 10000) })
}

func TestVisibilityInAMaze(t *testing.T) {
	t.Parallel()
	const rooms = 6
	for seed := range 4 {
		r := newRandom(seed)
		m := compileCleanly(t, entity("worldspawn", maze(r, rooms))+player(vec{128, 128, 40}), files{})
		checkSightLines(t, r, m, vec{}, vec{rooms * mazeCell, rooms * mazeCell, mazeHeight}, 100000)

		v := &m.Visibility
		seen, heard, next := make([]byte, v.RowSize()), make([]byte, v.RowSize()), make([]byte, v.RowSize())
		pairs := 0
		for from := range v.Clusters {
			v.VisibleFrom(from, seen)
			v.HearableFrom(from, heard)
			want := make([]byte, v.RowSize())
			for to := range v.Clusters {
				if rowHas(seen, int32(to)) {
					pairs++
					v.VisibleFrom(to, next)
					for i := range want {
						want[i] |= next[i]
					}
				}
			}
			if string(heard) != string(want) {
				t.Fatalf("seed %d: cluster %d hears %x, want all that its visible clusters see, %x", seed, from, heard, want)
			}
		}
		if share := float64(pairs) / float64(v.Clusters*v.Clusters); share > 0.3 {
			t.Errorf("seed %d: a cluster sees %.0f%% of the others on average", seed, 100*share)
		}
	}
}

func sees(m *bsp.Map, from, to vec) bool {
	world, row := collide.New(m), make([]byte, m.Visibility.RowSize())
	m.Visibility.VisibleFrom(int(world.Leaf(narrow(from)).Cluster), row)
	return rowHas(row, world.Leaf(narrow(to)).Cluster)
}

func TestOnlyStructuralSolidsBlockTheView(t *testing.T) {
	west, east := vec{-200, 0, 40}, vec{200, 0, 40}
	for contents, want := range map[bsp.Contents]bool{
		bsp.ContentsSolid: false, solidDetail: true, bsp.ContentsWindow: true, bsp.ContentsLava: true, bsp.ContentsPlayerClip: true,
	} {
		m := compileCleanly(t, inHall(box(-8, -256, 0, 8, 256, 256).of(contents))+player(east), files{})
		if got := sees(m, west, east); got != want || want && m.Visibility.Clusters != 1 {
			t.Errorf("through a wall of %#x: visible %v with %d clusters, want %v", contents, got, m.Visibility.Clusters, want)
		}
	}
}

func TestHintsSplitClusters(t *testing.T) {
	content := files{"textures/hint.wal_json": `{"flags": "HINT"}`}
	m := compileCleanly(t, inHall(box(0, -256, 0, 16, 256, 256).wearing("hint")), content)
	world := collide.New(m)
	if m.Visibility.Clusters != 3 || len(m.Brushes) != 6 || len(m.Faces) != 6 || world.Contents(narrow(vec{8, 0, 40})) != 0 {
		t.Errorf("%d clusters, %d brushes and %d faces; want 3 clusters in the bare hall", m.Visibility.Clusters, len(m.Brushes), len(m.Faces))
	}
}

// A forest of structural pillars uses up the effort, so this covers the coarser fallback.
func TestVisibilityHidesNothingInAnOpenMap(t *testing.T) {
	t.Parallel()
	r := newRandom(1)
	m := compileCleanly(t, openMap(r, 150), files{})
	checkSightLines(t, r, m, vec{-1024, -1024, 0}, vec{1024, 1024, 512}, 50000)
}

func openMap(r *rand.Rand, brushes int) string {
	shapes := room(-1024, -1024, 0, 1024, 1024, 512)
	for range brushes {
		shapes = append(shapes, randomShape(r, vec{-900, -900, 0}, vec{900, 900, 256}, 256))
	}
	return entity("worldspawn", shapes) + player(vec{-1020, -1020, 500})
}
