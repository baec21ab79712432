package main

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/paint"
)

const (
	skyName = "dusk"

	// Where the sun stands, in degrees. A map's _sun_angle has to agree.
	sunAzimuth, sunElevation = 200, 14
)

// skyFace is one side of the sky box, as seen from inside.
type skyFace struct {
	suffix               string
	forward, right, down mgl32.Vec3
}

func skyFaces() []skyFace {
	x, y, z := mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 1, 0}, mgl32.Vec3{0, 0, 1}
	return []skyFace{
		{"rt", x, y.Mul(-1), z.Mul(-1)},
		{"lf", x.Mul(-1), y, z.Mul(-1)},
		{"bk", y, x, z.Mul(-1)},
		{"ft", y.Mul(-1), x.Mul(-1), z.Mul(-1)},
		{"up", z, y.Mul(-1), x},
		{"dn", z.Mul(-1), y.Mul(-1), x.Mul(-1)},
	}
}

// dusk gives the sky's colour as a function of direction alone, so its faces cannot have seams.
// Colours are linear, and directions are unit vectors with +Z up.
type dusk struct {
	sun                     mgl32.Vec3
	billows, wisps, ripples paint.Field
}

func newDusk() *dusk {
	c := paint.NewCanvas(skyName, 1024)
	return &dusk{
		sun:     mgl32.SphericalToCartesian(1, mgl32.DegToRad(90-sunElevation), mgl32.DegToRad(sunAzimuth)),
		billows: c.Fractal(14, 10, 7, 0.6),
		wisps:   c.Fractal(20, 7, 6, 0.72).Warp(c.Fractal(5, 5, 3, 0.45), c.Noise(5, 5), 16),
		ripples: c.Fractal(64, 36, 4, 0.8),
	}
}

func (s *dusk) picture(face skyFace, side int) *image.NRGBA {
	// An ordered dither hides the gradient's steps, and unlike noise it compresses.
	dither := [4][4]float32{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	picture, pixel := image.NewNRGBA(image.Rect(0, 0, side, side)), 2/float32(side)
	for y := range side {
		row := face.forward.Add(face.down.Mul((float32(y)+0.5)*pixel - 1))
		for x := range side {
			colour := s.colour(row.Add(face.right.Mul((float32(x)+0.5)*pixel-1)).Normalize(), pixel)
			p := picture.Pix[picture.PixOffset(x, y):][:4]
			for k, v := range colour {
				p[k] = uint8(min(255*paint.SRGB(shoulder(v))+(dither[y%4][x%4]+0.5)/16, 255))
			}
			p[3] = 255
		}
	}
	return picture
}

// shoulder bends bright values toward 1, so that the glow around the sun has no clipped rim.
func shoulder(v float32) float32 {
	const knee = 0.8
	if v <= knee {
		return v
	}
	return knee + (v-knee)/(1+(v-knee)/(1-knee))
}

// colour is what is seen along d, through a pixel of that angular width.
func (s *dusk) colour(d mgl32.Vec3, pixel float32) mgl32.Vec3 {
	if d.Z() < 0 {
		return s.sea(d)
	}
	air := s.air(d)
	disc := paint.Ramp(d.Sub(s.sun).Len(), 0.022, 0.013)
	return s.headland(d, pixel, s.clouds(d, air.Add(mgl32.Vec3{30, 22, 7}.Mul(disc*disc)), air))
}

// sunward is 1 at the sun and 0 opposite it.
func (s *dusk) sunward(d mgl32.Vec3) float32 { return 0.5 + 0.5*d.Dot(s.sun) }

// air is the clear sky: gold under the sun, rose opposite it and blue above.
func (s *dusk) air(d mgl32.Vec3) mgl32.Vec3 {
	toward, up := s.sunward(d), d.Z()
	near := toward * toward * toward
	colour := mix(mgl32.Vec3{0.17, 0.27, 0.55}, mgl32.Vec3{0.22, 0.33, 0.56}, near)
	colour = mix(colour, mgl32.Vec3{0.1, 0.2, 0.5}, paint.Ramp(up, 0.15, 1))
	belt := mix(mgl32.Vec3{0.62, 0.42, 0.47}, mgl32.Vec3{0.82, 0.38, 0.17}, near)
	colour = mix(colour, belt, exp(-up*up/(0.035+0.055*near)))
	haze := mix(mgl32.Vec3{0.3, 0.29, 0.42}, mgl32.Vec3{0.95, 0.23, 0.06}, toward*toward)
	colour = mix(colour, haze, exp(-up/0.075))

	away := 1 - toward
	glow := 0.36/(1+away*70) + 1.5/(1+away*2200)
	// Yellow would turn olive wherever the exposure dims it, so the glow is orange.
	return colour.Add(mgl32.Vec3{1, 0.38, 0.09}.Mul(glow))
}

func mix(a, b mgl32.Vec3, t float32) mgl32.Vec3 {
	return mgl32.Vec3{a[0] + (b[0]-a[0])*t, a[1] + (b[1]-a[1])*t, a[2] + (b[2]-a[2])*t}
}

func exp(v float32) float32 { return float32(math.Exp(float64(v))) }
