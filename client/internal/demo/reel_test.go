package demo

import (
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

func sampleReel(t *testing.T, seconds int64, cut int) *Reel {
	var ticks []int64
	for tick := range 40*seconds + 1 {
		ticks = append(ticks, 400+tick)
	}
	file := sampleDemo(t, ticks...)
	r, err := NewReader(file[:len(file)-cut])
	must(t, err)
	reel, err := NewReel(r)
	must(t, err)
	return reel
}

func TestAReelReturnsToWhatWasThere(t *testing.T) {
	r := sampleReel(t, 60, 0)
	if r.Start != 10*time.Second || r.End != 70*time.Second || r.Now() != r.Start {
		t.Fatalf("it runs from %v to %v, and is at %v", r.Start, r.End, r.Now())
	}
	for err := error(nil); err == nil; {
		_, err = r.Next()
	}
	if !r.Wind(r.End, 41*time.Second, RunUp{Least: 5 * time.Second, Most: 5 * time.Second}) || r.Now() != 36*time.Second {
		t.Fatalf("it has wound to %v, want 36s", r.Now())
	}
	update, err := r.Next()
	must(t, err)
	if diff := cmp.Diff(sampleSnapshot(36*40+1), *update.Snapshot); diff != "" || r.Stream().Gamestate.Configstrings.Get(protocol.ConfigSky) != "" {
		t.Errorf("the sky of the end has stayed, or the snapshot differs: %s", diff)
	}
	if r.Wind(r.Now(), 38*time.Second, RunUp{Least: 5 * time.Second, Most: 5 * time.Second}) {
		t.Error("it has gone back for a short step forward")
	}
}

func TestACutReelEndsWithItsLastWholeSnapshot(t *testing.T) {
	r := sampleReel(t, 10, 100)
	var err error
	for err == nil {
		_, err = r.Next()
	}
	if !errors.Is(err, ErrCut) || r.Now() != r.End || r.End < 19*time.Second || r.End >= 20*time.Second {
		t.Errorf("at %v of %v: %v", r.Now(), r.End, err)
	}
}

// heavy is a source of an hour, with one effect in each second, whose marks are large.
type heavy struct {
	stream protocol.Stream
	tick   int64
}

func (h *heavy) Stream() *protocol.Stream { return &h.stream }

func (h *heavy) Next() (protocol.Update, error) {
	if h.tick += 40; h.tick > 3600*40 {
		return protocol.Update{}, ErrCut
	}
	s := h.stream.Snapshots.Next(h.tick)
	s.Effects = append(s.Effects, sharedgame.Effect{})
	return protocol.Update{Kind: protocol.UpdateSnapshot, Snapshot: s}, nil
}

func (h *heavy) Mark() Mark {
	tick := h.tick
	return Mark{Size: 100_000, Return: func() { h.tick = tick; h.stream.Snapshots.Next(tick) }}
}

func TestALongReelKeepsFewerStopsAndABusyOneAShorterRunUp(t *testing.T) {
	r, err := NewReel(&heavy{})
	must(t, err)
	// 32 MiB hold 335 marks, so an hour has one every 16 s, from the first second on.
	if len(r.stops) != 225 {
		t.Fatalf("there are %d stops", len(r.stops))
	}
	for effects, want := range map[int]time.Duration{0: 1585, 50: 1553, 1000: 1505} {
		if r.Wind(0, 1601*time.Second, RunUp{10 * time.Second, 90 * time.Second, effects}); r.Now() != want*time.Second {
			t.Errorf("with %d effects the run-up begins at %v, want %d s", effects, r.Now(), want)
		}
	}
}
