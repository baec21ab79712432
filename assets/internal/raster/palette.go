package raster

import "image"

// Palette is 256 colours of red, green and blue.
type Palette [768]byte

// transparentIndex is the colour that stands for a hole.
const transparentIndex = 255

// Expand looks up a picture's indices, one a pixel. Index 255 is transparent and takes the colour of
// the nearest opaque pixels, so that neither filtering nor mip-mapping shows the palette's pink.
func (p *Palette) Expand(indices []byte, width, height int) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	holes := false
	for i, index := range indices[:width*height] {
		if index == transparentIndex {
			holes = true
			continue
		}
		copy(picture.Pix[4*i:4*i+3], p[3*int(index):])
		picture.Pix[4*i+3] = 255
	}
	if holes {
		bleed(picture)
	}
	return picture
}

type bleedState uint8

const (
	blank bleedState = iota
	queued
	coloured
)

// bleed spreads colour into the transparent pixels, one ring of them at a time.
func bleed(picture *image.NRGBA) {
	states := make([]bleedState, len(picture.Pix)/4)
	for i := range states {
		if picture.Pix[4*i+3] != 0 {
			states[i] = coloured
		}
	}
	var ring, next []int32
	queueAround := func(i int) {
		eachAround(picture, i, func(neighbour int) {
			if states[neighbour] == blank {
				states[neighbour] = queued
				next = append(next, int32(neighbour))
			}
		})
	}
	for i, state := range states {
		if state == coloured {
			queueAround(i)
		}
	}
	for len(next) > 0 {
		ring, next = next, ring[:0]
		for _, i := range ring {
			averageAround(picture, states, int(i))
		}
		for _, i := range ring {
			states[i] = coloured
			queueAround(int(i))
		}
	}
}

// averageAround gives a pixel the mean of its coloured neighbours, of which it has at least one.
func averageAround(picture *image.NRGBA, states []bleedState, i int) {
	var sum [3]int
	count := 0
	eachAround(picture, i, func(neighbour int) {
		if states[neighbour] == coloured {
			count++
			for channel := range sum {
				sum[channel] += int(picture.Pix[4*neighbour+channel])
			}
		}
	})
	for channel := range sum {
		picture.Pix[4*i+channel] = byte(sum[channel] / count)
	}
}

// eachAround visits the up to nine pixels centred on pixel i.
func eachAround(picture *image.NRGBA, i int, visit func(int)) {
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	x, y := i%width, i/width
	for row := max(y-1, 0); row < min(y+2, height); row++ {
		for column := max(x-1, 0); column < min(x+2, width); column++ {
			visit(row*width + column)
		}
	}
}
