package nav

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

type (
	vec   = mgl32.Vec3
	brush = assettest.Brush
)

var (
	soldier = Hull{16, 56, Ground, sharedgame.MaskMonsterSolid}
	tank    = Hull{32, 88, Ground, sharedgame.MaskMonsterSolid}
	flyer   = Hull{16, 56, Air, sharedgame.MaskMonsterSolid}
	swimmer = Hull{16, 32, Water, sharedgame.MaskMonsterSolid}

	careful = Traveller{Shuns: Burning | Deep, MaxDrop: 160}
)

func block(x0, y0, z0, x1, y1, z1 float32) brush {
	return brush{Mins: vec{x0, y0, z0}, Maxs: vec{x1, y1, z1}}
}

func filled(b brush, contents bsp.Contents) brush {
	b.Contents = contents
	return b
}

// hall returns a room of ±512 by 400 with more brushes in it, and with a brush model for each of the last argument.
func hall(brushes []brush, models ...[]brush) *collide.Map {
	return collide.New(assettest.BoxMap(nil, append(assettest.Room(vec{-512, -512, 0}, vec{512, 512, 400}), brushes...), models...))
}

// wallWithGap parts the hall along x = 0, but for a doorway.
func wallWithGap(from, to, height float32) []brush {
	return []brush{block(-24, -512, 0, 24, from, 400), block(-24, to, 0, 24, 512, 400), block(-24, from, height, 24, to, 400)}
}

type presences []Presence

func (p presences) Presence(fixture int) Presence { return p[fixture] }

// walker follows routes by sweeping the hull through the map, and knows nothing else of the mesh.
type walker struct {
	*Mesh
	at    vec
	gone  float32
	moves []Move
	feet  bsp.Contents // all that it has stood in
}

func (w *walker) sweep(by vec) collide.Hit {
	hit := w.world.Trace(w.at, w.at.Add(by), w.hull.box(), w.hull.Mask)
	w.at = hit.End
	return hit
}

func (w *walker) slide(by vec) {
	for range 3 {
		hit := w.sweep(by)
		by = by.Mul(1 - hit.Fraction)
		by = by.Sub(hit.Normal.Mul(1.01 * by.Dot(hit.Normal)))
	}
}

func (w *walker) take(step Step) error {
	const stride = 4
	w.moves = append(w.moves, step.Move)
	for range 5000 {
		way := step.To.Sub(w.at)
		if w.hull.Medium == Ground {
			way[2] = 0
		}
		if way.Len() < 1 {
			return nil
		}
		way, was := way.Mul(min(stride/way.Len(), 1)), w.at
		if w.hull.Medium != Ground {
			w.slide(way)
		} else {
			best := was
			for _, lift := range []float32{0, stride / 2, StepHeight} {
				w.at = was
				w.sweep(vec{0, 0, lift})
				if w.slide(way); w.at.Sub(best).Dot(way) > 0.01 {
					best = w.at
				}
			}
			w.at = best
			if w.sweep(vec{0, 0, -1000}); step.Move != Drop && was[2]-w.at[2] > StepHeight+1 {
				return fmt.Errorf("it fell from %v to %v, on its way to %v", was, w.at, step.To)
			}
		}
		w.gone, w.feet = w.gone+w.at.Sub(was).Len(), w.feet|w.world.Contents(w.at.Add(vec{0, 0, 1}))
	}
	return fmt.Errorf("it is stuck at %v, on its way to %v", w.at, step.To)
}

func travel(m *Mesh, from, goal vec, who Traveller) (*walker, error) {
	w := &walker{Mesh: m, at: from}
	for range 100 {
		route := m.Find(w.at, goal, &who)
		if !route.Reaches {
			return w, fmt.Errorf("there is no way from %v", w.at)
		}
		for ; route.Next() != nil; route.Advance() {
			if err := w.take(*route.Next()); err != nil {
				return w, err
			}
		}
		if !route.Cut {
			if miss := w.at.Sub(goal); miss.Vec2().Len() > 2 || mgl32.Abs(miss[2]) > maxRise {
				return w, fmt.Errorf("it ended at %v", w.at)
			}
			return w, nil
		}
	}
	return w, fmt.Errorf("it goes round in circles near %v", w.at)
}

func wantWay(t *testing.T, m *Mesh, from, goal vec, longest float32) *walker {
	t.Helper()
	w, err := travel(m, from.Add(vec{0, 0, 0.1}), goal, careful)
	if err != nil || w.gone > longest {
		t.Errorf("from %v to %v: went %.0f, want at most %.0f; %v", from, goal, w.gone, longest, err)
	}
	return w
}

func wantNoWay(t *testing.T, m *Mesh, from, goal vec) {
	t.Helper()
	if route := m.Find(from, goal, &careful); route.Reaches {
		t.Errorf("from %v to %v there is a way: %v", from, goal, route)
	}
}
