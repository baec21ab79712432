package bakery

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
)

const (
	paletteSize, smallestPalette = 256, 40
	// With a shorter palette, package png packs several texels into a byte, which saves little and loads slowly.
	shortestBytePalette = 17
	// A step in alpha, which holds roughness or metalness, shows far less than one in colour.
	alphaWeight = 0.2
	// A picture's own grain hides an error of this share of it, up to a distance between colours.
	hiddenShare, mostHidden = 0.5, 2.9
)

// PNG encodes a picture with a palette, in under half the bytes. One of at most 256 colours loses nothing.
// The grainier any other is, the fewer colours it gets, since grain is what takes the room.
func PNG(picture *image.NRGBA) ([]byte, error) {
	shades, numbers := histogram(picture)
	reduced := image.NewPaletted(picture.Rect, nil)
	indices := make([]uint8, len(shades))
	var tolerance float64
	if len(shades) > paletteSize {
		tolerance = min(hiddenShare*grain(shades, numbers), mostHidden)
	}
	for i, c := range divide(shades, tolerance*tolerance*float64(len(numbers))) {
		reduced.Palette = append(reduced.Palette, c.colour())
		for _, s := range c.shades {
			indices[s.number] = uint8(i)
		}
	}
	for len(reduced.Palette) < shortestBytePalette {
		reduced.Palette = append(reduced.Palette, reduced.Palette[0])
	}
	for i, number := range numbers {
		reduced.Pix[i] = indices[number]
	}
	var data bytes.Buffer
	err := png.Encode(&data, reduced)
	return data.Bytes(), err
}

// shade is one of a picture's distinct colours.
type shade struct {
	at     [4]float64
	weight float64
	number int32
}

// histogram returns the shades of a picture, and the number of each pixel's.
func histogram(picture *image.NRGBA) (shades []shade, numbers []int32) {
	numbers = make([]int32, len(picture.Pix)/4)
	known := map[[4]uint8]int32{}
	for i := range numbers {
		p := [4]uint8(picture.Pix[4*i:])
		number, ok := known[p]
		if !ok {
			number, known[p] = int32(len(shades)), int32(len(shades))
			shades = append(shades, shade{at: [4]float64{float64(p[0]), float64(p[1]), float64(p[2]), alphaWeight * float64(p[3])}, number: number})
		}
		numbers[i] = number
		shades[number].weight++
	}
	for i := range shades {
		shades[i].weight = math.Sqrt(shades[i].weight) // or a small lamp would take the colour of the wall around it
	}
	return shades, numbers
}

// grain is the mean distance between the colours of one pixel and the next.
func grain(shades []shade, numbers []int32) float64 {
	var sum float64
	for i, number := range numbers[1:] {
		step := (&cluster{mean: shades[numbers[i]].at}).offset(shades[number])
		sum += math.Sqrt(dot(step, step))
	}
	return sum / float64(len(numbers))
}

// cluster is the shades that one entry of the palette stands for.
type cluster struct {
	shades         []shade
	mean           [4]float64
	weight, spread float64 // spread is the weighted sum of squared distances from the mean
	squares        float64 // is that sum over the pixels
}

func newCluster(shades []shade) cluster {
	c := cluster{shades: shades}
	for _, s := range shades {
		c.weight += s.weight
		for k, value := range s.at {
			c.mean[k] += s.weight * value
		}
	}
	for k := range c.mean {
		c.mean[k] /= c.weight
	}
	if len(shades) > 1 {
		for _, s := range shades {
			offset := c.offset(s)
			c.spread += s.weight * dot(offset, offset)
			c.squares += s.weight * s.weight * dot(offset, offset)
		}
	}
	return c
}

func (c *cluster) offset(s shade) [4]float64 {
	return [4]float64{s.at[0] - c.mean[0], s.at[1] - c.mean[1], s.at[2] - c.mean[2], s.at[3] - c.mean[3]}
}

func dot(a, b [4]float64) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] + a[3]*b[3] }

func (c *cluster) colour() color.NRGBA {
	return color.NRGBA{uint8(c.mean[0] + 0.5), uint8(c.mean[1] + 0.5), uint8(c.mean[2] + 0.5), uint8(c.mean[3]/alphaWeight + 0.5)}
}

// divide keeps halving the cluster with the most spread (Orchard and Bouman 1991),
// until the pixels' squared errors add up to less than is allowed.
func divide(shades []shade, allowed float64) []cluster {
	clusters := []cluster{newCluster(shades)}
	excess := clusters[0].squares - allowed
	for len(clusters) < paletteSize && (excess > 0 || allowed == 0 || len(clusters) < smallestPalette) {
		slices.SortStableFunc(clusters, func(a, b cluster) int { return cmp.Compare(b.spread, a.spread) })
		if clusters[0].spread == 0 {
			break
		}
		low, high := clusters[0].halve()
		excess -= clusters[0].squares - low.squares - high.squares
		clusters[0] = low
		clusters = append(clusters, high)
	}
	return clusters
}

// halve cuts the cluster through its mean, across the direction in which it is longest.
func (c *cluster) halve() (low, high cluster) {
	axis := c.offset(slices.MaxFunc(c.shades, func(a, b shade) int {
		return cmp.Compare(dot(c.offset(a), c.offset(a)), dot(c.offset(b), c.offset(b)))
	}))
	for range 3 { // power iteration
		var next [4]float64
		for _, s := range c.shades {
			offset := c.offset(s)
			along := s.weight * dot(offset, axis) / c.spread
			for k := range next {
				next[k] += along * offset[k]
			}
		}
		axis = next
	}
	cut := 0
	for i, s := range c.shades {
		if dot(c.offset(s), axis) < 0 {
			c.shades[i], c.shades[cut] = c.shades[cut], s
			cut++
		}
	}
	return newCluster(c.shades[:cut]), newCluster(c.shades[cut:])
}
