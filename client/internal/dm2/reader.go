// Package dm2 reads Quake II's demos of protocol 34, and tells them as Glint's snapshots. See docs/demos.md.
package dm2

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"unsafe"

	"glint/assets"
	"glint/client/internal/demo"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

const (
	// TicksPerFrame is how many of Glint's ticks one of Quake II's frames lasts. Frame n is the snapshot of tick n times that.
	TicksPerFrame = 4

	version        = 34
	multiViewMagic = "MVD2"
	maxBlock       = 1 << 16
	maxEntities    = 1024
	maxEffects     = 256 // in a frame; more are dropped
	// keptFrames is how far back the base of a frame may lie.
	keptFrames = 32
)

// The messages.
const (
	messagePlayerFlash = iota + 1
	messageMonsterFlash
	messageTempEntity
	messageLayout
	messageInventory
	messageNothing
	messageDisconnect
	messageReconnect
	messageSound
	messagePrint
	messageConsoleText
	messageServerData
	messageConfigstring
	messageBaseline
	messageCentrePrint
	_
	messagePlayer
	messageEntities
	_
	messageFrame
)

// ErrUnsupported says that a demo is of Quake II's family, but not of the kind that this package reads.
var ErrUnsupported = errors.New("only a player's demos of Quake II's protocol 34 can be played")

// Is reports whether a file begins as a Quake II demo does, of whatever protocol.
func Is(file []byte) bool {
	return bytes.HasPrefix(file, []byte(multiViewMagic)) ||
		len(file) >= 9 && binary.LittleEndian.Uint32(file) <= maxBlock && file[4] == messageServerData && file[7] == 0 && file[8] == 0
}

// Reader plays the first level of a demo into a stream.
type Reader struct {
	stream    *protocol.Stream
	names     names
	baselines [maxEntities]entity
	effects   []sharedgame.Effect // since the last snapshot
	position
}

// position is all that changes as a demo is read, and must change back for a seek.
type position struct {
	rest        []byte // after the present block
	block       wire
	config      [configCount]string
	frames      [keptFrames]*frame // by number; they never change
	shown       *frame             // in the newest snapshot
	unpublished *frame             // waits for the effects that follow it in its block
	counts      [maxEntities]counts
	player      sharedgame.PlayerState
	firedAt     sharedgame.Time
	err         error
}

// NewReader reads a demo's first message. Built-in models stand in for those that the library, which may be nil, lacks.
func NewReader(file []byte, library *assets.Library) (*Reader, error) {
	switch {
	case !Is(file):
		return nil, errors.New("not a Quake II demo")
	case bytes.HasPrefix(file, []byte(multiViewMagic)):
		return nil, fmt.Errorf("%w, and this is a multi-view demo", ErrUnsupported)
	}
	r := &Reader{stream: protocol.NewStream(), position: position{rest: file}}
	r.names = newNames(&r.stream.Gamestate.Configstrings, library)
	if err := r.nextBlock(); err != nil {
		return nil, err
	}
	if err := r.readServerData(); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Reader) readServerData() error {
	w := &r.block
	w.skip(1)
	if number := w.long(); w.err == nil && number != version {
		return fmt.Errorf("%w, and this has protocol %d", ErrUnsupported, number)
	}
	const byServer = 2
	w.long()
	recorder := w.byte()
	w.text()
	slot := w.short()
	w.text()
	switch {
	case w.err != nil:
		return fmt.Errorf("%w: %w", demo.ErrDamaged, w.err)
	case recorder == byServer:
		return fmt.Errorf("%w, and a server has recorded this", ErrUnsupported)
	case slot < 0 || slot >= sharedgame.MaxClients:
		return fmt.Errorf("%w, and this shows no player", ErrUnsupported)
	}
	r.stream.Gamestate.Player = sharedgame.EntityNumber(slot + 1)
	r.stream.Gamestate.Configstrings.Set(protocol.ConfigDialect, sharedgame.DialectQ2.String())
	return nil
}

