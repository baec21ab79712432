package lighttree

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Corner is one of a glowing triangle.
type Corner struct {
	Position mgl32.Vec3
	UV       mgl32.Vec2
}

const (
	// A triangle that spans more than a repeat of its texture has many lamps, and is cut less finely.
	fineCuts, coarseCuts = 9, 5
	longestEdge          = 24 // that need not be cut
	// Two halves stay one emitter unless one is this many times the brighter.
	unevenness = 4
)

// AppendGlowing appends a triangle as emitters, each of the mean of glow over it. Where the glow is uneven it is
// cut, and dark pieces are left out, so that a small lamp on a large panel shines from its place.
func AppendGlowing(emitters []Emitter, t [3]Corner, glow func(uv mgl32.Vec2) mgl32.Vec3) []Emitter {
	first := len(emitters)
	cuts, u, v := fineCuts, t[1].UV.Sub(t[0].UV), t[2].UV.Sub(t[0].UV)
	if mgl32.Abs(u[0]*v[1]-u[1]*v[0])/2 > 1 {
		cuts = coarseCuts
	}
	emitters, _ = appendCut(emitters, t, glow, cuts)
	for i := first; i < len(emitters); i++ {
		emitters[i].Size = area(t[0].Position, t[1].Position, t[2].Position)
	}
	return emitters
}

// appendCut reports whether it has appended the triangle as one emitter.
func appendCut(emitters []Emitter, t [3]Corner, glow func(mgl32.Vec2) mgl32.Vec3, cuts int) (_ []Emitter, whole bool) {
	edge := func(i int) float32 { return t[i].Position.Sub(t[(i+1)%3].Position).Len() }
	for range 2 {
		if edge(0) < max(edge(1), edge(2)) {
			t = [3]Corner{t[1], t[2], t[0]}
		}
	}
	a, b, c := t[0].Position, t[1].Position, t[2].Position
	if cuts == 0 || edge(0) <= longestEdge {
		mean := meanGlow(&t, glow)
		if Luminance(mean) == 0 {
			return emitters, false
		}
		return append(emitters, Triangle(a, b, c, mean)), true
	}

	first, middle := len(emitters), Corner{a.Add(b).Mul(0.5), t[0].UV.Add(t[1].UV).Mul(0.5)}
	emitters, leftWhole := appendCut(emitters, [3]Corner{t[0], middle, t[2]}, glow, cuts-1)
	emitters, rightWhole := appendCut(emitters, [3]Corner{middle, t[1], t[2]}, glow, cuts-1)
	if !leftWhole || !rightWhole {
		return emitters, false
	}
	left, right := emitters[first].Light, emitters[first+1].Light
	if l, r := Luminance(left), Luminance(right); max(l, r) > unevenness*min(l, r) {
		return emitters, false
	}
	return append(emitters[:first], Triangle(a, b, c, left.Add(right).Mul(0.5))), true
}

var sampleSets = [...][]mgl32.Vec3{evenWeights(34), evenWeights(377)}

// evenWeights returns the barycentric coordinates of a Fibonacci lattice on a triangle.
func evenWeights(count int) []mgl32.Vec3 {
	weights := make([]mgl32.Vec3, count)
	for i := range weights {
		_, across := math.Modf((float64(i) + 0.5) * math.Phi)
		s, v := float32(math.Sqrt((float64(i)+0.5)/float64(count))), float32(across)
		weights[i] = mgl32.Vec3{1 - s, s * (1 - v), s * v}
	}
	return weights
}

// meanGlow looks closer where a first look finds the glow sparse.
func meanGlow(t *[3]Corner, glow func(mgl32.Vec2) mgl32.Vec3) (mean mgl32.Vec3) {
	for _, samples := range sampleSets {
		var sum mgl32.Vec3
		var brightest float32
		for _, weights := range samples {
			light := glow(t[0].UV.Mul(weights[0]).Add(t[1].UV.Mul(weights[1])).Add(t[2].UV.Mul(weights[2])))
			sum, brightest = sum.Add(light), max(brightest, Luminance(light))
		}
		if mean = sum.Mul(1 / float32(len(samples))); brightest < 2*Luminance(mean) {
			break
		}
	}
	return mean
}
