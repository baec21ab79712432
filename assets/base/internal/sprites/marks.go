package main

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/paint"
)

// This file has the decals. Each multiplies the colour of its surface.

// hole is a black pit in a chipped crater, with cracks and powder around it.
func hole(c *paint.Canvas) shader {
	outline, cracks, grit := rays(c, 3), rays(c, 7), noise(c, 12, 2)
	return func(x, y float32) (mgl32.Vec3, float32) {
		r := hypot(x, y)
		pit := paint.Ramp(r*(1+0.06*outline(y, x)), 0.33, 0.25)
		crater := paint.Ramp(r*(1+0.16*outline(x, y)), 0.52, 0.44) * (0.72 + 0.12*grit(x, y))
		crack := paint.Ramp(cracks(x, y)+0.25*grit(x, y), 0.9, 1.5) * paint.Ramp(r, 0.9, 0.35)
		powder := paint.Ramp(r+0.06*grit(y, x), 0.95, 0.2)
		return grey(0.02), max(pit, crater, 0.7*crack, 0.45*powder)
	}
}

// scorch is soot that a blast has thrown out in streaks.
func scorch(c *paint.Canvas) shader {
	streaks, blotches, specks := rays(c, 7), noise(c, 6, 4), drops(c, 60, 0.3, 0.85, 0.03, 2)
	return func(x, y float32) (mgl32.Vec3, float32) {
		r := hypot(x, y)
		soot := paint.Ramp(r*(1+0.13*streaks(x, y)*paint.Ramp(r, 0.1, 0.5))+0.05*blotches(x, y), 0.92, 0.18) * paint.Ramp(r, 1, 0.8)
		return mgl32.Vec3{0.03, 0.025, 0.02}, max(soot*(0.9+0.1*paint.Ramp(blotches(y, x), -1, 1)), 0.7*specks(x, y))
	}
}

// splat is a pool with fingers and drops. It is darker where it is deep.
func splat(c *paint.Canvas) shader {
	outline, fingers := noise(c, 4, 3), rays(c, 6)
	blots, spatter := drops(c, 10, 0.2, 0.55, 0.13, 0.8), drops(c, 55, 0.3, 0.86, 0.055, 1.5)
	return func(x, y float32) (mgl32.Vec3, float32) {
		depth := 0.3 + 0.25*paint.Ramp(fingers(x, y), 0.5, 2.2) + 0.075*outline(x, y) - hypot(x, y)
		return grey(1 - 0.5*paint.Ramp(depth+0.05*outline(y, x), 0, 0.3)), max(paint.Ramp(depth, -0.015, 0.015), blots(x, y), spatter(x, y))
	}
}
