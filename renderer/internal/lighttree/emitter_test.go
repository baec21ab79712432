package lighttree

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestAim(t *testing.T) {
	direction := mgl32.Vec3{0, 0.6, -0.8}
	for _, c := range []struct {
		name                             string
		inner, outer, cosInner, cosOuter float32
		onlyForward                      bool
	}{
		{"soft", 30, 60, float32(math.Sqrt(0.75)), 0.5, true},
		{"hard", 60, 60, 0.5, 0.5, true},
		{"inner beyond outer", 80, 60, 0.5, 0.5, true},
		{"wider than a half", 90, 120, 0, -0.5, false},
		{"beyond the back", 0, 270, 1, -1, false},
	} {
		e := Bulb(mgl32.Vec3{}, warm, 1, 1)
		e.Aim(direction, c.inner, c.outer)
		// GLSL's smoothstep is undefined unless its edges are apart and in order.
		if e.B != direction || e.C.Sub(mgl32.Vec3{c.cosInner, c.cosOuter}).Len() > 1e-3 || e.C[0] <= e.C[1] {
			t.Errorf("%s: it shines along %v between the cosines %v, want %v and %v", c.name, e.B, e.C, c.cosInner, c.cosOuter)
		}
		var tree Tree
		tree.Build([]Emitter{e}, nil, 0)
		if cone := tree.Nodes[0].Cone; (cone[3] > -math.MaxInt16) != c.onlyForward {
			t.Errorf("%s: its node has the cone %v", c.name, cone)
		}
	}
}
