package demo

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"glint/sharedgame/protocol"
)

// Reader plays a demo into a stream.
type Reader struct {
	in      *bufio.Reader
	stream  *protocol.Stream
	buf     []byte
	started bool  // the gamestate has been read
	tick    int64 // of the last snapshot
	err     error
}

// NewReader checks the beginning of a demo and reads its field tables.
func NewReader(r io.Reader) (*Reader, error) {
	d := &Reader{in: bufio.NewReader(r)}
	if err := d.readHeader(); err != nil {
		return nil, err
	}
	schema, err := d.record()
	if err != nil {
		return nil, err
	}
	if d.stream, err = protocol.NewRecordedStream(schema); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return d, nil
}

// Stream returns the stream that Next applies the messages to.
func (d *Reader) Stream() *protocol.Stream { return d.stream }

// Next applies the next message: first the gamestate, then snapshots, configstrings and prints.
// At the end mark it returns io.EOF. After an error it returns that error again.
func (d *Reader) Next() (protocol.Update, error) {
	if d.err != nil {
		return protocol.Update{}, d.err
	}
	message, err := d.record()
	if err != nil {
		d.err = err
		return protocol.Update{}, err
	}
	if len(message) == 0 && d.started {
		d.err = io.EOF
		return protocol.Update{}, io.EOF
	}
	update, err := d.apply(message)
	if err != nil {
		d.err = fmt.Errorf("%w: %w", ErrDamaged, err)
		return protocol.Update{}, d.err
	}
	return update, nil
}

func (d *Reader) apply(message []byte) (protocol.Update, error) {
	update, err := d.stream.Read(message)
	switch {
	case err != nil:
	case !d.started && update.Kind != protocol.UpdateGamestate:
		err = errors.New("it does not begin with a gamestate")
	case !d.started:
		d.started = true
	case update.Kind == protocol.UpdateSnapshot:
		err = checkLeap(d.tick, update.Snapshot.Tick)
		d.tick = update.Snapshot.Tick
	case update.Kind != protocol.UpdateConfigstring && update.Kind != protocol.UpdatePrint:
		err = fmt.Errorf("the message after tick %d is out of place", d.tick)
	}
	return update, err
}

func (d *Reader) readHeader() error {
	var header [headerSize]byte
	n, err := io.ReadFull(d.in, header[:])
	if err = cutIfEnded(err); err != nil && !errors.Is(err, ErrCut) {
		return err
	}
	if n == 0 || !strings.HasPrefix(magic, string(header[:min(n, len(magic))])) {
		return ErrNotDemo
	}
	switch version := binary.LittleEndian.Uint32(header[len(magic):]); {
	case err != nil:
		return err
	case version > formatVersion:
		return fmt.Errorf("%w: its format is %d, and this one reads up to %d", ErrNewer, version, formatVersion)
	case version == 0:
		return fmt.Errorf("%w: its format is 0", ErrDamaged)
	}
	return nil
}

// record returns the next record, valid until the next call. The end mark is an empty one.
func (d *Reader) record() ([]byte, error) {
	prefix, err := d.in.Peek(binary.MaxVarintLen32)
	size, n := binary.Uvarint(prefix)
	if n == 0 && err != nil {
		return nil, cutIfEnded(err)
	}
	if n <= 0 || size > maxRecord {
		return nil, fmt.Errorf("%w: a message claims more than %d bytes", ErrDamaged, maxRecord)
	}
	d.buf = slices.Grow(d.buf[:0], n+int(size))[:n+int(size)]
	_, err = io.ReadFull(d.in, d.buf)
	return d.buf[n:], cutIfEnded(err)
}

func cutIfEnded(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return ErrCut
	}
	return err
}
