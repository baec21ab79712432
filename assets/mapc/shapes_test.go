package mapc_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"glint/assets/bsp"
)

type vec = mgl64.Vec3

// shape is a brush that is known by its corners. It shares no code with the compiler, so it can judge the result.
type shape struct {
	faces    [][]vec // counter-clockwise from outside
	texture  string
	contents bsp.Contents
	flags    bsp.Surface
	bare     bool // its lines have no contents, flags and value
}

// prism stands on a ring that runs counter-clockwise seen from above.
func prism(ring []vec, height float64) shape {
	s := shape{texture: "wall", contents: bsp.ContentsSolid}
	var top []vec
	for i, a := range ring {
		b, up := ring[(i+1)%len(ring)], vec{0, 0, height}
		top, s.faces = append(top, a.Add(up)), append(s.faces, []vec{a, b, b.Add(up), a.Add(up)})
	}
	bottom := slices.Clone(ring)
	slices.Reverse(bottom)
	s.faces = append(s.faces, top, bottom)
	return s
}

func box(x0, y0, z0, x1, y1, z1 float64) shape {
	return prism([]vec{{x0, y0, z0}, {x1, y0, z0}, {x1, y1, z0}, {x0, y1, z0}}, z1-z0)
}

// column is a regular prism about the origin.
func column(sides int, radius, height float64) shape {
	var ring []vec
	for i := range sides {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(sides))
		ring = append(ring, vec{radius * cos, radius * sin, -height / 2})
	}
	return prism(ring, height)
}

// room is six brushes around a box.
func room(x0, y0, z0, x1, y1, z1 float64) []shape {
	const t = 16
	return []shape{
		box(x0-t, y0-t, z0-t, x1+t, y1+t, z0), box(x0-t, y0-t, z1, x1+t, y1+t, z1+t),
		box(x0-t, y0-t, z0, x0, y1+t, z1), box(x1, y0-t, z0, x1+t, y1+t, z1),
		box(x0, y0-t, z0, x1, y0, z1), box(x0, y1, z0, x1, y1+t, z1),
	}
}

func (s shape) placed(turn mgl64.Quat, at vec) shape {
	s.faces = slices.Clone(s.faces)
	for i, face := range s.faces {
		s.faces[i] = nil
		for _, p := range face {
			s.faces[i] = append(s.faces[i], turn.Rotate(p).Add(at))
		}
	}
	return s
}

func (s shape) of(contents bsp.Contents) shape { s.contents = contents; return s }

func (s shape) flagged(flags bsp.Surface) shape { s.flags = flags; return s }

func (s shape) painted(texture string) shape { s.texture = texture; return s }

// wearing leaves the attributes to the texture.
func (s shape) wearing(texture string) shape { s.texture, s.bare = texture, true; return s }

func (s shape) String() string {
	var text strings.Builder
	text.WriteString("{\n")
	for _, face := range s.faces {
		for _, p := range slices.Backward(face[:3]) {
			fmt.Fprintf(&text, "( %v %v %v ) ", p[0], p[1], p[2])
		}
		if text.WriteString(s.texture + " 0 0 0 1 1"); !s.bare {
			fmt.Fprintf(&text, " %d %d 0", s.contents, s.flags)
		}
		text.WriteString("\n")
	}
	return text.String() + "}\n"
}

func normalOf(face []vec) vec {
	var sum vec
	for i := 2; i < len(face); i++ {
		sum = sum.Add(face[i-1].Sub(face[0]).Cross(face[i].Sub(face[0])))
	}
	return sum.Normalize()
}

// distance is negative inside, and no more than the true distance outside.
func (s shape) distance(p vec) float64 {
	distance := math.Inf(-1)
	for _, face := range s.faces {
		distance = max(distance, p.Sub(face[0]).Dot(normalOf(face)))
	}
	return distance
}

// slab is a shape's extent along a direction.
type slab struct {
	axis      vec
	low, high float64
}

