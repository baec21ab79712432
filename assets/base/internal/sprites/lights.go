package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/paint"
)

// This file has what only shines.

// star is a muzzle flash from ahead: petals of flame about a core.
func star(c *paint.Canvas) shader {
	var petals [6]struct{ cos, sin, length float32 }
	for i := range petals {
		p := &petals[i]
		p.cos, p.sin = paint.Turn((float32(i) + c.Between(-0.2, 0.2)) / float32(len(petals)))
		p.length = c.Between(0.55, 0.97)
	}
	swirl, streaks := noise(c, 7, 3), rays(c, 8)
	return func(x, y float32) (mgl32.Vec3, float32) {
		r, flame := hypot(x, y), float32(0)
		for _, p := range petals {
			if along := (x*p.cos + y*p.sin) / p.length; along > 0 && along < 1 {
				across := y*p.cos - x*p.sin + 0.03*along*swirl(x, y)
				flame = max(flame, bell(across, 0.01+0.45*along*(1-along)*(1-along)+0.05*(1-along))*(1-along))
			}
		}
		return white, min(0.6*flame*(1+0.25*swirl(y, x))+bell(r, 0.17)+0.12*bell(r*(1+0.2*streaks(x, y)), 0.38), 1)
	}
}

// tongue is a flame from the side, which leaves its nozzle at the left.
func tongue(c *paint.Canvas) shader {
	swirl, grain := noise(c, 4, 3), noise(c, 8, 3)
	return func(x, y float32) (mgl32.Vec3, float32) {
		along := (x + 1) / 2
		width := 0.1 + 1.25*float32(math.Sqrt(float64(along)))*(1-along)
		body := paint.Ramp(paint.Abs(y+0.16*along*swirl(x, y))/width+0.15*grain(x/2, y), 1.2, 0)
		return white, body * body * (1 - along) * (1 - 0.5*along)
	}
}

// streak is a spark in flight, with its head at the right.
func streak(*paint.Canvas) shader {
	return func(x, y float32) (mgl32.Vec3, float32) {
		head := paint.Ramp(x, -1.2, 0.7)
		return white, bell(y, 0.25+0.3*head) * head * paint.Ramp(x, 1, 0.7)
	}
}

// flare is what a lens makes of a lamp: a halo, fine spikes and one long bar.
func flare(c *paint.Canvas) shader {
	spikes := rays(c, 16)
	return func(x, y float32) (mgl32.Vec3, float32) {
		r := hypot(x, y)
		halo := (0.003 + 0.006*paint.Ramp(spikes(x, y), 0.2, 2)) / (0.003 + r*r)
		bar := 0.5 * bell(y, 0.014) * bell(x, 0.55)
		return white, min(halo+bar+0.015*bell(r-0.55, 0.04), 1) * paint.Ramp(r, 1, 0.4)
	}
}

// screen is a disc of hexagons that is brightest at its rim.
func screen(c *paint.Canvas) shader {
	const cell, rootThree = 0.2, 1.7320508
	patches := noise(c, 4, 2)
	// toWall is the distance to the walls of hexagons whose centres form a rectangular lattice. Two such make a honeycomb.
	toWall := func(x, y float32) float32 {
		x, y = paint.Abs(paint.Repeat(x, cell)-cell/2), paint.Abs(paint.Repeat(y, cell*rootThree)-cell*rootThree/2)
		return cell/2 - max(x, (x+rootThree*y)/2)
	}
	return func(x, y float32) (mgl32.Vec3, float32) {
		r, inside := hypot(x, y), max(toWall(x, y), toWall(x+cell/2, y+cell*rootThree/2))
		mesh := (0.08 + 0.6*bell(inside, 0.012)) * (0.35 + 0.65*r*r) * (1 + 0.3*patches(x, y))
		return white, (mesh + 0.6*bell(r-0.9, 0.03)) * paint.Ramp(r, 0.97, 0.88)
	}
}
