package source

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"glint/assets/mapc/internal/geom"
)

// Projection lays a texture on a face.
type Projection struct {
	Valve         bool
	Axes          [2]geom.Vec // only in the Valve format, which has the rotation in them
	Degrees       float64
	Offset, Scale [2]float64
}

// Vectors returns u and v such that a point p of a face with this normal is at texel (u·(p, 1), v·(p, 1)).
func (p *Projection) Vectors(normal geom.Vec) (uv [2]mgl64.Vec4) {
	axes := p.Axes
	if !p.Valve {
		axes = quakeAxes(normal, p.Degrees)
	}
	for i, axis := range axes {
		// Editors take a scale of 0 for 1.
		if math.Abs(p.Scale[i]) > 1e-6 {
			axis = axis.Mul(1 / p.Scale[i])
		}
		uv[i] = axis.Vec4(p.Offset[i])
	}
	return uv
}

// quakeAxes projects along the axis nearest to the normal; Z wins a tie, then X.
func quakeAxes(normal geom.Vec, degrees float64) (axes [2]geom.Vec) {
	const tie = 1e-9
	x, y, z := math.Abs(normal[0]), math.Abs(normal[1]), math.Abs(normal[2])
	across, up := 0, 2
	switch {
	case z+tie >= max(x, y):
		up = 1
	case x+tie >= y:
		across = 1
	}
	sin, cos := math.Sincos(mgl64.DegToRad(degrees))
	if math.Mod(degrees, 90) == 0 {
		sin, cos = math.Round(sin), math.Round(cos)
	}
	axes[0][across], axes[0][up] = cos, sin
	axes[1][across], axes[1][up] = sin, -cos
	return axes
}
