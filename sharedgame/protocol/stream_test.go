package protocol

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

func sampleGamestate() *Gamestate {
	g := &Gamestate{Level: 3, Player: 1, Baselines: []entity{
		{Number: 0},
		{Number: 300, Type: sharedgame.EntityLight, Light: sharedgame.Light{Color: mgl32.Vec3{1, 0.5, 0}, Strength: 300}},
	}}
	g.Configstrings.Set(ConfigMap, "intake")
	g.Configstrings.Set(ConfigModel(sharedgame.MaxModels-1), "models/pump.iqm")
	return g
}

func sampleSnapshots() (first, second *Snapshot) {
	return &Snapshot{Tick: 1, Entities: []entity{{Number: 1, Model: 4}, {Number: 300}}},
		&Snapshot{Tick: 2, Player: player{Health: -5}, Entities: []entity{{Number: 1, Origin: mgl32.Vec3{0.1, 2, 3}}, {Number: 9}}}
}

// sampleStream returns a stream that holds the first sample snapshot, and a message of each kind that it takes.
func sampleStream(t testing.TB) (*Stream, [][]byte) {
	g := sampleGamestate()
	first, second := sampleSnapshots()
	s := joined(t, g)
	read(t, s, AppendSnapshot(nil, g, nil, first), UpdateSnapshot)
	return s, [][]byte{
		AppendSnapshot(nil, g, first, second),
		AppendConfigstring(nil, ConfigMap, "coolant"),
		AppendReply(nil, Reply{ID: 77, Failed: true, Text: "no such class"}),
		AppendDisconnect(nil, "kicked"),
		AppendGamestate(nil, &Gamestate{Level: 4, Configstrings: g.Configstrings, Baselines: second.Entities}),
	}
}

func wantUntouched(t *testing.T, s *Stream) {
	t.Helper()
	got, want := &s.Gamestate, sampleGamestate()
	if got.Level != want.Level || got.Player != want.Player || !slices.Equal(got.Baselines, want.Baselines) ||
		!maps.Equal(got.Configstrings.texts, want.Configstrings.texts) {
		t.Fatalf("the gamestate is %+v, want %+v", got, want)
	}
	first, _ := sampleSnapshots()
	wantSnapshot(t, s.Snapshots.Newest(), first)
}

func TestEveryServerMessageArrives(t *testing.T) {
	s, messages := sampleStream(t)
	wantUntouched(t, s)
	_, second := sampleSnapshots()
	wantSnapshot(t, read(t, s, messages[0], UpdateSnapshot).Snapshot, second)
	if u := read(t, s, messages[1], UpdateConfigstring); u.Index != ConfigMap || s.Gamestate.Configstrings.Get(ConfigMap) != "coolant" {
		t.Errorf("configstring %d is %q", u.Index, s.Gamestate.Configstrings.Get(u.Index))
	}
	if u := read(t, s, messages[2], UpdateReply); u.Reply != (Reply{77, true, "no such class"}) {
		t.Errorf("the reply is %+v", u.Reply)
	}
	if u := read(t, s, messages[3], UpdateDisconnect); u.Reason != "kicked" {
		t.Errorf("the reason is %q", u.Reason)
	}
	read(t, s, messages[4], UpdateGamestate)
	if g := &s.Gamestate; g.Level != 4 || g.Configstrings.Get(ConfigMap) != "intake" {
		t.Errorf("the next gamestate is %+v", g)
	}
}

func TestCutAndOverlongMessagesChangeNothing(t *testing.T) {
	s, messages := sampleStream(t)
	bad := [][]byte{{0}, AppendMoves(nil, &Moves{})}
	for _, message := range messages {
		bad = append(bad, append(slices.Clone(message), 0))
		for size := range message {
			bad = append(bad, message[:size])
		}
	}
	for _, message := range bad {
		if _, err := s.Read(message); !errors.Is(err, errMalformed) {
			t.Errorf("%v gave %v", message, err)
		}
		wantUntouched(t, s)
	}
}

func TestAnotherVersionIsRefusedUnlessRecorded(t *testing.T) {
	message := AppendGamestate(nil, sampleGamestate())
	copy(message[1:], []byte{0xe8, 3, 0, 0})
	if _, err := NewStream().Read(message[:5]); !errors.Is(err, errVersion) || !strings.Contains(err.Error(), "server speaks version 1000") {
		t.Errorf("got %v", err)
	}
	recorded, err := NewRecordedStream(AppendSchema(nil))
	must(t, err)
	read(t, recorded, message, UpdateGamestate)
}

func TestLongTextIsCutBetweenCharacters(t *testing.T) {
	long, want := strings.Repeat("€", 400), strings.Repeat("€", 341) // 1,023 bytes
	var g Gamestate
	g.Configstrings.Set(ConfigTitle, long)
	s := joined(t, &g)
	read(t, s, AppendConfigstring(nil, ConfigSky, long), UpdateConfigstring)
	reason := read(t, s, AppendDisconnect(nil, long), UpdateDisconnect).Reason
	for i, got := range []string{s.Gamestate.Configstrings.Get(ConfigTitle), s.Gamestate.Configstrings.Get(ConfigSky), reason} {
		if got != want {
			t.Errorf("text %d has %d bytes, want %d", i, len(got), len(want))
		}
	}
}

func TestModelsHaveTheSecondBlockOfConfigstrings(t *testing.T) {
	for index, want := range map[ConfigIndex]bool{ConfigSky: false, 8191: false, 8192: true, 16383: true, 16384: false} {
		if model, ok := index.Model(); ok != want || ok && ConfigModel(model) != index {
			t.Errorf("configstring %d gives model %d, %v", index, model, ok)
		}
	}
}

func FuzzStream(f *testing.F) {
	_, messages := sampleStream(f)
	for _, message := range messages {
		f.Add(message)
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		s, _ := sampleStream(t)
		update, err := s.Read(message)
		if err != nil || update.Kind == UpdateNone {
			wantUntouched(t, s)
			return
		}
		// Whatever is accepted can be sent on, as a demo does.
		again := joined(t, &s.Gamestate)
		newest := s.Snapshots.Newest()
		if newest != nil {
			wantSnapshot(t, read(t, again, AppendSnapshot(nil, &s.Gamestate, nil, newest), UpdateSnapshot).Snapshot, newest)
		}
	})
}
