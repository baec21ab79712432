package cards

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

type vec = mgl32.Vec3

// crowd is all about the origin, at any angle, and has some cards in one place and some that reach past the eye.
func crowd(r *rand.Rand, count int) []Shape {
	within := func(reach float32) vec {
		return vec{r.Float32() - 0.5, r.Float32() - 0.5, r.Float32() - 0.5}.Mul(2 * reach)
	}
	shapes := make([]Shape, count)
	for i := range shapes {
		u := within([]float32{2, 20, 300}[i%3])
		shapes[i] = Shape{Centre: within(200).Mul(float32(min(i%20, 1))).Add(vec{5, 0, 0}), U: u, V: u.Cross(within(1)).Normalize().Mul(1 + 20*r.Float32())}
	}
	return shapes
}

func (s *Shape) meets(direction vec) bool {
	normal := s.U.Cross(s.V)
	t := normal.Dot(s.Centre) / normal.Dot(direction)
	off := direction.Mul(t).Sub(s.Centre)
	return t > 0.1 && mgl32.Abs(off.Dot(s.U)) < s.U.LenSqr() && mgl32.Abs(off.Dot(s.V)) < s.V.LenSqr()
}

// at reads the grid as veil.glsl does.
func (g *Grid) at(place mgl32.Vec2) (cards []int) {
	x, y := uint32(place[0]*g.Scale[0]), uint32(place[1]*g.Scale[1])
	bin := int(y/steps)*g.Columns + int(x/steps)
	for _, e := range g.Words[g.Words[bin]:g.Words[bin+1]] {
		if x%steps >= e>>12%steps && y%steps >= e>>8%steps && x%steps <= e>>4%steps && y%steps <= e%steps {
			cards = append(cards, int(e>>16))
		}
	}
	return cards
}

// along walks the tree as veil.glsl does, for a ray from the origin.
func (t *Tree) along(direction vec) (cards []int) {
	for next := 0; next < len(t.Nodes); {
		n, enters, leaves := &t.Nodes[next], float32(0), float32(1e9)
		for axis, d := range direction {
			enters, leaves = max(enters, min(n.Low[axis]/d, n.High[axis]/d)), min(leaves, max(n.Low[axis]/d, n.High[axis]/d))
		}
		if next++; enters > leaves {
			next = int(n.Links >> 16)
		} else if card := n.Links & inner; card != inner {
			cards = append(cards, int(card))
		}
	}
	return cards
}

func TestARayFindsEachCardThatItMeetsOnceAndFewOthers(t *testing.T) {
	const count, rays = 600, 400
	r := rand.New(rand.NewPCG(1, 2))
	shapes := crowd(r, count)
	var grid Grid
	var tree Tree
	for _, size := range []image.Point{{1920, 1080}, {33, 71}} {
		view := View{Forward: vec{1, 0, 0}, Right: vec{0, -1.2, 0}, Down: vec{0, 0, -0.7}, Size: size}
		grid.Build(shapes, &view)
		tree.Build(shapes)
		met, offered := 0, map[string]int{}
		for range rays {
			place := mgl32.Vec2{r.Float32(), r.Float32()}
			direction := view.Forward.Add(view.Right.Mul(2*place[0] - 1)).Add(view.Down.Mul(2*place[1] - 1))
			for name, found := range map[string][]int{"grid": grid.at(place), "tree": tree.along(direction)} {
				slices.Sort(found)
				if offered[name] += len(found); len(slices.Compact(slices.Clone(found))) != len(found) {
					t.Fatalf("the %s gives a card twice: %v", name, found)
				}
				for i := range shapes {
					if !shapes[i].meets(direction) {
						continue
					}
					if met++; !slices.Contains(found, i) {
						t.Fatalf("at %v of %v the %s lacks card %d", place, size, name, i)
					}
				}
			}
		}
		if met < rays || max(offered["grid"], offered["tree"]) > rays*count/4 {
			t.Errorf("%d rays meet %d cards of %d, and are offered %v", rays, met/2, count, offered)
		}
		if n := testing.AllocsPerRun(2, func() { grid.Build(shapes, &view); tree.Build(shapes) }); n != 0 {
			t.Errorf("building again allocates %v times", n)
		}
	}
}
