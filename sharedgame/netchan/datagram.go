package netchan

import "encoding/binary"

// The layout of a datagram: a header, chunks of the reliable stream, and at most one fragment of a payload.
const (
	fixedHeaderSize = 14
	chunkHeaderSize = 6
	chunkCountAt    = 13   // the header's byte that counts the chunks
	flagEcho        = 0x80 // shares a byte with the length of the mask of held chunks

	// pieceSize is the size of a full chunk or fragment. Either fits behind the largest header.
	pieceSize = MaxDatagram - fixedHeaderSize - window/8 - chunkHeaderSize
)

// header is what every datagram of one Send begins with.
type header struct {
	sequence uint32 // counts the Sends, from 1
	stamp    uint16 // the sender's clock
	echo     uint16 // the newest stamp that the sender has heard, plus the time since
	hasEcho  bool
	ack      uint32 // the sender has taken in every chunk before this one
	held     []byte // bit i says that it also holds chunk ack+i
}

// chunk is a numbered piece of the reliable stream.
type chunk struct {
	number uint32
	data   []byte
}

// fragment is a piece of an unreliable payload. The zero fragment is none.
type fragment struct {
	total int // the size of the whole payload
	index int
	data  []byte
}

// datagram is a parsed datagram. Its slices point into the received bytes.
type datagram struct {
	header
	chunks   []chunk
	fragment fragment
}

// after reports whether a comes after b in a count that wraps around.
func after(a, b uint32) bool { return int32(a-b) > 0 }

func appendHeader(buf []byte, h *header) []byte {
	flags := byte(len(h.held))
	if h.hasEcho {
		flags |= flagEcho
	}
	buf = binary.LittleEndian.AppendUint32(buf, h.sequence)
	buf = binary.LittleEndian.AppendUint16(buf, h.stamp)
	buf = binary.LittleEndian.AppendUint16(buf, h.echo)
	buf = binary.LittleEndian.AppendUint32(buf, h.ack)
	buf = append(buf, flags, 0)
	return append(buf, h.held...)
}

// appendChunk adds c to the datagram in buf, and counts it in the header.
func appendChunk(buf []byte, c chunk) []byte {
	buf[chunkCountAt]++
	buf = binary.LittleEndian.AppendUint32(buf, c.number)
	buf = binary.LittleEndian.AppendUint16(buf, uint16(len(c.data)))
	return append(buf, c.data...)
}

// appendFragment adds f, which ends the datagram. It takes no more room than a chunk of its size.
func appendFragment(buf []byte, f fragment) []byte {
	buf = binary.AppendUvarint(buf, uint64(f.total))
	buf = binary.AppendUvarint(buf, uint64(f.index))
	return append(buf, f.data...)
}

// parse fills d from b, and reports whether b is well formed.
func (d *datagram) parse(b []byte) bool {
	if len(b) < fixedHeaderSize {
		return false
	}
	d.sequence = binary.LittleEndian.Uint32(b)
	d.stamp = binary.LittleEndian.Uint16(b[4:])
	d.echo = binary.LittleEndian.Uint16(b[6:])
	d.ack = binary.LittleEndian.Uint32(b[8:])
	d.hasEcho = b[12]&flagEcho != 0
	heldSize, chunkCount := int(b[12]&^flagEcho), int(b[chunkCountAt])
	b = b[fixedHeaderSize:]
	if heldSize > min(window/8, len(b)) {
		return false
	}
	d.held, b = b[:heldSize], b[heldSize:]

	d.chunks = d.chunks[:0]
	for range chunkCount {
		if len(b) < chunkHeaderSize {
			return false
		}
		number, size := binary.LittleEndian.Uint32(b), int(binary.LittleEndian.Uint16(b[4:]))
		b = b[chunkHeaderSize:]
		if size == 0 || size > min(pieceSize, len(b)) {
			return false
		}
		d.chunks, b = append(d.chunks, chunk{number, b[:size]}), b[size:]
	}

	d.fragment = fragment{}
	return len(b) == 0 || d.fragment.parse(b)
}

func (f *fragment) parse(b []byte) bool {
	total, n := binary.Uvarint(b)
	if n <= 0 || total > maxPayload {
		return false
	}
	index, m := binary.Uvarint(b[n:])
	if m <= 0 || index >= uint64(fragmentCount(int(total))) {
		return false
	}
	*f = fragment{int(total), int(index), b[n+m:]}
	return len(f.data) == min(pieceSize, f.total-f.index*pieceSize)
}
