package lighttree

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

var warm = mgl32.Vec3{3, 2, 1}

// panel returns half of a square that faces +Z, whose UV run from 0 to 1. It starts at one of its three corners.
func panel(side float32, first int) (t [3]Corner) {
	for i, uv := range []mgl32.Vec2{{0, 0}, {1, 0}, {0, 1}} {
		t[(i+first)%3] = Corner{uv.Mul(side).Vec3(5), uv}
	}
	return t
}

func glowWhere(lit func(uv mgl32.Vec2) bool) func(mgl32.Vec2) mgl32.Vec3 {
	return func(uv mgl32.Vec2) mgl32.Vec3 {
		if lit(uv) {
			return warm
		}
		return mgl32.Vec3{}
	}
}

func TestGlowIsCutWhereUnevenAndKeepsItsPowerAndPlace(t *testing.T) {
	lamp := glowWhere(func(uv mgl32.Vec2) bool { return uv.Sub(mgl32.Vec2{0.6, 0.2}).Len() < 0.1 })
	stripes := glowWhere(func(uv mgl32.Vec2) bool { return int(uv[0]*4)%2 == 0 })
	for _, c := range []struct {
		name         string
		side         float32
		glow         func(mgl32.Vec2) mgl32.Vec3
		fewest, most int
		litArea      float32 // in UV, as is the middle of the light
		middle       mgl32.Vec2
	}{
		{"even", 512, func(mgl32.Vec2) mgl32.Vec3 { return warm }, 1, 1, 0.5, mgl32.Vec2{1.0 / 3, 1.0 / 3}},
		{"gently graded", 512, func(uv mgl32.Vec2) mgl32.Vec3 { return warm.Mul(1 + uv[0]) }, 1, 1, 2.0 / 3, mgl32.Vec2{1.0 / 3, 1.0 / 3}},
		{"a lamp on a panel", 512, lamp, 2, 32, math.Pi * 0.01, mgl32.Vec2{0.6, 0.2}},
		{"stripes", 512, stripes, 2, 32, 5.0 / 16, mgl32.Vec2{4.0 / 15, 11.0 / 30}},
		{"too small to cut", 16, stripes, 1, 1, 5.0 / 16, mgl32.Vec2{1.0 / 3, 1.0 / 3}},
	} {
		for first := range 3 {
			pieces := AppendGlowing(nil, panel(c.side, first), c.glow)
			if len(pieces) < c.fewest || len(pieces) > c.most {
				t.Errorf("%s: %d pieces, want %d to %d", c.name, len(pieces), c.fewest, c.most)
			}
			var power, moment mgl32.Vec3
			for _, e := range pieces {
				// Its sign tells the side to which the piece shines.
				facingArea := e.B.Sub(e.A).Cross(e.C.Sub(e.A))[2] / 2
				if facingArea <= 0 || e.Light[0] <= 0 || e.Size != c.side*c.side/2 {
					t.Errorf("%s: %+v is turned over, dark, or without the whole triangle's size", c.name, e)
				}
				power = power.Add(e.Light.Mul(facingArea))
				moment = moment.Add(e.A.Add(e.B).Add(e.C).Mul(e.Light[0] * facingArea / 3))
			}
			if want := warm.Mul(c.litArea * c.side * c.side); !(power.Sub(want).Len() < 0.05*want.Len()) {
				t.Errorf("%s: the power is %v, want %v", c.name, power, want)
			}
			if got := moment.Vec2().Mul(1 / (power[0] * c.side)); !(got.Sub(c.middle).Len() < 0.04) {
				t.Errorf("%s: the light's middle is at %.3f, want %.3f", c.name, got, c.middle)
			}
		}
	}
}

func TestAppendGlowingLeavesEarlierEmittersAlone(t *testing.T) {
	bulb := Bulb(mgl32.Vec3{1, 2, 3}, warm, 1, 2)
	for lit, want := range map[bool]int{false: 1, true: 2} {
		got := AppendGlowing([]Emitter{bulb}, panel(100, 0), glowWhere(func(mgl32.Vec2) bool { return lit }))
		if len(got) != want || got[0] != bulb {
			t.Errorf("lit %v: got %+v, want %d emitters and the bulb first", lit, got, want)
		}
	}
}
