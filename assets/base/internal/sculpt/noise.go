package sculpt

import "github.com/go-gl/mathgl/mgl32"

// noise is smooth value noise between 0 and 1. Being solid, it runs unbroken across the seams of a skin.
func noise(p mgl32.Vec3) float32 {
	var cell [3]uint32
	for axis, value := range p {
		whole := floor(value)
		cell[axis], p[axis] = uint32(int32(whole)), ramp(0, 1, value-whole)
	}
	row := func(y, z uint32) float32 { return mix(hash(cell[0], y, z), hash(cell[0]+1, y, z), p[0]) }
	layer := func(z uint32) float32 { return mix(row(cell[1], z), row(cell[1]+1, z), p[1]) }
	return mix(layer(cell[2]), layer(cell[2]+1), p[2])
}

// fractal adds a finer octave, turned so that the lattice does not show.
func fractal(p mgl32.Vec3) float32 {
	return 0.6*noise(p) + 0.4*noise(mgl32.Vec3{1.6*p[1] + 1.7*p[2], 1.9*p[0] + 1.1*p[1] - p[2], 1.4*p[0] - 1.4*p[1] + 1.3*p[2]})
}

func hash(x, y, z uint32) float32 {
	h := x*0x8da6b343 ^ y*0xd8163841 ^ z*0xcb1ab31f
	h = (h ^ h>>15) * 0x2c1b3c6d
	return float32((h^h>>13)&0xffff) / 0xffff
}

// ramp eases from 0 at from to 1 at to.
func ramp(from, to, x float32) float32 {
	t := mgl32.Clamp((x-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}

func mix(a, b, t float32) float32 { return a + (b-a)*t }

func mix3(a, b mgl32.Vec3, t float32) mgl32.Vec3 { return a.Add(b.Sub(a).Mul(t)) }
