package hud

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

// picture is a texture whose top left lies at a corner from the picture's origin.
type picture struct {
	texture scene.Texture
	corner  image.Point
}

// shapes are white, some with a dark rim, for quads to colour.
type shapes struct {
	corners, cross, shield picture // about their middles
	flag, pennant          picture // the same, large and small
	marker                 picture // points down at its origin
	// These stand above their origin, which is the picture's middle, and are turned about it.
	tick, wound, sector, sectorRim, pointer picture
	hub                                     picture // a quarter
	wheelScale                              float32
}

// distance is that from a shape's outline, in ems, and negative within.
type distance func(p mgl32.Vec2) float32

const (
	woundRadius = 6.5
	woundAngle  = 0.36 // radians to either side
)

func newShapes(em, wheelScale float32) shapes {
	// A line is at least a pixel wide.
	line, origin := max(0.06, 0.5/em), mgl32.Vec2{}
	rim := 1.2 * line
	sector := func(p mgl32.Vec2) float32 {
		side := mgl32.Abs(p[0])*cos(sectorAngle/2) + p[1]*sin(sectorAngle/2) + 0.08
		return max(side, p.Len()-wheelRadius, hubRadius+0.2-p.Len())
	}
	reach := wheelRadius * sin(sectorAngle/2)
	return shapes{
		wheelScale: wheelScale,
		corners:    newCorners(em),
		cross: trace(em, around(origin, 2, 2), 0, func(p mgl32.Vec2) float32 {
			x, y := mgl32.Abs(p[0]), mgl32.Abs(p[1])
			return max(max(x, y)-0.75, min(x, y)-0.26)
		}),
		shield: trace(em, around(origin, 2, 2), 0, func(p mgl32.Vec2) float32 {
			x := mgl32.Abs(p[0])
			return max(0.25*x-0.85-p[1], x-0.72, mgl32.Vec2{x + 0.45, max(p[1]+0.2, 0)}.Len()-1.17)
		}),
		flag:    trace(em, around(origin, 2.2, 2.2), 0, flagShape(1)),
		pennant: trace(em, around(origin, 1.4, 1.4), 0, flagShape(0.6)),
		marker: trace(em, box{-0.7, -0.8, 1.4, 1.1}, rim, func(p mgl32.Vec2) float32 {
			return max(0.75*(mgl32.Abs(p[0])+0.9*p[1]), -0.45-p[1])
		}),
		tick: trace(em, box{-0.5, -1, 1, 1.5}, rim, func(p mgl32.Vec2) float32 {
			return mgl32.Vec2{p[0], p[1] - mgl32.Clamp(p[1], -0.55, 0)}.Len() - 1.5*line
		}),
		wound: trace(em*wheelScale, box{-3, -woundRadius - 1.5, 6, 2.5}, rim/wheelScale, func(p mgl32.Vec2) float32 {
			off := mgl32.Abs(float32(math.Atan2(float64(p[0]), float64(-p[1])))) / woundAngle
			thickness := 0.42*(1-off*off) + 0.7*max(1-5*off, 0)
			return max(woundRadius-p.Len(), p.Len()-woundRadius-thickness, (off-1)*woundAngle*woundRadius)
		}),
		sector: trace(em*wheelScale, box{-reach, -wheelRadius - 0.2, 2 * reach, wheelRadius - hubRadius + 0.4}, 0, sector),
		sectorRim: trace(em*wheelScale, box{-reach, -wheelRadius - 0.2, 2 * reach, 1}, 0, func(p mgl32.Vec2) float32 {
			return max(sector(p), wheelRadius-0.25-p.Len())
		}),
		pointer: trace(em*wheelScale, box{-1, -hubRadius, 2, 1}, 0, func(p mgl32.Vec2) float32 {
			return max(0.7*(mgl32.Abs(p[0])-p[1]-hubRadius+0.15), p[1]+hubRadius-0.7)
		}),
		hub: trace(em*wheelScale, box{0, 0, hubRadius + 0.2, hubRadius + 0.2}, 0, func(p mgl32.Vec2) float32 { return p.Len() - hubRadius }),
	}
}

func newCorners(em float32) picture {
	radius := float32(math.Ceil(0.3*float64(em))) / em
	return trace(em, around(mgl32.Vec2{}, 2*radius, 2*radius), 0, func(p mgl32.Vec2) float32 { return p.Len() - radius })
}

// flagShape is a pole with a waving cloth, of a half height.
func flagShape(size float32) distance {
	return func(p mgl32.Vec2) float32 {
		x, y := p[0]/size, p[1]/size
		pole := max(mgl32.Abs(x+0.72)-0.1, mgl32.Abs(y)-0.92)
		cloth := max(mgl32.Abs(x-0.18)-0.68, mgl32.Abs(y+0.33+0.09*sin(4.6*(x+0.5)))-0.47)
		return size * min(pole, cloth)
	}
}

func sin(radians float32) float32 { return float32(math.Sin(float64(radians))) }
func cos(radians float32) float32 { return float32(math.Cos(float64(radians))) }

// trace draws the part of a shape that lies in a box, with a dark rim of some width.
func trace(em float32, b box, rim float32, shape distance) picture {
	edge := func(ems float32) int { return int(math.Round(float64(ems * em))) }
	area := image.Rect(edge(b.x), edge(b.y), edge(b.right()), edge(b.bottom()))
	p := picture{image.NewNRGBA(image.Rectangle{Max: area.Size()}), area.Min}
	for y := range area.Dy() {
		for x := range area.Dx() {
			pixels := em * shape(mgl32.Vec2{float32(area.Min.X+x) + 0.5, float32(area.Min.Y+y) + 0.5}.Mul(1/em))
			ink := mgl32.Clamp(0.5-pixels, 0, 1)
			c := color.NRGBA{255, 255, 255, uint8(255 * ink)}
			if rim > 0 {
				const rimOpacity = 0.88
				tone := uint8(255 * math.Sqrt(float64(ink)))
				c = color.NRGBA{tone, tone, tone, uint8(255 * max(ink, rimOpacity*mgl32.Clamp(0.5+rim*em-pixels, 0, 1)))}
			}
			p.texture.SetNRGBA(x, y, c)
		}
	}
	return p
}

// newVignette is clear in the middle and solid in the corners.
func newVignette() scene.Texture {
	const size, clearTo = 128, 0.45
	t := image.NewNRGBA(image.Rect(0, 0, size, size))
	for y := range size {
		for x := range size {
			u, v := (2*float64(x)+1)/size-1, (2*float64(y)+1)/size-1
			out := min(max((math.Cbrt(math.Abs(u*u*u)+math.Abs(v*v*v))-clearTo)/(math.Cbrt(2)-clearTo), 0), 1)
			t.SetNRGBA(x, y, color.NRGBA{255, 255, 255, uint8(255*math.Pow(out, 2.6) + 0.5)})
		}
	}
	return t
}
