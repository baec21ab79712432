package demo

import (
	"encoding/binary"
	"math"
	"math/bits"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// This file spells out format 1 as docs/protocol.md gives it, without the protocol's writer.
// If it must change for a test to pass, the demos that users have recorded no longer play.

func demoOf(records ...[]byte) []byte {
	file := []byte("GLINTDEM\x01\x00\x00\x00")
	for _, record := range records {
		file = append(binary.AppendUvarint(file, uint64(len(record))), record...)
	}
	return append(file, 0)
}

// spelling is a string of bits, each in a byte of its own.
type spelling []byte

func (s spelling) bits(v uint64, n int) spelling {
	for i := range n {
		s = append(s, byte(v>>i&1))
	}
	return s
}

func (s spelling) golomb(v uint64, order int) spelling {
	high := v>>order + 1
	n := bits.Len64(high) - 1
	return s.bits(0, n).bits(1, 1).bits(high, n).bits(v, order)
}

func (s spelling) unsigned(v uint64) spelling { return s.golomb(v, 4) }
func (s spelling) plus(v uint64) spelling     { return s.unsigned(2 * v) }
func (s spelling) minus(v uint64) spelling    { return s.unsigned(2*v - 1) }
func (s spelling) whole(v int) spelling       { return s.bits(0, 1).bits(uint64(v+8192), 14) }
func (s spelling) float(v float32) spelling {
	return s.bits(1, 1).bits(uint64(math.Float32bits(v)), 32)
}
func (s spelling) item(gap uint64) spelling { return s.bits(1, 1).golomb(gap, 0) }
func (s spelling) present() spelling        { return s.bits(1, 1) }
func (s spelling) end() spelling            { return s.bits(0, 1) }

func (s spelling) text(text string) spelling {
	s = s.unsigned(uint64(len(text)))
	for _, b := range []byte(text) {
		s = s.bits(uint64(b), 8)
	}
	return s
}

func (s spelling) integerField(name string) spelling { return s.text(name).bits(1, 8) }
func (s spelling) floatField(name string) spelling   { return s.text(name).bits(2, 8) }

func (s spelling) bytes() []byte {
	packed := make([]byte, (len(s)+7)/8)
	for i, bit := range s {
		packed[i/8] |= bit << (i % 8)
	}
	return packed
}

// otherRelease returns a demo of protocol 77, whose tables have other fields in another order.
func otherRelease() []byte {
	schema := spelling{}.
		unsigned(5).integerField("Model").integerField("Scent").floatField("Origin[2]").floatField("Skin").floatField("Origin[0]").
		unsigned(3).floatField("Stamina").integerField("Health").floatField("Move.Origin[1]")
	gamestate := spelling{}.bits(1, 8).bits(77, 32).unsigned(6).unsigned(1).
		item(0).text("old").item(8192 + 2).text("crate.md2").end().
		item(40).present().item(0).plus(3).item(0).plus(1 << 40).item(0).whole(-24).end().end()
	first := spelling{}.bits(3, 8).unsigned(6).unsigned(100).unsigned(0).minus(1).plus(2).
		item(0).float(0.75).item(0).plus(100).item(0).float(1.5).end().
		item(7).present().item(3).float(2.5).item(0).whole(64).end().
		item(32).present().end().end()
	second := spelling{}.bits(3, 8).unsigned(6).unsigned(101).unsigned(1).plus(0).plus(0).
		item(1).minus(130).end().
		item(7).bits(0, 1).
		item(32).present().item(1).minus(9).item(2).float(0.1).end().end()
	sky := spelling{}.bits(2, 8).bits(4, 16).text("dusk")
	return demoOf(schema.bytes(), gamestate.bytes(), first.bytes(), second.bytes(), sky.bytes())
}

func TestADemoWithOtherFieldsPlays(t *testing.T) {
	stream, got, err := play(otherRelease())
	must(t, err)
	move := sharedgame.MoveState{Origin: mgl32.Vec3{0, 1.5, 0}}
	want := []protocol.Snapshot{{
		Tick: 100, LastCommand: 499, NewestCommand: 501,
		Player: sharedgame.PlayerState{Health: 100, Move: move},
		Entities: []sharedgame.EntityState{
			{Number: 7, Origin: mgl32.Vec3{64, 0, 0}}, // its Skin is of another kind, and so unknown
			{Number: 40, Model: 3, Origin: mgl32.Vec3{0, 0, -24}},
		},
	}, {
		Tick: 101, LastCommand: 505, NewestCommand: 505,
		Player:   sharedgame.PlayerState{Health: -30, Move: move},
		Entities: []sharedgame.EntityState{{Number: 40, Model: 3, Origin: mgl32.Vec3{0.1, 0, -24}}},
	}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	for index, want := range map[protocol.ConfigIndex]string{
		protocol.ConfigMap: "old", protocol.ConfigSky: "dusk", protocol.ConfigModel(3): "crate.md2",
	} {
		if got := stream.Gamestate.Configstrings.Get(index); got != want {
			t.Errorf("configstring %d is %q, want %q", index, got, want)
		}
	}
}

// A snapshot of format 1 has no list of effects, and may leave no padding that could pass for an empty one.
func TestSnapshotsOfFormat1EndAtAnyBit(t *testing.T) {
	schema := spelling{}.unsigned(0).unsigned(1).integerField("Health")
	gamestate := spelling{}.bits(1, 8).bits(2, 32).unsigned(6).unsigned(1).end().end()
	ends := map[int]bool{}
	for _, health := range []uint64{0, 1, 10, 30, 70, 130} {
		for _, changes := range []bool{false, true} {
			snapshot := spelling{}.bits(3, 8).unsigned(6).unsigned(health + 1).unsigned(0).plus(0).plus(0)
			if changes {
				snapshot = snapshot.item(0).plus(health)
			}
			snapshot = snapshot.end().end()
			ends[len(snapshot)%8] = true
			if _, got, err := play(demoOf(schema.bytes(), gamestate.bytes(), snapshot.bytes())); err != nil || len(got) != 1 {
				t.Errorf("a snapshot of %d bits: %v", len(snapshot), err)
			}
		}
	}
	if !ends[0] {
		t.Errorf("no snapshot fills its last byte: %v", ends)
	}
}
