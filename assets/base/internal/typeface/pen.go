package typeface

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// gridUnit is the size of the design grid in font units.
const gridUnit = 50

// pen turns strokes into outlines. Its value is its width in font units.
type pen float32

// contour is a closed TrueType outline.
type contour []point

// point lies on a contour, or is the control point of a parabola.
type point struct {
	at      mgl32.Vec2
	control bool
}

func (p pen) draw(strokes []stroke) []contour {
	var contours []contour
	for _, s := range strokes {
		knots := make([]knot, len(s.knots))
		for i, k := range s.knots {
			knots[i] = knot{p.place(k.at), k.radius * gridUnit}
		}
		half := float32(p) / 2
		if s.thin {
			half = 25 + half*0.35
		}
		if len(knots) == 1 {
			contours = append(contours, dot(knots[0].at, half+36))
			continue
		}
		left, right := edge(knots, s.closed, half), edge(knots, s.closed, -half)
		slices.Reverse(right)
		if s.closed {
			contours = append(contours, left, right)
		} else {
			contours = append(contours, append(left, right...))
		}
	}
	return contours
}

// place converts from the grid, so that the ink of any pen ends on the baseline, the x-height and the cap height.
func (p pen) place(at mgl32.Vec2) mgl32.Vec2 {
	const gridXHeight = 14
	half := float32(p) / 2
	inset := half * (1 - 2*mgl32.Clamp(at[1]/gridXHeight, 0, 1))
	y := at[1]*gridUnit + (xHeight-gridXHeight*gridUnit)*mgl32.Clamp(at[1]/gridXHeight, 0, 1)
	return mgl32.Vec2{advance/2 + (at[0]-5)*gridUnit, y + inset}
}

func dot(at mgl32.Vec2, half float32) contour {
	var c contour
	for _, corner := range []mgl32.Vec2{{-1, -1}, {-1, 1}, {1, 1}, {1, -1}} {
		c = append(c, point{at: at.Add(corner.Mul(half))})
	}
	return c
}

// edge returns the side of a stroke that lies offset to its left.
func edge(knots []knot, closed bool, offset float32) contour {
	var c contour
	count := len(knots)
	for i, k := range knots {
		before, after := knots[(i+count-1)%count], knots[(i+1)%count]
		in, out := k.at.Sub(before.at).Normalize(), after.at.Sub(k.at).Normalize()
		switch {
		case !closed && i == 0:
			c = append(c, point{at: terminal(k.at, out.Mul(-1), -offset)})
		case !closed && i == count-1:
			c = append(c, point{at: terminal(k.at, in, offset)})
		default:
			mitre := k.at.Add(leftOf(in.Add(out)).Mul(offset / (1 + in.Dot(out))))
			if k.radius == 0 {
				c = append(c, point{at: mitre})
				continue
			}
			c = append(c,
				point{at: k.at.Sub(in.Mul(k.reach(before))).Add(leftOf(in).Mul(offset))},
				point{at: mitre, control: true},
				point{at: k.at.Add(out.Mul(k.reach(after))).Add(leftOf(out).Mul(offset))})
		}
	}
	return c
}

// reach is how far k's bend extends toward a neighbour, with which it shares the line between them.
func (k knot) reach(neighbour knot) float32 {
	return k.radius * min(1, neighbour.at.Sub(k.at).Len()/(k.radius+neighbour.radius))
}

// terminal returns a corner of a stroke's end. Ends are cut level or upright, so diagonals stand flat on the baseline.
func terminal(at, outward mgl32.Vec2, offset float32) mgl32.Vec2 {
	axis := 1
	if mgl32.Abs(outward[0]) > 1.25*mgl32.Abs(outward[1]) {
		axis = 0
	}
	side := leftOf(outward).Mul(offset)
	overhang := mgl32.Abs(offset)/mgl32.Abs(outward[axis]) - side[axis]/outward[axis]
	return at.Add(side).Add(outward.Mul(overhang))
}

func leftOf(v mgl32.Vec2) mgl32.Vec2 { return mgl32.Vec2{-v[1], v[0]} }
