package sound

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"math/bits"
)

// A few bytes of a Vorbis header can describe codebooks of gigabytes, and the decoders would build them.
// So the headers are measured first, by RFC 3533 and section 3.2.1 of the Vorbis I specification.

const (
	maxLinks          = 64      // of a chained file
	maxCodebookValues = 1 << 21 // entries times dimensions, in one link
)

const (
	pageStart      = "OggS\x00"
	pageHeaderSize = 27
	continuesFlag  = 1
	firstPageFlag  = 2
	fullSegment    = 255 // a shorter one ends its packet
)

// page is the parts of an Ogg page.
type page struct{ header, segments, body []byte }

func (p page) serial() uint32   { return binary.LittleEndian.Uint32(p.header[14:]) }
func (p page) sequence() uint32 { return binary.LittleEndian.Uint32(p.header[18:]) }

func cutPage(data []byte) (p page, rest []byte, ok bool) {
	if len(data) < pageHeaderSize || !bytes.HasPrefix(data, []byte(pageStart)) || len(data) < pageHeaderSize+int(data[26]) {
		return p, nil, false
	}
	p.header, rest = data[:pageHeaderSize], data[pageHeaderSize:]
	p.segments, rest = rest[:data[26]], rest[data[26]:]
	size := 0
	for _, segment := range p.segments {
		size += int(segment)
	}
	if size > len(rest) {
		return p, nil, false
	}
	p.body = rest[:size]
	return p, rest[size:], true
}

// checksum is the CRC of package crc32 with every bit in the other order, and no inversions.
func (p page) checksum() uint32 {
	mirrored := bytes.Join([][]byte{p.header[:22], make([]byte, 4), p.header[26:], p.segments, p.body}, nil)
	for i, b := range mirrored {
		mirrored[i] = bits.Reverse8(b)
	}
	return bits.Reverse32(^crc32.Update(math.MaxUint32, crc32.IEEETable, mirrored))
}

// checkLinks looks wherever a stream could start, since a decoder skips damage to find one.
func checkLinks(data []byte) error {
	for links := 0; ; data = data[1:] {
		at := bytes.Index(data, []byte(pageStart))
		if at < 0 {
			return nil
		}
		data = data[at:]
		first, _, ok := cutPage(data)
		if !ok || first.header[5]&firstPageFlag == 0 {
			continue
		}
		if links++; links > maxLinks {
			return fmt.Errorf("it passes the limit of %d streams in one Ogg file", maxLinks)
		}
		if bytes.Contains(first.body, []byte("\x01vorbis")) {
			if err := checkCodebooks(setupPacket(first, data)); err != nil {
				return err
			}
		}
	}
}

// setupPacket returns the third packet of the stream that data starts with, or nil if a page is amiss before it ends.
func setupPacket(first page, data []byte) (packet []byte) {
	for sequence, number := first.sequence(), 1; ; {
		p, rest, ok := cutPage(data)
		if !ok || p.checksum() != binary.LittleEndian.Uint32(p.header[22:]) {
			return nil
		}
		if data = rest; p.serial() != first.serial() {
			continue
		}
		if p.sequence() != sequence || (p.header[5]&continuesFlag != 0) != (len(packet) > 0) {
			return nil
		}
		sequence++
		for _, size := range p.segments {
			packet, p.body = append(packet, p.body[:size]...), p.body[size:]
			if size < fullSegment && number == 3 {
				return packet
			} else if size < fullSegment {
				packet, number = packet[:0], number+1
			}
		}
	}
}

// bitReader gives the lowest bits first, and zeros past the end.
type bitReader struct {
	data []byte
	at   int
}

func (r *bitReader) ended() bool { return r.at > 8*len(r.data) }

func (r *bitReader) read(count int) (value int) {
	for i := range count {
		if r.at++; !r.ended() {
			value |= int(r.data[(r.at-1)/8]>>((r.at-1)%8)&1) << i
		}
	}
	return value
}

func checkCodebooks(packet []byte) error {
	const sync = 0x564342
	packet, ok := bytes.CutPrefix(packet, []byte("\x05vorbis"))
	if !ok {
		return errHeader
	}
	r, values := &bitReader{data: packet}, 0
	for range r.read(8) + 1 {
		mark, dimensions, entries := r.read(24), r.read(16), r.read(24)
		if mark != sync || dimensions == 0 {
			return errHeader
		}
		if values += entries * dimensions; values > maxCodebookValues {
			return fmt.Errorf("its Vorbis codebooks pass the limit of %d values", maxCodebookValues)
		}
		r.skipLengths(entries)
		r.skipLookup(entries, dimensions)
	}
	return nil
}

func (r *bitReader) skipLengths(entries int) {
	const lengthBits = 5
	if ordered := r.read(1) == 1; ordered {
		for r.at += lengthBits; entries > 0 && !r.ended(); {
			entries -= r.read(bits.Len(uint(entries)))
		}
		return
	}
	sparse := r.read(1) == 1
	for range entries {
		if !sparse || r.read(1) == 1 {
			r.at += lengthBits
		}
	}
}

func (r *bitReader) skipLookup(entries, dimensions int) {
	const none, lattice = 0, 1
	kind, values := r.read(4), entries*dimensions
	if kind == none {
		return
	}
	if kind == lattice { // the whole root, where the half keeps rounding from crossing a power
		values = int(math.Pow(float64(entries)+0.5, 1/float64(dimensions)))
	}
	r.at += 2 * 32 // the minimum and the step
	size := r.read(4) + 1
	r.at += 1 + values*size
}
