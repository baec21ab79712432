package dm2

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/client/internal/demo"
	"glint/sharedgame"
)

// frame is the world as Quake II has sent it.
type frame struct {
	number   int
	player   player
	entities []entity // by ascending number
}

type entity struct {
	origin, angles, oldOrigin mgl32.Vec3
	skin, effects, render     uint32
	number, frame, solid      uint16
	models                    [4]uint8
	sound, event              uint8
}

type player struct {
	origin, velocity, viewOffset, kick, gunOffset, gunAngles mgl32.Vec3

	angles                                         [3]sharedgame.Angle
	mode, flags, gravity, gun, gunFrame, fov, view int
	stats                                          [32]int16
}

// entity returns nil for one that the frame lacks, or if there is no frame.
func (f *frame) entity(number int) *entity {
	if f == nil {
		return nil
	}
	if i, found := slices.BinarySearchFunc(f.entities, number, func(e entity, n int) int { return cmp.Compare(int(e.number), n) }); found {
		return &f.entities[i]
	}
	return nil
}

// readFrame passes over a frame that is stale or whose base is missing, as at the start of a recording.
func (r *Reader) readFrame() {
	w := &r.block
	f, baseNumber := &frame{number: w.long()}, w.long()
	w.skip(1)
	w.skip(w.byte()) // the open areas
	base, usable := &frame{}, f.number > r.lastFrame()
	if baseNumber > 0 {
		if kept := r.frames[baseNumber%keptFrames]; kept != nil && kept.number == baseNumber {
			base = kept
		} else {
			usable = false
		}
	}
	if w.byte() != messagePlayer {
		w.fail("the frame has no player")
	}
	f.player = w.player(base.player)
	if w.byte() != messageEntities {
		w.fail("the frame has no entities")
	}
	f.entities = r.readEntities(base.entities)
	switch leap := int64(f.number-r.lastFrame()) * TicksPerFrame; {
	case !usable:
	case r.shown != nil && leap > demo.MaxTickLeap:
		w.fail("frame %d comes more than a minute later", f.number)
	default:
		r.frames[f.number%keptFrames], r.unpublished = f, f
	}
}

func (r *Reader) readEntities(base []entity) []entity {
	const removed = 1 << 6
	w, list := &r.block, make([]entity, 0, len(base))
	for last := 0; ; {
		bits, number := w.entityHead()
		for ; len(base) > 0 && (number == 0 || int(base[0].number) < number); base = base[1:] {
			list = append(list, w.entity(0, int(base[0].number), &base[0]))
		}
		if number == 0 {
			return list
		}
		if number <= last {
			w.fail("entity %d follows entity %d", number, last)
		}
		from := &r.baselines[number]
		if last = number; len(base) > 0 && int(base[0].number) == number {
			from, base = &base[0], base[1:]
		}
		if bits&removed == 0 {
			list = append(list, w.entity(bits, number, from))
		}
	}
}

// fields says which parts of a delta follow.
type fields uint32

func (f fields) has(bit int) bool { return f>>bit&1 != 0 }

func (w *wire) entityHead() (bits fields, number int) {
	for shift := 0; shift == 0 || shift < 32 && bits.has(shift-1); shift += 8 {
		bits |= fields(w.byte()) << shift
	}
	if bits.has(8) {
		return bits, w.index("entity", maxEntities)
	}
	return bits, w.byte()
}

func (w *wire) entity(bits fields, number int, from *entity) entity {
	e := *from
	e.number, e.oldOrigin, e.event = uint16(number), from.origin, 0
	for i, bit := range [...]int{11, 20, 21, 22} {
		if bits.has(bit) {
			e.models[i] = uint8(w.byte())
		}
	}
	if bits.has(4) {
		e.frame = uint16(w.byte())
	}
	if bits.has(17) {
		e.frame = uint16(w.short())
	}
	w.sized(&e.skin, bits.has(16), bits.has(25))
	w.sized(&e.effects, bits.has(14), bits.has(19))
	w.sized(&e.render, bits.has(12), bits.has(18))
	for i, bit := range [...]int{0, 1, 9} {
		if bits.has(bit) {
			e.origin[i] = w.coordinate()
		}
	}
	for i, bit := range [...]int{10, 2, 3} {
		if bits.has(bit) {
			e.angles[i] = sharedgame.Angle(w.byte() << 8).Degrees()
		}
	}
	if bits.has(24) {
		e.oldOrigin = w.point()
	}
	if bits.has(26) {
		e.sound = uint8(w.byte())
	}
	if bits.has(5) {
		e.event = uint8(w.byte())
	}
	if bits.has(27) {
		e.solid = uint16(w.short())
	}
	return e
}

// sized reads a field of one byte, two, or with both marks four.
func (w *wire) sized(field *uint32, one, two bool) {
	switch {
	case one && two:
		*field = w.take(4)
	case one:
		*field = w.take(1)
	case two:
		*field = w.take(2)
	}
}

func (w *wire) player(p player) player {
	bits := fields(w.take(2))
	for _, part := range [...]struct {
		bit  int
		read func()
	}{
		{0, func() { p.mode = w.byte() }},
		{1, func() { p.origin = w.point() }},
		{2, func() { p.velocity = w.point() }},
		{3, func() { w.skip(1) }}, // the timer
		{4, func() { p.flags = w.byte() }},
		{5, func() { p.gravity = w.short() }},
		{6, func() { w.skip(6) }}, // the delta angles
		{7, func() { p.viewOffset = w.offset() }},
		{8, func() {
			for i := range p.angles {
				p.angles[i] = sharedgame.Angle(w.take(2))
			}
		}},
		{9, func() { p.kick = w.offset() }},
		{12, func() { p.gun = w.byte() }},
		{13, func() { p.gunFrame, p.gunOffset, p.gunAngles = w.byte(), w.offset(), w.offset() }},
		{10, func() { w.skip(4) }}, // the tint, which the HUD works out by itself
		{11, func() { p.fov = w.byte() }},
		{14, func() { p.view = w.byte() }},
	} {
		if bits.has(part.bit) {
			part.read()
		}
	}
	stats := fields(w.take(4))
	for i := range p.stats {
		if stats.has(i) {
			p.stats[i] = int16(w.short())
		}
	}
	return p
}
