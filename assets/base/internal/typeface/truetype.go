package typeface

import (
	"encoding/binary"
	"maps"
	"math"
	"math/bits"
	"slices"
)

// table is a piece of a TrueType file under construction.
type table []byte

// words appends 16-bit numbers, signed or not.
func (t table) words(values ...int) table {
	for _, v := range values {
		t = binary.BigEndian.AppendUint16(t, uint16(v))
	}
	return t
}

// longs appends 32-bit numbers.
func (t table) longs(values ...uint32) table {
	for _, v := range values {
		t = binary.BigEndian.AppendUint32(t, v)
	}
	return t
}

func (t table) padded() table { return append(t, make([]byte, -len(t)&3)...) }

func (t table) checksum() (sum uint32) {
	for long := range slices.Chunk(t.padded(), 4) {
		sum += binary.BigEndian.Uint32(long)
	}
	return sum
}

// searchFields returns what precedes a sorted list of count entries of size bytes, for a binary search.
func searchFields(count, size int) []int {
	log := bits.Len(uint(count)) - 1
	return []int{size << log, log, count*size - size<<log}
}

// assemble joins tables under their directory.
func assemble(tables map[string]table) []byte {
	const headerSize, entrySize, adjustmentAt, wholeChecksum = 12, 16, 8, 0xb1b0afba
	file := table{}.longs(version1).words(len(tables)).words(searchFields(len(tables), entrySize)...)
	var body table
	var headAt int
	for _, tag := range slices.Sorted(maps.Keys(tables)) {
		at := headerSize + entrySize*len(tables) + len(body)
		if tag == "head" {
			headAt = at
		}
		file = append(file, tag...)
		file = file.longs(tables[tag].checksum(), uint32(at), uint32(len(tables[tag])))
		body = append(body, tables[tag].padded()...)
	}
	file = append(file, body...)
	binary.BigEndian.PutUint32(file[headAt+adjustmentAt:], wholeChecksum-file.checksum())
	return file
}

// box is the bounds of an outline: left, bottom, right and top.
type box [4]int

func (b box) union(c box) box {
	return box{min(b[0], c[0]), min(b[1], c[1]), max(b[2], c[2]), max(b[3], c[3])}
}

func (p point) rounded() (x, y int) {
	return int(math.Round(float64(p.at[0]))), int(math.Round(float64(p.at[1])))
}

// encode returns the glyph's entry in the glyf table.
func (g glyph) encode() (table, box) {
	const onCurve, overlapping = 0x01, 0x40
	if len(g.contours) == 0 {
		return nil, box{}
	}
	var ends, flags, xs, ys table
	var lastX, lastY int
	bounds := box{math.MaxInt16, math.MaxInt16, math.MinInt16, math.MinInt16}
	for _, c := range g.contours {
		for _, p := range c {
			x, y := p.rounded()
			xs, ys, flags = xs.words(x-lastX), ys.words(y-lastY), append(flags, onCurve)
			if p.control {
				flags[len(flags)-1] = 0
			}
			lastX, lastY, bounds = x, y, bounds.union(box{x, y, x, y})
		}
		ends = ends.words(len(flags) - 1)
	}
	flags[0] |= overlapping
	const instructions = 0
	return slices.Concat(table{}.words(len(g.contours)).words(bounds[:]...), ends.words(instructions), flags, xs, ys).padded(), bounds
}
