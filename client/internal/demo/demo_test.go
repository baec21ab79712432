package demo

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/google/go-cmp/cmp"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sampleGamestate() *protocol.Gamestate {
	g := &protocol.Gamestate{Level: 2, Player: 1, Baselines: []sharedgame.EntityState{{Number: 300, Model: 5}}}
	g.Configstrings.Set(protocol.ConfigMap, "intake")
	return g
}

func sampleSnapshot(tick int64) protocol.Snapshot {
	s := protocol.Snapshot{Tick: tick, LastCommand: 5 * tick, Entities: []sharedgame.EntityState{{Number: 300, Model: 5}}}
	s.Player.Move.Origin = mgl32.Vec3{float32(tick) / 3, 0, 24}
	if tick%2 == 0 {
		s.Entities = append(s.Entities, sharedgame.EntityState{Number: 301, Frame: uint16(tick)})
	}
	return s
}

// sampleDemo has a snapshot at each tick, and then a change of the sky.
func sampleDemo(t testing.TB, ticks ...int64) []byte {
	var file bytes.Buffer
	g := sampleGamestate()
	w, err := NewWriter(&file, g)
	must(t, err)
	g.Baselines[0].Skin = 9 // the writer must have its own copy
	for _, tick := range ticks {
		s := sampleSnapshot(tick)
		must(t, w.Snapshot(&s))
	}
	must(t, w.Configstring(protocol.ConfigSky, "dusk"))
	must(t, w.Close())
	return file.Bytes()
}

// play reads a demo to its end mark or its first error.
func play(file []byte) (stream *protocol.Stream, snapshots []protocol.Snapshot, err error) {
	r, err := NewReader(file)
	if err != nil {
		return nil, nil, err
	}
	for {
		update, err := r.Next()
		switch {
		case err == io.EOF:
			return r.Stream(), snapshots, nil
		case err != nil:
			return r.Stream(), snapshots, err
		case update.Kind == protocol.UpdateSnapshot:
			var s protocol.Snapshot
			s.CopyFrom(update.Snapshot)
			snapshots = append(snapshots, s)
		}
	}
}

