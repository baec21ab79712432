package protocol

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"glint/sharedgame"
)

func wantMovesRoundTrip(t rapid.TB, sent, want *Moves) {
	t.Helper()
	var got Moves
	must(t, got.Decode(AppendMoves(nil, sent)))
	if got.Level != want.Level || got.AckedTick != want.AckedTick || got.First != want.First || !slices.Equal(got.Commands, want.Commands) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
}

func TestMovesRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := Moves{
			Level:     rapid.Uint32().Draw(t, "level"),
			AckedTick: rapid.Int64Range(0, 1<<40).Draw(t, "acked"),
			First:     rapid.Int64Range(0, 1<<43).Draw(t, "first"),
		}
		var c command
		for range rapid.IntRange(0, MaxMoves).Draw(t, "commands") {
			mutate(t, commandTable, &c)
			m.Commands = append(m.Commands, c)
		}
		wantMovesRoundTrip(t, &m, &m)
	})
}

func TestARepeatedCommandTakesOneBit(t *testing.T) {
	held := slices.Repeat([]command{{Forward: 127, Buttons: sharedgame.ButtonJump}}, 100)
	// The counts 60 and 100 take the same number of bits.
	if more := len(AppendMoves(nil, &Moves{Commands: held})) - len(AppendMoves(nil, &Moves{Commands: held[:60]})); more != 5 {
		t.Errorf("40 more commands take %d bytes", more)
	}
}

func TestTooManyMovesKeepTheNewest(t *testing.T) {
	commands := make([]command, 130)
	for i := range commands {
		commands[i].Buttons = sharedgame.Buttons(i)
	}
	wantMovesRoundTrip(t, &Moves{First: 10, Commands: commands}, &Moves{First: 12, Commands: commands[2:]})
}

func TestBadMovesAreRefused(t *testing.T) {
	good := AppendMoves(nil, &Moves{Level: 1, Commands: []command{{Right: 5}, {Right: -5}}})
	for name, message := range map[string][]byte{
		"cut":          good[:len(good)-1],
		"too fast":     AppendMoves(nil, &Moves{Commands: []command{{Forward: -128}}}),
		"before time":  AppendMoves(nil, &Moves{First: -1}),
		"another kind": AppendRequest(nil, Request{Args: []string{"god"}}),
	} {
		var m Moves
		if err := m.Decode(message); !errors.Is(err, errMalformed) || len(m.Commands) != 0 || m.Level != 0 {
			t.Errorf("%s: got %+v, %v", name, m, err)
		}
	}
}

func TestSteadyMovesDoNotAllocate(t *testing.T) {
	sent := Moves{Commands: []command{{Forward: 127}, {Angles: [2]sharedgame.Angle{1, 2}}}}
	var got Moves
	var message []byte
	if allocs := testing.AllocsPerRun(100, func() {
		message = AppendMoves(message[:0], &sent)
		must(t, got.Decode(message))
	}); allocs != 0 {
		t.Errorf("moves allocate %v times", allocs)
	}
}

func FuzzMoves(f *testing.F) {
	f.Add(AppendMoves(nil, &Moves{Level: 1, AckedTick: 40, First: 203, Commands: []command{{Forward: 127}, {Buttons: 3}}}))
	f.Fuzz(func(t *testing.T, message []byte) {
		if m := new(Moves); m.Decode(message) == nil {
			wantMovesRoundTrip(t, m, m)
		}
	})
}
