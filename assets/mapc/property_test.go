package mapc_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

const solidDetail = bsp.ContentsSolid | bsp.ContentsDetail

// clutter is the hall with random brushes of many kinds, some of which poke through its walls.
type clutter struct {
	shapes []shape
	source string
	m      *bsp.Map
}

func newClutter(t *testing.T, r *rand.Rand) clutter {
	kinds := []bsp.Contents{
		bsp.ContentsSolid, bsp.ContentsSolid, solidDetail, solidDetail, solidDetail, bsp.ContentsWater, bsp.ContentsWindow,
		bsp.ContentsMist | bsp.ContentsDetail, bsp.ContentsPlayerClip | bsp.ContentsLadder | bsp.ContentsDetail,
	}
	c := clutter{shapes: hall()}
	for range 5 + r.IntN(40) {
		c.shapes = append(c.shapes, randomShape(r, hallLow, hallHigh, 128).of(kinds[r.IntN(len(kinds))]))
	}
	c.source = entity("worldspawn", c.shapes)
	for placed := 0; placed < 3; {
		if p := pointIn(r, hallLow, hallHigh); c.clearance(p, bsp.ContentsSolid) > 2 {
			c.source += player(p)
			placed++
		}
	}
	c.m = compileCleanly(t, c.source, files{})
	return c
}

// clearance returns a lower bound on the distance to the brushes with some contents.
func (c clutter) clearance(p vec, mask bsp.Contents) float64 {
	nearest := math.Inf(1)
	for _, s := range c.shapes {
		if s.contents&mask != 0 {
			nearest = min(nearest, s.distance(p))
		}
	}
	return nearest
}

func eachClutter(t *testing.T, seeds int, check func(seed int, r *rand.Rand, c clutter)) {
	t.Parallel()
	for seed := 0; seed < seeds && !t.Failed(); seed++ {
		r := newRandom(seed)
		check(seed, r, newClutter(t, r))
	}
}

func TestContentsAreThoseOfTheBrushes(t *testing.T) {
	eachClutter(t, 30, func(seed int, r *rand.Rand, c clutter) {
		world := collide.New(c.m)
		if len(c.m.Brushes) != len(c.shapes) {
			t.Fatalf("seed %d: %d brushes became %d", seed, len(c.shapes), len(c.m.Brushes))
		}
	points:
		for range 1000 {
			p := pointIn(r, hallLow, hallHigh)
			leaf := world.Leaf(narrow(p))
			var want bsp.Contents
			for i, s := range c.shapes {
				distance := s.distance(p)
				if math.Abs(distance) < 0.02 {
					continue points
				}
				if distance < 0 {
					want |= s.contents
					if !slices.Contains(bsp.Slice(c.m.LeafBrushes, leaf.Brushes), uint32(i)) {
						t.Fatalf("seed %d: the leaf at %v does not list brush %d", seed, p, i)
					}
				}
			}
			got := leaf.Contents
			if want&bsp.ContentsSolid != 0 {
				got, want = got&bsp.ContentsSolid, bsp.ContentsSolid
			}
			if got != want {
				t.Fatalf("seed %d: contents %#x at %v, want %#x", seed, leaf.Contents, p, want)
			}
		}
	})
}

func TestTracesStopWhereTheBrushesAre(t *testing.T) {
	hits := 0
	eachClutter(t, 30, func(seed int, r *rand.Rand, c clutter) {
		world := collide.New(c.m)
		var solids [][]slab
		for _, s := range c.shapes {
			if s.contents&sharedgame.MaskPlayerSolid != 0 {
				solids = append(solids, s.slabs())
			}
		}
		for i := range 400 {
			start, end := pointIn(r, hallLow, hallHigh), pointIn(r, hallLow, hallHigh)
			half := pointIn(r, vec{}, vec{24, 24, 36}).Mul(float64(min(i%4, 1)))
			earliest, latest := 1.0, 1.0
			for _, slabs := range solids {
				earliest = min(earliest, firstContact(slabs, start, end, half, 0.1))
				latest = min(latest, firstContact(slabs, start, end, half, -0.1)) // a trace may graze a corner
			}
			if earliest == 0 {
				continue
			}
			hit := world.Trace(narrow(start), narrow(end), sharedgame.Box{Mins: narrow(half.Mul(-1)), Maxs: narrow(half)}, sharedgame.MaskPlayerSolid)
			if got := float64(hit.Fraction); hit.StartSolid || got < earliest || got > latest {
				t.Fatalf("seed %d: a box of ±%v from %v to %v gives %+v, want a fraction from %v to %v", seed, half, start, end, hit, earliest, latest)
			}
			if latest < 1 {
				hits++
			}
		}
	})
	if hits < 1000 {
		t.Errorf("only %d traces hit anything", hits)
	}
}

// Wherever a solid brush's side is exposed there is exactly one face, and the leaf in front lists it.
func TestExposedSidesAreDrawnOnceAndListed(t *testing.T) { eachClutter(t, 20, checkExposedSides(t)) }

