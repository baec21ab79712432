package netchan

import (
	"bytes"
	"encoding/binary"
	"fmt"

	"glint/sharedgame"
)

const (
	// maxMessage is the size of the largest reliable message.
	maxMessage = 4 << 20
	// maxBacklog is how many reliable bytes may wait for acknowledgement.
	maxBacklog = 8 << 20

	// window is how many chunks may be on their way: 293 kB of full ones.
	window = 256
	// maxBackoff is how often the wait before a resend doubles, so that a busy peer is not flooded.
	maxBackoff = 3
	// resendsPerSend is how many bytes one Send repeats, so that a link which is too slow is not sent a whole window again and again.
	resendsPerSend = 4 * pieceSize
)

// outbox is the sending half of the reliable stream: messages, each after its length, cut into chunks.
type outbox struct {
	stream      bytes.Buffer // all that is not acknowledged
	streamStart int64        // how many bytes have left the front of stream
	cut         int64        // how many bytes have become chunks
	first, next uint32       // the chunks on their way
	flights     [window]flight
}

// flight is a chunk on its way.
type flight struct {
	start  int64
	size   int
	sentAt sharedgame.Time
	sends  int
	held   bool // the peer has it, behind a gap
}

func (o *outbox) queue(message []byte) error {
	switch {
	case len(message) > maxMessage:
		return fmt.Errorf("a message of %d bytes is %w", len(message), ErrTooLarge)
	case o.stream.Len()+len(message) >= maxBacklog:
		return errBacklog
	}
	var length [binary.MaxVarintLen32]byte
	o.stream.Write(binary.AppendUvarint(length[:0], uint64(len(message))))
	o.stream.Write(message)
	return nil
}

// missing returns how many bytes the peer is not known to have.
func (o *outbox) missing() int {
	bytes := o.stream.Len()
	for number := o.first; number != o.next; number++ {
		if f := &o.flights[number%window]; f.held {
			bytes -= f.size
		}
	}
	return bytes
}

// fillWindow cuts queued bytes into chunks for as long as the window has room.
func (o *outbox) fillWindow() {
	end := o.streamStart + int64(o.stream.Len())
	for ; o.cut < end && o.next-o.first < window; o.next++ {
		size := min(pieceSize, end-o.cut)
		o.flights[o.next%window] = flight{start: o.cut, size: int(size)}
		o.cut += size
	}
}

// takeDue returns a chunk of the window if it is to be sent now, and notes that it was.
func (o *outbox) takeDue(number uint32, now, timeout sharedgame.Time) (chunk, bool) {
	f := &o.flights[number%window]
	if f.held || f.sends > 0 && now >= f.sentAt && now < f.sentAt+timeout<<min(f.sends-1, maxBackoff) {
		return chunk{}, false
	}
	f.sentAt = now
	f.sends++
	return chunk{number, o.stream.Bytes()[f.start-o.streamStart:][:f.size]}, true
}

// acknowledge applies a header's ack and held, and reports whether an honest peer could have sent them.
func (o *outbox) acknowledge(ack uint32, held []byte) bool {
	if int32(o.next-ack) < 0 {
		return false
	}
	for ; after(ack, o.first); o.first++ {
		size := o.flights[o.first%window].size
		o.stream.Next(size)
		o.streamStart += int64(size)
	}
	for i := range uint32(8 * len(held)) {
		if number := ack + i; held[i/8]>>(i%8)&1 != 0 && number-o.first < o.next-o.first {
			o.flights[number%window].held = true
		}
	}
	return true
}

// inbox is the receiving half of the reliable stream.
type inbox struct {
	stream bytes.Buffer   // in order, and not yet delivered
	next   uint32         // the first chunk that is missing
	early  [window][]byte // chunks that came before their turn; empty where none did
	span   uint32         // from next to just past the last early chunk
	mask   [window / 8]byte
}

func (in *inbox) add(c chunk) {
	switch ahead := c.number - in.next; {
	case ahead >= window: // a repeat of an old one
	case ahead > 0:
		slot := &in.early[c.number%window]
		*slot = append((*slot)[:0], c.data...)
		in.span = max(in.span, ahead+1)
	default:
		for data := c.data; len(data) > 0; data = in.early[in.next%window] {
			in.stream.Write(data)
			slot := &in.early[in.next%window]
			*slot = (*slot)[:0]
			in.next++
			in.span = max(in.span, 1) - 1
		}
	}
}

// held returns the mask of early chunks, for a header.
func (in *inbox) held() []byte {
	mask := in.mask[:(in.span+7)/8]
	clear(mask)
	for i := range in.span {
		if len(in.early[(in.next+i)%window]) > 0 {
			mask[i/8] |= 1 << (i % 8)
		}
	}
	return mask
}

// take returns the next message if all of it has come.
func (in *inbox) take(limit int) ([]byte, bool, error) {
	size, n := binary.Uvarint(in.stream.Bytes())
	if n < 0 || size > uint64(limit) {
		return nil, false, fmt.Errorf("the peer's message is %w", ErrTooLarge)
	}
	if n == 0 || in.stream.Len() < n+int(size) {
		return nil, false, nil
	}
	return in.stream.Next(n + int(size))[n:], true, nil
}
