package main

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/paint"
)

// clouds draws high wisps and a low broken deck over what lies behind. Distance fades them to the air's colour.
func (s *dusk) clouds(d, behind, air mgl32.Vec3) mgl32.Vec3 {
	toward := s.sunward(d)
	near := toward * toward * toward * toward
	sunlit := mix(mgl32.Vec3{0.92, 0.52, 0.42}, mgl32.Vec3{1.15, 0.46, 0.19}, near).
		Add(mgl32.Vec3{2, 0.85, 0.22}.Mul(1 / (1 + (1-toward)*160)))
	shaded := mix(mgl32.Vec3{0.2, 0.2, 0.33}, mgl32.Vec3{0.27, 0.19, 0.25}, near)
	clarity := paint.Ramp(d.Z(), -0.02, 0.2)

	// The layers curve down with the earth, and so meet the horizon at a finite distance.
	reach := 1 / (d.Z() + 0.13)
	x, y := d.X()*reach, d.Y()*reach
	wisp := paint.Ramp(s.wisps.At(52*x+30*y, 52*y-30*x)+0.5*s.billows.At(20*x, 20*y), -0.2, 3.2)
	behind = mix(behind, mix(sunlit, mgl32.Vec3{0.85, 0.62, 0.6}, 0.45), 0.6*wisp*clarity)

	// The deck is thin overhead, where the level needs blue light, and parts around the sun.
	clearing := 0.15 + 0.85*paint.Ramp(d.Z(), 0.3, 0.85) + 1.3*paint.Ramp(toward, 0.992, 1) + 0.7*paint.Ramp(d.Z(), 0.07, 0)
	const slices, scale = 12, 62
	var colour mgl32.Vec3
	through := float32(1)
	for i := range slices {
		// Each slice is higher, so farther off; a cloud is widest a little above its base.
		height := float32(i) / (slices - 1)
		spread := scale * (1 + 0.07*height)
		u, v, floor := x*spread+130, y*spread+60, clearing+1.7*(height-0.25)*(height-0.25)
		density := s.billows.At(u, v) - floor
		if density <= -0.4 {
			continue
		}
		tufts := s.billows.At(7*v+9*height, 7*u)
		density += 0.17 * tufts
		shelter := s.billows.At(u+2*s.sun.X(), v+2*s.sun.Y()) + s.billows.At(u+6*s.sun.X(), v+6*s.sun.Y()) - 2*floor
		light := paint.Ramp(0.55*shelter-0.35*density-0.5*height, 0.75, -0.55)
		light = 0.88*light + 0.12*paint.Ramp(tufts+density, 2.5, -1)
		opacity := 0.45 * paint.Ramp(density, 0, 0.6) * through
		colour, through = colour.Add(mix(shaded, sunlit, light).Mul(opacity)), through-opacity
	}
	return behind.Mul(through).Add(mix(air.Mul(1-through), colour, 0.9*clarity))
}

// headland draws three ridges to the east over what lies behind, the farthest first.
func (s *dusk) headland(d mgl32.Vec3, pixel float32, behind mgl32.Vec3) mgl32.Vec3 {
	if d.Z() > 0.12 || d.X() <= 0 {
		return behind
	}
	bearing := mgl32.RadToDeg(float32(math.Atan2(float64(d.Y()), float64(d.X()))))
	for i, ridge := range [...]struct{ from, to, cliff, height, haze float32 }{
		{-62, 48, 40, 0.07, 0.72}, {-20, 66, 22, 0.052, 0.48}, {-44, 14, 5, 0.036, 0.24},
	} {
		row := 150 * float32(i)
		outline := paint.Ramp(bearing, ridge.from, ridge.from+ridge.cliff) * paint.Ramp(bearing, ridge.to, ridge.to-25)
		top := ridge.height * outline * (1 + 0.2*s.billows.At(2.2*bearing, row))
		cover := paint.Ramp(d.Z()-top, 0, -1.5*pixel)
		if cover == 0 {
			continue
		}
		u, v := 5*bearing+150*d.Z(), row+420*d.Z()
		lit := paint.Ramp(s.billows.At(u, v)-s.billows.At(u+3, v+1), -0.5, 0.9)
		land := mix(mgl32.Vec3{0.06, 0.07, 0.1}, mgl32.Vec3{0.24, 0.15, 0.11}, lit)
		behind = mix(behind, mix(land, mgl32.Vec3{0.3, 0.28, 0.41}, ridge.haze+0.2*paint.Ramp(d.Z(), 0.02, 0)), cover)
	}
	return behind
}

// sea mirrors the clear sky in waves, and glitters where they face half way to the sun.
func (s *dusk) sea(d mgl32.Vec3) mgl32.Vec3 {
	dip := -d.Z()
	reach := 48 / (dip + 0.05)
	x, y := d.X()*reach, d.Y()*reach
	u, v := 0.94*x+0.34*y, 0.94*y-0.34*x // u runs down the sun's path, across the crests
	normal := mgl32.Vec3{0.06*s.ripples.At(2*u, 2*v) + 0.03*s.ripples.At(0.37*u, 0.37*v), 0.05 * s.ripples.At(2*u+200, 2*v+140), 1}
	// Far off, a pixel averages many waves.
	calm := paint.Ramp(dip, -0.05, 0.09)
	normal[0], normal[1] = normal[0]*calm, normal[1]*calm
	// At a grazing angle only the slopes that face the eye are seen.
	normal = normal.Sub(mgl32.Vec3{d.X(), d.Y(), 0}.Mul(0.085 * (1 - dip))).Normalize()

	facing := max(-d.Dot(normal), 0.02)
	mirrored := d.Add(normal.Mul(2 * facing))
	mirrored[2] = paint.Abs(mirrored[2])
	grazing := (1 - facing) * (1 - facing)
	colour := mix(mgl32.Vec3{0.018, 0.045, 0.075}, s.air(mirrored), 0.05+0.75*grazing*grazing)
	glitter := paint.Ramp(mirrored.Dot(s.sun), 0.98-0.02*(1-calm), 1)
	colour = colour.Add(mgl32.Vec3{1.4, 0.55, 0.16}.Mul(glitter * glitter * grazing))
	return mix(colour, s.air(mgl32.Vec3{d.X(), d.Y(), 0}), 0.45*exp(-dip/0.016))
}