func TestSidesAtTheEdgeOfTheTolerance(t *testing.T) {
	// The first has a side a twentieth of a degree off an axis; in the others, welding lifts a corner off its plane.
	for _, seed := range []int{143, 280, 379} {
		r := newRandom(seed)
		checkExposedSides(t)(seed, r, newClutter(t, r))
	}
}

func checkExposedSides(t *testing.T) func(int, *rand.Rand, clutter) {
	return func(seed int, r *rand.Rand, c clutter) {
		world, faces := collide.New(c.m), facesOf(c.m, 0)
		for _, s := range c.shapes {
			for _, side := range s.faces {
				for range 6 {
					i, a, b := r.IntN(len(side)), r.Float64(), r.Float64()
					onEdge := side[i].Mul(a).Add(side[(i+1)%len(side)].Mul(1 - a))
					p, normal := onEdge.Mul(b).Add(centreOf(side).Mul(1-b)), normalOf(side)
					front := p.Add(normal.Mul(0.05))
					leaf := world.Leaf(narrow(front))
					if leaf.Cluster == bsp.None || c.clearance(front, bsp.ContentsSolid) < 0.04 {
						continue
					}
					if fighting := facesAt(faces, p, normal, 0.05); len(fighting) > 1 {
						t.Fatalf("seed %d: %d faces fight at %v", seed, len(fighting), p)
					}
					if s.contents&bsp.ContentsSolid == 0 {
						continue
					}
					found := facesAt(faces, p, normal, -0.05)
					if len(found) == 0 {
						t.Fatalf("seed %d: a hole at %v, facing %v", seed, p, normal)
					}
					// A face that reaches into a leaf by less than the compiler's tolerance does not count.
					along := side[1].Sub(side[0]).Normalize().Mul(0.03)
					elsewhere := func(step vec) bool { return world.Leaf(narrow(p.Add(step).Add(normal.Mul(0.0001)))) != leaf }
					grazes := slices.ContainsFunc([]vec{along, along.Mul(-1), along.Cross(normal), normal.Cross(along)}, elsewhere)
					listed := func(f face) bool { return slices.Contains(bsp.Slice(c.m.LeafFaces, leaf.Faces), f.number) }
					if !grazes && !slices.ContainsFunc(found, listed) {
						t.Fatalf("seed %d: the leaf at %v does not list the face there", seed, front)
					}
				}
			}
		}
	}
}

func TestFacesAreConvexAndMeetCornerToCorner(t *testing.T) {
	eachClutter(t, 12, func(seed int, _ *rand.Rand, c clutter) {
		for _, f := range facesOf(c.m, 0) {
			if normalOf(f.corners).Dot(f.normal) < 0.5 {
				t.Fatalf("seed %d: face %d winds the wrong way: %v", seed, f.number, f.corners)
			}
			for i, a := range f.corners {
				if f.depth(a) < -0.5 {
					t.Fatalf("seed %d: face %d is not convex: %v", seed, f.number, f.corners)
				}
				edge := f.corners[(i+1)%len(f.corners)].Sub(a)
				length, along := edge.Len(), edge.Normalize()
				for _, vertex := range c.m.Vertices {
					offset := widen(vertex).Sub(a)
					at := offset.Dot(along)
					if at > 0.05 && at < length-0.05 && offset.Cross(along).Len() < 0.002 && !slices.Contains(f.corners, widen(vertex)) {
						t.Fatalf("seed %d: the vertex %v lies on an edge of face %d, %v", seed, vertex, f.number, f.corners)
					}
				}
			}
		}
	})
}

func TestCompilingIsRepeatable(t *testing.T) {
	eachClutter(t, 3, func(seed int, _ *rand.Rand, c clutter) {
		_, first := compile(t, c.source, files{})
		_, second := compile(t, c.source, files{})
		if !bytes.Equal(first.BSP, second.BSP) {
			t.Errorf("seed %d: two compiles differ", seed)
		}
	})
}

// Editors write turned brushes with few decimals, so walls that are meant to meet miss each other a little.
func TestATurnedMazeFarAwayIsSealed(t *testing.T) {
	t.Parallel()
	decimals := regexp.MustCompile(`(\.\d{3})\d+ `)
	for seed := range 8 {
		r := newRandom(seed)
		turn := mgl64.QuatRotate(7*r.Float64(), vec{r.NormFloat64(), r.NormFloat64(), 4}.Normalize())
		at := pointIn(r, vec{-3e4, -3e4, -3e4}, vec{3e4, 3e4, 3e4})
		shapes := maze(r, 3)
		for i := range shapes {
			shapes[i] = shapes[i].placed(turn, at)
		}
		source := entity("worldspawn", shapes) + player(turn.Rotate(vec{128, 128, 40}).Add(at))
		m := compileCleanly(t, decimals.ReplaceAllString(source, "$1 "), files{})
		checkSightLines(t, r, m, widen(m.Models[0].Mins), widen(m.Models[0].Maxs), 20000)
	}
}
