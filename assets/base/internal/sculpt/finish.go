package sculpt

import "github.com/go-gl/mathgl/mgl32"

// Colour is sRGB, written as 0xRRGGBB.
type Colour uint32

func (c Colour) vec() mgl32.Vec3 {
	return mgl32.Vec3{float32(c >> 16 & 255), float32(c >> 8 & 255), float32(c & 255)}.Mul(1.0 / 255)
}

// Finish is what a surface or a mark is made of. Shares run from 0 to 1.
type Finish struct {
	Colour, Glow         Colour
	Roughness, Metalness float32

	Under Colour  // what shows where the surface is worn through
	Wear  float32 // how chipped it is, at its edges above all
	Grime float32 // how stained and streaked

	// Grain, unless it is zero, is the size along each axis of the surface's bumps: wrinkles, fibres or brush marks.
	Grain mgl32.Vec3

	Seam   float32 // if above 0, the distance from the rim of a large face to a panel line
	Ribs   float32 // if above 0, the distance between the ridges around a tube or lathe
	Relief float32 // how far a mark stands out, or sinks in if negative
}

// coat is the state of one texel as layers are put on it.
type coat struct {
	colour, glow                 mgl32.Vec3
	roughness, metalness, height float32
}

func (f *Finish) coat() coat {
	return coat{f.Colour.vec(), f.Glow.vec(), f.Roughness, f.Metalness, f.Relief}
}

// cover puts a share of another coat over c.
func (c *coat) cover(over coat, share float32) {
	if share > 0 {
		*c = coat{
			mix3(c.colour, over.colour, share), mix3(c.glow, over.glow, share),
			mix(c.roughness, over.roughness, share), mix(c.metalness, over.metalness, share), mix(c.height, over.height, share),
		}
	}
}

// spot is the point of a surface that a texel shows.
type spot struct {
	face                   *face
	at                     mgl32.Vec3
	along, openness, texel float32 // texel is its size in game units
}

// paint layers a spot's finish, panel lines, marks, wear and dirt.
func (s spot) paint() coat {
	finish, rim := s.face.finish, s.face.rimDistance(s.at)
	c := finish.coat()
	if size := finish.Grain; size != (mgl32.Vec3{}) {
		// What is finer than a texel would only be noise.
		finest := min(size[0], size[1], size[2])
		bump := (fractal(mgl32.Vec3{s.at[0] / size[0], s.at[1] / size[1], s.at[2] / size[2]}) - 0.5) * ramp(s.texel, 2.5*s.texel, finest)
		c.colour, c.roughness, c.height = c.colour.Mul(1+0.4*bump), c.roughness-0.2*bump, 0.4*(1-finish.Metalness)*finest*bump
	}
	if finish.Ribs > 0 {
		ridge := cosine(360 * s.along / finish.Ribs)
		c.colour, c.height = c.colour.Mul(1+0.35*ridge), ridge*finish.Ribs/8
	}
	if mgl32.Abs(rim-finish.Seam) < 1.1*s.texel && finish.Seam > 0 && s.face.roomy(2.6*finish.Seam) {
		groove := ramp(1.1*s.texel, 0.2*s.texel, mgl32.Abs(rim-finish.Seam))
		c.colour, c.height = c.colour.Mul(1-0.55*groove), c.height-0.6*s.texel*groove
	}
	for i := range s.face.decals {
		d := &s.face.decals[i]
		if covered := d.coverage(s.at, s.texel); covered > 0 {
			c.cover(d.finish.coat(), covered)
		}
	}
	if c.glow == (mgl32.Vec3{}) {
		s.weather(&c, rim)
	}
	return c
}

func (s spot) weather(c *coat, rim float32) {
	finish := s.face.finish
	patches, flecks := fractal(s.at.Mul(0.17)), fractal(s.at.Mul(1.4))
	c.colour = c.colour.Mul(0.86 + 0.2*patches + 0.08*flecks)

	edge := ramp(0.1+finish.Wear, 0, rim) * s.openness
	c.colour = c.colour.Mul(1 + 0.22*edge*edge)
	if finish.Wear > 0 {
		threshold := 0.86 - 0.27*finish.Wear - edge*(0.24-0.1*finish.Wear)
		chipped := ramp(threshold, threshold+0.05, 0.55*flecks+0.45*patches)
		c.cover(coat{colour: finish.Under.vec(), roughness: 0.5, metalness: 0.6, height: c.height}, 0.85*chipped+0.18*finish.Wear*ramp(threshold-0.15, threshold, patches))
	}

	const dirt Colour = 0x2e261e
	streaks := noise(mgl32.Vec3{s.at[0] * 0.9, s.at[1] * 0.9, s.at[2] * 0.06})
	stained := 0.45*ramp(0.35, 0.9, 0.35*streaks+0.6*patches+0.15*flecks) + 0.7*ramp(0.9, 0.25, s.openness) + 0.3*ramp(9*patches+2, 0, s.at[2])
	c.cover(coat{colour: dirt.vec(), roughness: 0.9, height: c.height}, min(stained*finish.Grime, 0.8))
	c.colour = c.colour.Mul(0.78 + 0.22*s.openness)
}

// rimDistance is how far a point of the face lies from the end of its surface.
func (f *face) rimDistance(at mgl32.Vec3) float32 {
	if f.bevel {
		return 0
	}
	nearest := float32(1e6)
	for k := range f.corners {
		if f.corners[k].rim {
			edge := f.edge(k)
			along, offset := edge[1].Sub(edge[0]), at.Sub(edge[0])
			nearest = min(nearest, offset.Sub(along.Mul(mgl32.Clamp(offset.Dot(along)/along.LenSqr(), 0, 1))).Len())
		}
	}
	return nearest
}

// roomy reports whether the face's middle is further than margin from its rim.
func (f *face) roomy(margin float32) bool { return f.rimDistance(f.middle()) > margin }