// slabs returns the extents along every direction that can separate the shape from an upright box.
func (s shape) slabs() (slabs []slab) {
	units := []vec{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	axes := slices.Clone(units)
	for _, face := range s.faces {
		axes = append(axes, normalOf(face))
		for i, a := range face {
			for _, unit := range units {
				if across := face[(i+1)%len(face)].Sub(a).Cross(unit); across.Len() > 1e-6 {
					axes = append(axes, across.Normalize())
				}
			}
		}
	}
	corners := slices.Concat(s.faces...)
	for _, axis := range axes {
		extent := slab{axis, math.Inf(1), math.Inf(-1)}
		for _, p := range corners {
			extent.low, extent.high = min(extent.low, p.Dot(axis)), max(extent.high, p.Dot(axis))
		}
		slabs = append(slabs, extent)
	}
	return slabs
}

// firstContact returns when a box that moves from start to end first comes within gap of a shape, or else 1.
func firstContact(slabs []slab, start, end, half vec, gap float64) float64 {
	enter, leave := 0.0, 1.0
	for _, s := range slabs {
		reach := gap + math.Abs(s.axis[0])*half[0] + math.Abs(s.axis[1])*half[1] + math.Abs(s.axis[2])*half[2]
		at, rate := start.Dot(s.axis), end.Sub(start).Dot(s.axis)
		a, b := (s.low-reach-at)/rate, (s.high+reach-at)/rate
		if enter, leave = max(enter, min(a, b)), min(leave, max(a, b)); enter > leave {
			return 1
		}
	}
	return enter
}

func newRandom(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

func pointIn(r *rand.Rand, low, high vec) (p vec) {
	for i := range p {
		p[i] = low[i] + r.Float64()*(high[i]-low[i])
	}
	return p
}

// randomShape is a box on a coarse grid, so that faces often coincide, or else a prism at some angle.
func randomShape(r *rand.Rand, low, high vec, size float64) shape {
	at := pointIn(r, low, high)
	if r.IntN(2) == 0 {
		snap := func(x float64) float64 { return math.Floor(x/(size/4)) * (size / 4) }
		reach := func(x float64) float64 { return snap(x) + size/4*float64(1+r.IntN(4)) }
		return box(snap(at[0]), snap(at[1]), snap(at[2]), reach(at[0]), reach(at[1]), reach(at[2]))
	}
	axis := vec{0, 0, 1}
	if r.IntN(2) == 0 {
		axis = vec{r.NormFloat64(), r.NormFloat64(), r.NormFloat64()}.Normalize()
	}
	return column(3+r.IntN(6), size*(0.1+0.4*r.Float64()), size*(0.1+r.Float64())).placed(mgl64.QuatRotate(7*r.Float64(), axis), at)
}

const (
	mazeCell   = 256
	mazeHeight = 192
)

// maze is a square of rooms. Most walls between them have a doorway or a window; some rooms have a slanted pillar.
func maze(r *rand.Rand, rooms int) []shape {
	size := float64(rooms * mazeCell)
	shapes := room(0, 0, 0, size, size, mazeHeight)
	for i := range rooms * rooms {
		x, y := float64(i%rooms*mazeCell), float64(i/rooms*mazeCell)
		for direction, wall := range []func(from, to, bottom, top float64) shape{
			func(from, to, bottom, top float64) shape { return box(x-8, y+from, bottom, x+8, y+to, top) },
			func(from, to, bottom, top float64) shape { return box(x+from, y-8, bottom, x+to, y+8, top) },
		} {
			if [2]float64{x, y}[direction] == 0 {
				continue
			}
			gap, sill := float64(16+16*r.IntN(10)), float64(48*r.IntN(2))
			shapes = append(shapes, wall(0, gap, 0, mazeHeight), wall(gap+64, mazeCell, 0, mazeHeight), wall(gap, gap+64, 112, mazeHeight))
			if sill > 0 {
				shapes = append(shapes, wall(gap, gap+64, 0, sill))
			}
		}
		if i > 0 && r.IntN(4) == 0 {
			tilt := mgl64.QuatRotate(r.Float64()/2, vec{r.NormFloat64(), r.NormFloat64(), 1}.Normalize())
			shapes = append(shapes, column(4, 32, mazeHeight).placed(tilt, vec{x + 128, y + 128, mazeHeight / 2}))
		}
	}
	return shapes
}