// Stream returns the stream that Next applies the messages to.
func (r *Reader) Stream() *protocol.Stream { return r.stream }

// Mark notes the place after a snapshot.
func (r *Reader) Mark() demo.Mark {
	position, state := r.position, r.stream.Mark()
	size := state.Size() + int(unsafe.Sizeof(position))
	for _, f := range r.frames {
		if f != nil {
			size += int(unsafe.Sizeof(*f)) + cap(f.entities)*int(unsafe.Sizeof(entity{}))
		}
	}
	return demo.Mark{Size: size, Return: func() {
		r.position, r.effects = position, r.effects[:0]
		r.stream.Return(state)
		r.names.publish()
	}}
}

// Next returns the next snapshot or print, and io.EOF at the end. After an error it returns that error again.
func (r *Reader) Next() (protocol.Update, error) {
	for r.err == nil {
		switch unread := r.block.data; {
		case r.unpublished != nil && (len(unread) == 0 || endsFrame(unread[0])):
			return r.publish(), nil
		case len(unread) == 0:
			r.err = r.nextBlock()
		default:
			update := r.readMessage()
			if r.block.err != nil {
				r.err = fmt.Errorf("%w: message %d after frame %d: %w", demo.ErrDamaged, unread[0], r.lastFrame(), r.block.err)
			} else if update.Kind != protocol.UpdateNone {
				return update, nil
			}
		}
	}
	return protocol.Update{}, r.err
}

func endsFrame(message byte) bool { return message == messageFrame || endsLevel(message) }

func endsLevel(message byte) bool {
	return message == messageDisconnect || message == messageReconnect || message == messageServerData
}

func (r *Reader) lastFrame() int {
	if r.shown == nil {
		return 0
	}
	return r.shown.number
}

func (r *Reader) nextBlock() error {
	file := wire{data: r.rest}
	switch size := file.long(); {
	case file.err != nil:
		return demo.ErrCut
	case size == -1:
		return io.EOF
	case size < 0 || size > maxBlock:
		return fmt.Errorf("%w: a block claims %d bytes, and may have %d", demo.ErrDamaged, size, maxBlock)
	case size > len(file.data):
		return demo.ErrCut
	default:
		r.block, r.rest = wire{data: file.data[:size]}, file.data[size:]
		return nil
	}
}

func (r *Reader) readMessage() protocol.Update {
	const inventoryBytes = 2 * 256
	w := &r.block
	switch message := w.byte(); message {
	case messagePlayerFlash, messageMonsterFlash:
		r.readFlash(message == messageMonsterFlash)
	case messageTempEntity:
		r.readTempEntity()
	case messageSound:
		r.readSound()
	case messageLayout, messageConsoleText: // the second must never be run
		w.text()
	case messageInventory:
		w.skip(inventoryBytes)
	case messagePrint:
		return printOf(sharedgame.PrintKind(min(w.byte(), int(sharedgame.PrintChat))), w.text())
	case messageCentrePrint:
		return printOf(sharedgame.PrintCenter, w.text())
	case messageConfigstring:
		r.readConfigstring()
	case messageBaseline:
		bits, number := w.entityHead()
		r.baselines[number] = w.entity(bits, number, &entity{})
	case messageFrame:
		r.readFrame()
	case messageNothing:
	case messageDisconnect, messageReconnect, messageServerData:
		r.err = io.EOF
	default:
		w.fail("there is no such message")
	}
	return protocol.Update{}
}

// publish makes the waiting frame the newest snapshot.
func (r *Reader) publish() protocol.Update {
	f := r.unpublished
	s := r.stream.Snapshots.Next(int64(f.number) * TicksPerFrame)
	for i := range f.entities {
		s.Entities = append(s.Entities, r.stateOf(&f.entities[i]))
	}
	s.Effects, r.effects = append(s.Effects, r.effects...), r.effects[:0]
	r.tellPlayer(f, s)
	r.shown, r.unpublished = f, nil
	return protocol.Update{Kind: protocol.UpdateSnapshot, Snapshot: s}
}
