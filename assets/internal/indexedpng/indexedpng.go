// Package indexedpng decodes the plain paletted PNGs that the built-in game is made of, in half the time of image/png.
package indexedpng

import (
	"bytes"
	"encoding/binary"
	"hash/adler32"
	"hash/crc32"
	"image"
	"image/color"
	"io"

	"github.com/klauspost/compress/flate"

	"glint/assets/internal/raster"
	"glint/assets/texels"
)

const (
	signature    = "\x89PNG\r\n\x1a\n"
	palettedType = 3
)

// chunks is the contents of those that a plain file has, in their order.
type chunks struct{ header, palette, alphas, stream []byte }

// Decode returns nil for any other PNG, such as an interlaced, a filtered or a broken one, which image/png then judges.
func Decode(data []byte) *texels.Indexed {
	c, ok := readChunks(data)
	if !ok {
		return nil
	}
	size, depth := image.Pt(int(binary.BigEndian.Uint32(c.header)), int(binary.BigEndian.Uint32(c.header[4:]))), int(c.header[8])
	colors := len(c.palette) / 3
	if raster.CheckSize(size.X, size.Y) != nil || depth == 0 || 8%depth != 0 ||
		colors == 0 || colors > 1<<depth || len(c.palette)%3 != 0 || len(c.alphas) > colors {
		return nil
	}
	stride := 1 + (size.X*depth+7)/8 // each row begins with its filter
	rows := inflate(c.stream, stride*size.Y)
	if rows == nil {
		return nil
	}
	p := &texels.Indexed{Size: size, Indices: rows[:0]} // whole bytes close up in place
	if depth < 8 {
		p.Indices = make([]uint8, 0, size.X*size.Y+8)
	}
	unpacked := unpackingTable(depth)
	for y := range size.Y {
		row := rows[y*stride:][:stride]
		if row[0] != 0 {
			return nil
		}
		if depth == 8 {
			p.Indices = append(p.Indices, row[1:]...)
			continue
		}
		out, step := p.Indices[y*size.X:cap(p.Indices)], 8/depth
		for i, packed := range row[1:] {
			binary.LittleEndian.PutUint64(out[i*step:], unpacked[packed])
		}
	}
	p.Indices = p.Indices[:size.X*size.Y]
	for i := range p.Palette {
		if p.Palette[i].A = 255; i < colors {
			p.Palette[i] = color.NRGBA{c.palette[3*i], c.palette[3*i+1], c.palette[3*i+2], 255}
		}
	}
	for i, alpha := range c.alphas {
		p.Palette[i].A = alpha
	}
	return p
}

// unpackingTable gives the indices of a byte one byte each, the first in the lowest.
func unpackingTable(depth int) (table [256]uint64) {
	for packed := range table {
		for i := range 8 / depth {
			table[packed] |= uint64(packed>>(8-depth*(i+1))&(1<<depth-1)) << (8 * i)
		}
	}
	return table
}

func readChunks(data []byte) (c chunks, ok bool) {
	if data, ok = bytes.CutPrefix(data, []byte(signature)); !ok {
		return c, false
	}
	next := func(kind string) ([]byte, bool) {
		if len(data) < 12 || string(data[4:8]) != kind || int64(binary.BigEndian.Uint32(data)) > int64(len(data)-12) {
			return nil, false
		}
		end := 8 + int(binary.BigEndian.Uint32(data))
		if crc32.ChecksumIEEE(data[4:end]) != binary.BigEndian.Uint32(data[end:]) {
			return nil, false
		}
		contents := data[8:end]
		data = data[end+4:]
		return contents, true
	}
	if c.header, _ = next("IHDR"); len(c.header) != 13 || !bytes.Equal(c.header[9:], []byte{palettedType, 0, 0, 0}) {
		return c, false
	}
	c.palette, _ = next("PLTE")
	c.alphas, _ = next("tRNS")
	c.stream = make([]byte, 0, len(data))
	for part, more := next("IDAT"); more; part, more = next("IDAT") {
		c.stream = append(c.stream, part...)
	}
	end, ok := next("IEND")
	return c, ok && len(end) == 0
}

// inflate returns nil unless the stream is zlib's, of just that many bytes.
func inflate(stream []byte, size int) []byte {
	const deflateInAFullWindow, hasDictionary, highestRatio = 0x78, 0x20, 1032
	if len(stream) < 6 || stream[0] != deflateInAFullWindow || stream[1]&hasDictionary != 0 ||
		binary.BigEndian.Uint16(stream)%31 != 0 || size/highestRatio > len(stream) {
		return nil
	}
	// The decoder has a fast path for this kind of reader, which package zlib would hide from it.
	in, out := bytes.NewBuffer(stream[2:]), make([]byte, size)
	inflated := flate.NewReader(in)
	if _, err := io.ReadFull(inflated, out); err != nil {
		return nil
	}
	if n, err := inflated.Read(make([]byte, 1)); n > 0 || err != io.EOF || in.Len() != 4 || adler32.Checksum(out) != binary.BigEndian.Uint32(in.Bytes()) {
		return nil
	}
	return out
}
