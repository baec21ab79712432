package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/paint"
)

// This file has what flies through the air. All but fire is grey, and takes its colour from the effect.

// smoke is darker in its creases and lit from no side, since a puff turns.
func smoke(c *paint.Canvas) shader {
	lumps, wisps := billows(c), noise(c, 4, 4)
	return func(x, y float32) (mgl32.Vec3, float32) {
		r, height := hypot(x, y), lumps(x, y)
		body := paint.Ramp(r-0.2*height+0.07*wisps(x, y), 0.8, 0.05) * paint.Ramp(r, 1, 0.75)
		return grey(0.55 + 0.45*paint.Ramp(height, 0.1, 1.3)), body * (0.65 + 0.35*paint.Ramp(wisps(y, x), -1.5, 1))
	}
}

// fire is hottest in the middle and in its creases, where the soot has not yet closed over it.
func fire(c *paint.Canvas) shader {
	lumps, swirlX, swirlY, licks := billows(c), noise(c, 4, 3), noise(c, 4, 3), noise(c, 8, 3)
	return func(x, y float32) (mgl32.Vec3, float32) {
		u, v := x+0.06*swirlX(x, y), y+0.06*swirlY(x, y)
		r, height := hypot(u, v), lumps(u, v)
		heat := mgl32.Clamp(1.35-0.75*r-0.55*height+0.07*licks(u, v), 0.1, 1)
		squared := heat * heat
		return mgl32.Vec3{squared, squared * heat, squared * squared * heat}, paint.Ramp(r-0.2*height+0.04*licks(v, u), 0.68, 0.3) * paint.Ramp(hypot(x, y), 1, 0.8)
	}
}

// spray is a burst of a liquid: drops about a ragged mist.
func spray(c *paint.Canvas) shader {
	spatter, jets, mist := drops(c, 110, 0.1, 0.88, 0.055, 1.2), rays(c, 6), noise(c, 7, 3)
	return func(x, y float32) (mgl32.Vec3, float32) {
		core := paint.Ramp(hypot(x, y)*(1+0.2*jets(x, y))+0.08*mist(x, y), 0.72, 0.12)
		return grey(0.7 + 0.3*paint.Ramp(mist(y, x), -1, 1)), max(core, spatter(x, y))
	}
}

// chip is a flake with straight edges and two facets.
func chip(c *paint.Canvas) shader {
	var edges [5]mgl32.Vec3
	for i := range edges {
		cos, sin := paint.Turn((float32(i) + c.Between(-0.25, 0.25)) / float32(len(edges)))
		edges[i] = mgl32.Vec3{cos, sin, -c.Between(0.35, 0.7)}
	}
	return func(x, y float32) (mgl32.Vec3, float32) {
		outside := float32(-1)
		for _, edge := range edges {
			outside = max(outside, edge.Dot(mgl32.Vec3{x, y, 1}))
		}
		return grey(0.45 + 0.55*paint.Ramp(x+0.4*y, -0.05, 0.05)), paint.Ramp(outside, 0.04, -0.04)
	}
}

func bubble(*paint.Canvas) shader {
	return func(x, y float32) (mgl32.Vec3, float32) {
		r := hypot(x, y)
		return white, max((0.1+0.75*paint.Ramp(r, 0.5, 0.85))*paint.Ramp(r, 0.92, 0.82), bell(hypot(x+0.3, y+0.35), 0.2))
	}
}

// ring is a wave with a steep front, and a weaker one behind it.
func ring(c *paint.Canvas) shader {
	uneven := rays(c, 4)
	return func(x, y float32) (mgl32.Vec3, float32) {
		r := hypot(x, y) + 0.008*uneven(y, x)
		crest := paint.Ramp(r, 0.93, 0.87) * bell(r-0.88, 0.09)
		return white, (crest + 0.3*bell(r-0.62, 0.05)) * (0.7 + 0.3*paint.Ramp(uneven(x, y), -1, 1))
	}
}
