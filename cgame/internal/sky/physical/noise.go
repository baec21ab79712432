package physical

import "math"

// hash returns a number from 0 to 1 that looks unrelated to those of other arguments.
func hash(x, y, z int) float32 {
	h := uint32(x)*0x9E3779B1 + uint32(y)*0x85EBCA77 + uint32(z)*0xC2B2AE3D + 0x27D4EB2F
	h = (h ^ h>>15) * 0x2C1B3C6D
	h = (h ^ h>>12) * 0x297A2D39
	return float32((h^h>>15)>>8) / (1 << 24)
}

const (
	sheetSide = 256
	blockSide = 32
	// noiseOffset makes coordinates positive, so that a conversion rounds them down.
	noiseOffset = 16384
)

// sheet is noise that repeats over a plane. Its values are spread evenly from 0 to 1,
// so that a threshold chooses a known share.
type sheet [sheetSide * sheetSide]float32

// newSheet sums octaves of value noise, from a number of cells a side on.
func newSheet(seed, cells int, roughness float32) *sheet {
	s := new(sheet)
	for weight := float32(1); cells <= sheetSide/2; cells, weight = 2*cells, weight*roughness {
		lattice, size := make([]float32, cells*cells), sheetSide/cells
		for i := range lattice {
			lattice[i] = weight * (hash(i, cells, seed) - 0.5)
		}
		// Each octave is shifted, or their lattices would show.
		shiftX, shiftY := int(hash(cells, 1, seed)*sheetSide), int(hash(cells, 2, seed)*sheetSide)
		ease := func(at int) (cell, next int, t float32) {
			cell = at / size % cells
			return cell, (cell + 1) % cells, ramp(float32(at%size), 0, float32(size))
		}
		var row [sheetSide / 2]float32
		for y := range sheetSide {
			above, below, t := ease(y + shiftY)
			for x := range cells {
				row[x] = mix(lattice[above*cells+x], lattice[below*cells+x], t)
			}
			for x := range sheetSide {
				left, right, t := ease(x + shiftX)
				s[y*sheetSide+x] += mix(row[left], row[right], t)
			}
		}
	}
	s.spreadEvenly()
	return s
}

// spreadEvenly applies the normal distribution's function, which a sum of octaves nearly follows.
func (s *sheet) spreadEvenly() {
	var sum, squares float64
	for _, v := range s {
		sum, squares = sum+float64(v), squares+float64(v*v)
	}
	mean := sum / float64(len(s))
	deviation := math.Sqrt(squares/float64(len(s)) - mean*mean)
	for i, v := range s {
		s[i] = float32(0.5 + 0.5*math.Erf((float64(v)-mean)/(deviation*math.Sqrt2)))
	}
}

// at takes coordinates in cells.
func (s *sheet) at(x, y float32) float32 {
	const wrap = sheetSide - 1
	i, j := int(x+noiseOffset), int(y+noiseOffset)
	x, y = x-float32(i-noiseOffset), y-float32(j-noiseOffset)
	i0, i1, j0, j1 := i&wrap, (i+1)&wrap, j&wrap*sheetSide, (j+1)&wrap*sheetSide
	return mix(mix(s[j0+i0], s[j0+i1], x), mix(s[j1+i0], s[j1+i1], x), y)
}

// block is noise that repeats through space: the distance to the nearest of scattered points (Worley 1996),
// in two octaves, from 0 to about 1.
type block [blockSide * blockSide * blockSide]float32

func newBlock() *block {
	b := new(block)
	b.addCells(8, 0.7)
	b.addCells(4, 0.35)
	return b
}

func (b *block) addCells(size int, weight float32) {
	const wrap = blockSide - 1
	squares, cells := new(block), blockSide/size
	for i := range squares {
		squares[i] = float32(size * size)
	}
	for n := range cells * cells * cells {
		place := func(cell, axis int) float32 { return (float32(cell%cells) + hash(n, size, axis)) * float32(size) }
		point := vec{place(n, 0), place(n/cells, 1), place(n/cells/cells, 2)}
		for z := int(point.z) - size + 1; z <= int(point.z)+size; z++ {
			for y := int(point.y) - size + 1; y <= int(point.y)+size; y++ {
				for x := int(point.x) - size + 1; x <= int(point.x)+size; x++ {
					d, i := vec{float32(x), float32(y), float32(z)}.step(point, -1), (z&wrap*blockSide+y&wrap)*blockSide+x&wrap
					squares[i] = min(squares[i], d.dot(d))
				}
			}
		}
	}
	for i, square := range squares {
		b[i] += weight * sqrt(square) / float32(size)
	}
}

// at takes coordinates in cells.
func (b *block) at(p vec) float32 {
	const wrap, layer = blockSide - 1, blockSide * blockSide
	i, j, k := int(p.x+noiseOffset), int(p.y+noiseOffset), int(p.z+noiseOffset)
	x, y, z := p.x-float32(i-noiseOffset), p.y-float32(j-noiseOffset), p.z-float32(k-noiseOffset)
	i0, i1, j0, j1, k0, k1 := i&wrap, (i+1)&wrap, j&wrap*blockSide, (j+1)&wrap*blockSide, k&wrap*layer, (k+1)&wrap*layer
	return mix(
		mix(mix(b[k0+j0+i0], b[k0+j0+i1], x), mix(b[k0+j1+i0], b[k0+j1+i1], x), y),
		mix(mix(b[k1+j0+i0], b[k1+j0+i1], x), mix(b[k1+j1+i0], b[k1+j1+i1], x), y), z)
}