func TestADemoPlaysWhatWasRecorded(t *testing.T) {
	ticks := []int64{90_000, 90_001, 90_002, 90_066, 90_066 + MaxTickLeap}
	stream, got, err := play(sampleDemo(t, ticks...))
	must(t, err)
	var want []protocol.Snapshot
	for _, tick := range ticks {
		want = append(want, sampleSnapshot(tick))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	g := &stream.Gamestate
	if g.Level != 2 || g.Player != 1 || g.Configstrings.Get(protocol.ConfigMap) != "intake" || g.Configstrings.Get(protocol.ConfigSky) != "dusk" {
		t.Errorf("the gamestate is %+v", g)
	}
}

func TestUpdatesComeInOrderAndTheEndRepeats(t *testing.T) {
	r, err := NewReader(sampleDemo(t, 1))
	must(t, err)
	for _, want := range []protocol.UpdateKind{protocol.UpdateGamestate, protocol.UpdateSnapshot, protocol.UpdateConfigstring} {
		if update, err := r.Next(); update.Kind != want {
			t.Fatalf("got kind %d, %v; want kind %d", update.Kind, err, want)
		}
	}
	for range 2 {
		if _, err := r.Next(); err != io.EOF {
			t.Errorf("at the end: %v", err)
		}
	}
}

func TestEveryCutIsReported(t *testing.T) {
	file := sampleDemo(t, 1, 2, 3)
	for size := 1; size < len(file); size++ {
		if _, _, err := play(file[:size]); !errors.Is(err, ErrCut) || errors.Is(err, io.EOF) {
			t.Fatalf("%d of %d bytes: %v", size, len(file), err)
		}
	}
}

func TestBadFilesAreToldApart(t *testing.T) {
	g := sampleGamestate()
	schema, gamestate := protocol.AppendSchema(nil), protocol.AppendGamestate(nil, g)
	snapshot := func(tick int64) []byte { return protocol.AppendSnapshot(nil, g, nil, &protocol.Snapshot{Tick: tick}) }
	for name, test := range map[string]struct {
		file []byte
		want error
	}{
		"sound":            {demoOf(schema, gamestate, snapshot(1), snapshot(2401)), nil},
		"empty":            {nil, ErrNotDemo},
		"short and other":  {[]byte("PK"), ErrNotDemo},
		"foreign":          {[]byte("a text of some length"), ErrNotDemo},
		"newer":            {[]byte("GLINTDEM\x03\x00\x00\x00"), ErrNewer},
		"a huge record":    {[]byte("GLINTDEM\x01\x00\x00\x00\xff\xff\xff\xff\x7f"), ErrDamaged},
		"no tables":        {demoOf(gamestate), ErrDamaged},
		"no message":       {demoOf(schema), ErrDamaged},
		"no gamestate":     {demoOf(schema, snapshot(1)), ErrDamaged},
		"two gamestates":   {demoOf(schema, gamestate, gamestate), ErrDamaged},
		"a disconnect":     {demoOf(schema, gamestate, protocol.AppendDisconnect(nil, "bye")), ErrDamaged},
		"a leap":           {demoOf(schema, gamestate, snapshot(1), snapshot(2402)), ErrDamaged},
		"a step backwards": {demoOf(schema, gamestate, snapshot(2), snapshot(1)), ErrDamaged},
	} {
		if _, _, err := play(test.file); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}

func TestTheWriterRefusesWhatCouldNotBePlayed(t *testing.T) {
	var file bytes.Buffer
	w, err := NewWriter(&file, sampleGamestate())
	must(t, err)
	must(t, w.Snapshot(&protocol.Snapshot{Tick: 10}))
	for _, tick := range []int64{10, 9, 11 + MaxTickLeap} {
		if w.Snapshot(&protocol.Snapshot{Tick: tick}) == nil {
			t.Errorf("tick %d was taken after tick 10", tick)
		}
	}
	must(t, w.Close())
	if w.Snapshot(&protocol.Snapshot{Tick: 11}) == nil {
		t.Error("a snapshot was taken after the end")
	}
	if _, snapshots, err := play(file.Bytes()); len(snapshots) != 1 || err != nil {
		t.Errorf("the demo has %d snapshots, and then %v", len(snapshots), err)
	}
}

func TestFailuresOfTheFilePassThrough(t *testing.T) {
	broken := errors.New("the disk is broken")
	r, w := io.Pipe()
	r.CloseWithError(broken)
	writer, err := NewWriter(w, sampleGamestate())
	if err == nil {
		err = writer.Close()
	}
	if !errors.Is(err, broken) {
		t.Errorf("writing: %v", err)
	}
}

func TestSteadyRecordingAndPlayingDoNotAllocate(t *testing.T) {
	var ticks []int64
	for tick := range int64(2000) {
		ticks = append(ticks, 2*tick+2)
	}
	r, err := NewReader(sampleDemo(t, ticks...))
	must(t, err)
	w, err := NewWriter(io.Discard, sampleGamestate())
	must(t, err)
	copyOne := func() {
		update, err := r.Next()
		must(t, err)
		if update.Kind == protocol.UpdateSnapshot {
			must(t, w.Snapshot(update.Snapshot))
		}
	}
	for range 200 {
		copyOne()
	}
	if allocs := testing.AllocsPerRun(1000, copyOne); allocs != 0 {
		t.Errorf("a snapshot allocates %v times", allocs)
	}
}

func FuzzReader(f *testing.F) {
	f.Add(sampleDemo(f, 1, 2, 3))
	f.Add(otherRelease())
	f.Fuzz(func(t *testing.T, file []byte) {
		_, snapshots, err := play(file)
		if !slices.ContainsFunc([]error{nil, ErrNotDemo, ErrNewer, ErrCut, ErrDamaged}, func(known error) bool { return errors.Is(err, known) }) {
			t.Errorf("an error of no known kind: %v", err)
		}
		for i := 1; i < len(snapshots); i++ {
			must(t, checkLeap(snapshots[i-1].Tick, snapshots[i].Tick))
		}
	})
}
