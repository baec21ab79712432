package demo

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// flushTicks is the most of a game that a crash takes from its demo.
const flushTicks = int64(sharedgame.Second / sharedgame.Tick)

var errClosed = errors.New("the demo is closed")

// Writer records one level. What it refuses is left out, and the demo stays sound.
type Writer struct {
	out      *bufio.Writer
	level    protocol.Gamestate // only what snapshots are encoded against
	previous protocol.Snapshot
	message  []byte
	length   [binary.MaxVarintLen32]byte
	flushAt  int64 // a tick
	closed   bool
}

// NewWriter begins a demo with a gamestate, which it does not keep.
func NewWriter(w io.Writer, g *protocol.Gamestate) (*Writer, error) {
	d := &Writer{
		out:   bufio.NewWriter(w),
		level: protocol.Gamestate{Level: g.Level, Baselines: slices.Clone(g.Baselines)},
	}
	if _, err := d.out.Write(binary.LittleEndian.AppendUint32([]byte(magic), formatVersion)); err != nil {
		return nil, err
	}
	if err := d.record(protocol.AppendSchema(nil)); err != nil {
		return nil, err
	}
	if err := d.record(protocol.AppendGamestate(nil, g)); err != nil {
		return nil, err
	}
	return d, nil
}

// Snapshot records s, which it does not keep. It must be 1 to MaxTickLeap ticks later than the one before.
func (d *Writer) Snapshot(s *protocol.Snapshot) error {
	if err := checkLeap(d.previous.Tick, s.Tick); err != nil {
		return err
	}
	var base *protocol.Snapshot
	if d.previous.Tick > 0 {
		base = &d.previous
	}
	d.message = protocol.AppendSnapshot(d.message[:0], &d.level, base, s)
	if err := d.record(d.message); err != nil {
		return err
	}
	d.previous.CopyFrom(s)
	if s.Tick < d.flushAt {
		return nil
	}
	d.flushAt = s.Tick + flushTicks
	return d.out.Flush()
}

// Configstring records the change of a configstring.
func (d *Writer) Configstring(index protocol.ConfigIndex, text string) error {
	d.message = protocol.AppendConfigstring(d.message[:0], index, text)
	return d.record(d.message)
}

// Print records a text for the player.
func (d *Writer) Print(p sharedgame.Print) error {
	d.message = protocol.AppendPrint(d.message[:0], p)
	return d.record(d.message)
}

// Close writes the end mark and flushes. It does not close the io.Writer.
func (d *Writer) Close() error {
	if err := d.record(nil); err != nil {
		return err
	}
	d.closed = true
	return d.out.Flush()
}

func (d *Writer) record(data []byte) error {
	switch {
	case d.closed:
		return errClosed
	case len(data) > maxRecord:
		return fmt.Errorf("a message of %d bytes is too large for a demo", len(data))
	}
	if _, err := d.out.Write(binary.AppendUvarint(d.length[:0], uint64(len(data)))); err != nil {
		return err
	}
	_, err := d.out.Write(data)
	return err
}
