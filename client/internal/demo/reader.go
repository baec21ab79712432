package demo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"strings"

	"glint/sharedgame/protocol"
)

// Reader plays a demo into a stream.
type Reader struct {
	stream *protocol.Stream
	position
}

type position struct {
	rest    []byte
	started bool  // the gamestate has been read
	tick    int64 // of the last snapshot
	err     error
}

// Is reports whether a file begins as a demo does.
func Is(file []byte) bool { return bytes.HasPrefix(file, []byte(magic)) }

// NewReader checks the beginning of a demo and reads its field tables.
func NewReader(file []byte) (*Reader, error) {
	if err := checkHeader(file); err != nil {
		return nil, err
	}
	d := &Reader{position: position{rest: file[headerSize:]}}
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

// Mark notes the place after a snapshot.
func (d *Reader) Mark() Mark {
	position, state := d.position, d.stream.Mark()
	return Mark{Size: state.Size(), Return: func() {
		d.position = position
		d.stream.Return(state)
	}}
}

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

func checkHeader(file []byte) error {
	switch {
	case len(file) == 0 || !strings.HasPrefix(magic, string(file[:min(len(file), len(magic))])):
		return ErrNotDemo
	case len(file) < headerSize:
		return ErrCut
	}
	switch version := binary.LittleEndian.Uint32(file[len(magic):]); {
	case version > formatVersion:
		return fmt.Errorf("%w: its format is %d, and this one reads up to %d", ErrNewer, version, formatVersion)
	case version == 0:
		return fmt.Errorf("%w: its format is 0", ErrDamaged)
	}
	return nil
}

// record returns the next record. The end mark is an empty one.
func (d *Reader) record() ([]byte, error) {
	size, n := binary.Uvarint(d.rest)
	switch {
	case n < 0 || size > maxRecord:
		return nil, fmt.Errorf("%w: a message claims more than %d bytes", ErrDamaged, maxRecord)
	case n == 0 || int(size) > len(d.rest)-n:
		return nil, ErrCut
	}
	record := d.rest[n:][:size]
	d.rest = d.rest[n+len(record):]
	return record, nil
}
