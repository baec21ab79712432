package sculpt

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Skin is a model's pictures, in the channels that a .mat entry expects.
type Skin struct {
	Base     *image.NRGBA // alpha is roughness
	Normals  *image.NRGBA // alpha is metalness
	Emission *image.NRGBA // nil if nothing glows
	Radiance float32      // of a white texel of Emission
}

// claim is the triangle nearest to a texel.
type claim struct {
	triangle *triangle
	weights  mgl32.Vec3
	outside  float32
}

func paintSkin(parts [][]triangle, size int) Skin {
	claims, coats := make([]claim, size*size), make([]coat, size*size)
	blocks := make([]struct {
		face     *face
		openness float32
	}, size*(size+1)/2)
	for _, triangles := range parts {
		var pixels []int
		for i := range triangles {
			rasterise(triangles[i].texels, size, gutter, func(pixel int, weights mgl32.Vec3, outside float32) {
				old := &claims[pixel]
				if old.triangle == nil {
					pixels = append(pixels, pixel)
				}
				if old.triangle == nil || outside < old.outside {
					*old = claim{&triangles[i], weights, outside}
				}
			})
		}
		if len(pixels) == 0 {
			continue
		}
		sky := newSky(triangles)
		for _, pixel := range pixels {
			// Openness is slow to find and changes slowly, so the texels of a face share it in twos each way.
			c, block := &claims[pixel], &blocks[pixel/size/2*size+pixel%size/2]
			s, normal := c.spot()
			if block.face != s.face {
				block.face, block.openness = s.face, sky.openness(s.at, normal)
			}
			s.openness = block.openness
			coats[pixel] = s.paint()
			coats[pixel].height *= c.triangle.density
		}
	}
	fillGaps(claims, coats)
	return pictures(coats, size)
}

func (c *claim) spot() (_ spot, normal mgl32.Vec3) {
	corners := &c.triangle.corners
	at := blend(c.weights, corners[0].at, corners[1].at, corners[2].at)
	// Positions may run on into the gutter, but normals would swing wildly beside a narrow bevel.
	within := mgl32.Vec3{max(c.weights[0], 0), max(c.weights[1], 0), max(c.weights[2], 0)}
	normal = blend(within, corners[0].normal, corners[1].normal, corners[2].normal).Normalize()
	along := c.weights.Dot(mgl32.Vec3{corners[0].along, corners[1].along, corners[2].along})
	return spot{face: c.triangle.face, at: at, along: along, texel: 1 / c.triangle.density}, normal
}

// fillGaps repeats colours into the unused texels, which the smaller mipmaps would otherwise mix in as black.
func fillGaps(claims []claim, coats []coat) {
	last := coats[slices.IndexFunc(claims, func(c claim) bool { return c.triangle != nil })]
	for i := range coats {
		if claims[i].triangle == nil {
			coats[i], coats[i].glow = last, mgl32.Vec3{}
		}
		last = coats[i]
	}
}

// pictures packs coats whose heights are in texels.
func pictures(coats []coat, size int) Skin {
	square := image.Rect(0, 0, size, size)
	skin := Skin{Base: image.NewNRGBA(square), Normals: image.NewNRGBA(square), Radiance: 1}
	if slices.ContainsFunc(coats, func(c coat) bool { return c.glow != mgl32.Vec3{} }) {
		skin.Emission = image.NewNRGBA(square)
	}
	for i := range coats {
		c := &coats[i]
		slope := func(step int) float32 {
			return (coats[min(i+step, len(coats)-1)].height - coats[max(i-step, 0)].height) / 2
		}
		normal := mgl32.Vec3{-slope(1), -slope(size), 1}.Normalize()
		store(skin.Base, i, c.colour, c.roughness)
		store(skin.Normals, i, mgl32.Vec3{(normal[0] + 1) / 2, (normal[1] + 1) / 2, normal[2]}, c.metalness)
		if skin.Emission != nil {
			store(skin.Emission, i, c.glow, 1)
		}
	}
	return skin
}

// store sets a pixel in coarser steps than a byte has. They cannot be seen, and they compress far better.
func store(picture *image.NRGBA, pixel int, rgb mgl32.Vec3, alpha float32) {
	stepped := func(value float32, step int) uint8 {
		return uint8(min(int(max(value, 0)*255/float32(step)+0.5)*step, 255))
	}
	*(*[4]uint8)(picture.Pix[4*pixel:]) = [4]uint8{stepped(rgb[0], 2), stepped(rgb[1], 2), stepped(rgb[2], 2), stepped(alpha, 17)}
}
