package physical

import (
	"context"
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// canvas is laid out as a scene.Panorama.
type canvas struct {
	width, height int
	pixels        []mgl32.Vec3
	columns       []vec // the level direction of each
}

func newCanvas(width int) *canvas {
	c := &canvas{width, width / 2, make([]mgl32.Vec3, width*width/2), make([]vec, width)}
	for x := range c.columns {
		c.columns[x] = direction(0, 180-360*(float32(x)+0.5)/float32(width))
	}
	return c
}

func (c *canvas) get(i int) rgb       { return rgb{c.pixels[i][0], c.pixels[i][1], c.pixels[i][2]} }
func (c *canvas) add(i int, more rgb) { c.pixels[i] = c.get(i).add(more).vec3() }

// row returns the direction of a row in the middle column.
func (c *canvas) row(y int) vec { return direction(90-180*(float32(y)+0.5)/float32(c.height), 0) }

func (c *canvas) view(row vec, x int) vec {
	return vec{c.columns[x].x * row.x, c.columns[x].y * row.x, row.z}
}

func (c *canvas) paint(ctx context.Context, sky *clouds) {
	through := make([]float32, len(c.pixels)/2)
	for y := range c.height / 2 {
		if ctx.Err() != nil {
			return
		}
		c.paintAbove(sky, y, through)
	}
	if sky.cover > 0 {
		c.soften()
	}
	c.paintBelow(sky)
	if sky.night > 0 {
		c.addStars(sky.night, through)
	}
}

func (c *canvas) paintAbove(sky *clouds, y int, through []float32) {
	row, first := c.row(y), y*c.width
	fineness := sqrt(float32(c.width) / 1024)
	for x := range c.width {
		view := c.view(row, x)
		seen, open := sky.clear(view), float32(1)
		if sky.night > 0 {
			seen = seen.add(sky.milkyWay(view).scale(sky.night))
		}
		if sky.cover > 0 {
			// Jimenez's interleaved gradient noise, which is even over every few texels.
			_, jitter := math.Modf(3.5557*float64(x) + 0.3093*float64(y))
			seen, open = sky.over(seen, view, float32(jitter), fineness)
		}
		c.pixels[first+x], through[first+x] = seen.vec3(), open
	}
}

// soften evens out the jitter of the clouds, by blurring the upper half over about a texel.
func (c *canvas) soften() {
	row, above := make([]rgb, c.width), make([]rgb, c.width)
	for y := range c.height / 2 {
		c.blurRow(row, y, 1)
		if y == 0 {
			copy(above, row)
		}
		for x := range row {
			c.pixels[y*c.width+x] = row[x].mix(c.get(y*c.width+x), 0.25).mix(above[x], 0.3).vec3()
		}
		row, above = above, row
	}
}

// blurRow gives each texel the mean of those within a reach to its left and right.
func (c *canvas) blurRow(into []rgb, y, reach int) {
	at := func(x int) rgb { return c.get(y*c.width + (x+c.width)%c.width) }
	var sum rgb
	for x := -reach; x < reach; x++ {
		sum = sum.add(at(x))
	}
	for x := range into {
		sum = sum.add(at(x + reach))
		into[x] = sum.scale(1 / float32(2*reach+1))
		sum = sum.add(at(x - reach).scale(-1))
	}
}

func (c *canvas) paintBelow(sky *clouds) {
	half := c.height / 2
	haze, mirrored, source := make([]rgb, c.width), make([]rgb, c.width), make([]rgb, c.width)
	c.blurRow(haze, half-1, 1)
	copy(mirrored, haze)
	for y := half; y < c.height; y++ {
		// Waves smear the mirrored sky, and show a higher part of it.
		c.blurRow(source, max(c.height-1-y-half/16, 0), c.width/100)
		row := c.row(y)
		for x := range c.width {
			mirrored[x] = mirrored[x].mix(source[x], min(24/float32(half), 1))
			c.pixels[y*c.width+x] = sky.below(c.view(row, x), mirrored[x], haze[x]).vec3()
		}
	}
}
