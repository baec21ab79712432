// Package skylight turns a sky into the table by which it lights a world.
package skylight

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/atlas"
	"glint/renderer/internal/lighttree"
	"glint/renderer/scene"
)

// The table has Rows of equal solid angle from +Z down, and Columns as a scene.Panorama has.
const (
	Columns = 128
	Rows    = 64
	cells   = Columns * Rows
)

// Cell is laid out as SkyCell in records.glsl. Its radiance is an even part, which bounces find
// well enough, and a peak, in proportion to which the sky is sampled (Karlík et al. 2019).
type Cell struct {
	Even  mgl32.Vec3
	Keep  float32    // the chance that a pick of this cell stays, and does not go to its Alias
	Peak  mgl32.Vec3 // over the density with which it is sampled
	Alias uint32
}

// Light above this many times the sky's mean is a peak.
const peakAbove = 3

// Peaks with less than this share of all the light are not worth a ray.
const leastPeaks = 0.03

// Table returns the cells of a sky, and the integral of its peaks' luminance over all directions.
func Table(sky *scene.Sky) (table []Cell, peaks float32) {
	table = make([]Cell, cells)
	if sky.Panorama != nil {
		fromPanorama(table, sky.Panorama)
	} else {
		fromBox(table, &sky.Faces)
	}
	var total, excess float32
	for i := range table {
		table[i].Even = table[i].Even.Mul(sky.Radiance)
		total += lighttree.Luminance(table[i].Even)
	}
	weights := make([]float32, cells)
	for i := range table {
		weights[i] = max(lighttree.Luminance(table[i].Even)-peakAbove*total/cells, 0)
		excess += weights[i]
	}
	if !(excess > leastPeaks*total) {
		return table, 0
	}
	peaks = excess * 4 * math.Pi / cells
	for i, weight := range weights {
		if cell := &table[i]; weight > 0 {
			hue := cell.Even.Mul(1 / lighttree.Luminance(cell.Even))
			cell.Even, cell.Peak = cell.Even.Sub(hue.Mul(weight)), hue.Mul(peaks)
		}
		table[i].Keep = weight * cells / excess
	}
	pairUp(table)
	return table, peaks
}

// pairUp turns each Keep from a weight with a mean of 1 into the chance of Vose's alias method.
func pairUp(table []Cell) {
	var light, heavy []uint32
	for i := range table {
		if table[i].Alias = uint32(i); table[i].Keep < 1 {
			light = append(light, uint32(i))
		} else {
			heavy = append(heavy, uint32(i))
		}
	}
	for len(light) > 0 && len(heavy) > 0 {
		poor, rich := light[len(light)-1], heavy[len(heavy)-1]
		light, table[poor].Alias = light[:len(light)-1], rich
		if table[rich].Keep -= 1 - table[poor].Keep; table[rich].Keep < 1 {
			light, heavy = append(light, rich), heavy[:len(heavy)-1]
		}
	}
}

// fromPanorama shares every texel out by its solid angle, so that a sun of one texel keeps its strength.
func fromPanorama(table []Cell, p *scene.Panorama) {
	width, height := p.Size.X, p.Size.Y
	rowAt := func(y int) float64 { return (1 - math.Cos(math.Pi*float64(y)/float64(height))) / 2 * Rows }
	for y := range height {
		var line [Columns]mgl32.Vec3
		texels := p.Pixels[y*width:][:width]
		// In steps of 1 / (width × Columns) of the circle, both grids have whole borders.
		for at := 0; at < width*Columns; {
			x, column := at/Columns, at/width
			next := min((x+1)*Columns, (column+1)*width)
			line[column] = line[column].Add(texels[x].Mul(float32(next-at) / float32(width)))
			at = next
		}
		top, bottom := rowAt(y), rowAt(y+1)
		for row := int(top); row < Rows && float64(row) < bottom; row++ {
			share := float32(min(bottom, float64(row+1)) - max(top, float64(row)))
			for column, light := range line {
				cell := &table[row*Columns+column]
				cell.Even = cell.Even.Add(light.Mul(share))
			}
		}
	}
}

func fromBox(table []Cell, faces *[6]scene.Texture) {
	const side = 3 // of the samples in a cell
	for x := range Columns * side {
		sin, cos := math.Sincos(2 * math.Pi * (0.5 - (float64(x)+0.5)/(Columns*side)))
		for y := range Rows * side {
			z := 1 - 2*(float64(y)+0.5)/(Rows*side)
			r := math.Sqrt(1 - z*z)
			cell := &table[y/side*Columns+x/side]
			cell.Even = cell.Even.Add(boxTexel(faces, mgl32.Vec3{float32(r * cos), float32(r * sin), float32(z)}).Mul(1.0 / (side * side)))
		}
	}
}

// boxTexel is the twin of skyBoxTexel in sky.glsl.
func boxTexel(faces *[6]scene.Texture, d mgl32.Vec3) mgl32.Vec3 {
	x, y, z := mgl32.Abs(d[0]), mgl32.Abs(d[1]), mgl32.Abs(d[2])
	axis, at := 2, mgl32.Vec2{-d[1] / z, d[0] / d[2]}
	switch max(x, y, z) {
	case x:
		axis, at = 0, mgl32.Vec2{-d[1] / d[0], -d[2] / x}
	case y:
		axis, at = 1, mgl32.Vec2{d[0] / d[1], -d[2] / y}
	}
	face := faces[2*axis]
	if d[axis] < 0 {
		face = faces[2*axis+1]
	}
	return atlas.Texel(face, mgl32.Vec2{0.5 + 0.4999*at[0], 0.5 + 0.4999*at[1]})
}
