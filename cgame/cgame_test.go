package cgame

import (
	"io"
	"log"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/assettest"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

type (
	vec   = mgl32.Vec3
	state = sharedgame.EntityState
)

const ms = time.Millisecond

// newGame has its floor at z = 0, and a step of 16 from x = 200 on.
func newGame(t testing.TB, models []string, folders ...string) *Game {
	brushes := append(assettest.Room(vec{-1024, -512, 0}, vec{1024, 512, 256}), assettest.Brush{Mins: vec{200, -512, 0}, Maxs: vec{1024, 512, 16}})
	stream := protocol.NewStream()
	stream.Gamestate.Player = 1
	for i, name := range models {
		stream.Gamestate.Configstrings.Set(protocol.ConfigModel(sharedgame.ModelIndex(i+1)), name)
	}
	level := &assets.Level{Name: "test", Map: assettest.BoxMap(nil, brushes)}
	return New(level, stream, assettest.Files{}.Library(t, folders...), log.New(io.Discard, "", 0))
}

func (g *Game) snapshot(tick int64, entities ...state) *protocol.Snapshot {
	s := g.stream.Snapshots.Next(tick)
	s.Entities = entities
	return s
}

func (g *Game) frameAt(at time.Duration) *scene.Frame {
	frame := new(scene.Frame)
	g.LoadLooks(true)
	g.Draw(frame, View{}, 90, at)
	return frame
}

func near(a, b vec) bool { return a.Sub(b).Len() < 0.01 }

func TestEntitiesGlideBetweenSnapshots(t *testing.T) {
	g := newGame(t, []string{"m"})
	g.snapshot(4, state{Number: 5, Model: 1, Origin: vec{0, 0, 0}, Angles: vec{0, 170, 0}})
	g.snapshot(5, state{Number: 5, Model: 1, Origin: vec{10, 0, 0}, Angles: vec{0, -170, 0}})
	g.snapshot(8, state{Number: 5, Model: 1, Origin: vec{40, 0, 0}}) // two are lost
	g.snapshot(9, state{Number: 5, Model: 1, Origin: vec{900, 0, 0}, Teleports: 1})
	for at, x := range map[time.Duration]float32{0: 0, 100 * ms: 0, 110 * ms: 4, 125 * ms: 10, 175 * ms: 30, 210 * ms: 900, 999 * ms: 900} {
		if got := g.frameAt(at).Instances[0].Origin; !near(got, vec{x, 0, 0}) {
			t.Errorf("at %v it is at %v, want x = %v", at, got, x)
		}
	}
	if facing := g.frameAt(112500 * time.Microsecond).Instances[0].Axes.Col(0); !near(facing, vec{-1, 0, 0}) {
		t.Errorf("half way from 170° to -170° it faces %v", facing)
	}
	if g.frameAt(190 * ms).Instances[0].ID == g.frameAt(210 * ms).Instances[0].ID {
		t.Error("the renderer is not told of the teleport")
	}
}

func TestEachTypeOfEntityIsDrawnItsOwnWay(t *testing.T) {
	g := newGame(t, []string{"m"})
	pitched := vec{60, 0, 0}
	g.snapshot(1,
		state{Number: 1, Type: sharedgame.EntityPlayer, Model: 1},
		state{Number: 2, Type: sharedgame.EntityPlayer, Model: 1, Angles: pitched},
		state{Number: 3, Type: sharedgame.EntityGeneral, Model: 1, Angles: pitched},
		state{Number: 4, Type: sharedgame.EntityGeneral, Model: 2}, // its name has not come yet
		state{Number: 5, Type: sharedgame.EntityLight, Origin: vec{1, 2, 3}, Light: sharedgame.NewLight(200, vec{1, 0, 0})},
		state{Number: 6, Type: sharedgame.EntityLight})
	frame := g.frameAt(25 * ms)
	if len(frame.Instances) != 3 || frame.Instances[2].Role != scene.OwnBody || !near(frame.Instances[0].Axes.Col(0), vec{1, 0, 0}) || !near(frame.Instances[1].Axes.Col(0), vec{0.5, 0, -0.866}) {
		t.Errorf("got %+v, want another player upright, a model that looks down, and the own body", frame.Instances)
	}
	if len(frame.Lights) != 1 || frame.Lights[0].Position != (vec{1, 2, 3}) || frame.Lights[0].Intensity[1] != 0 {
		t.Errorf("got %+v, want one red light", frame.Lights)
	}
}

func TestModelsArePosedAtTheDrawnTime(t *testing.T) {
	g := newGame(t, []string{"models/faerie/faerie.md2", "models/guy/guy.iqm"}, assettest.Corpus(t, "assimp"), assettest.Corpus(t, "raylib"))
	run := sharedgame.Layers{{Clip: 1, Weight: 255, Start: 1000}}
	for tick, frame := range []uint16{7, 9} {
		g.snapshot(int64(70+tick), state{Number: 2, Model: 1, Frame: frame}, state{Number: 3, Model: 1, Layers: run},
			state{Number: 4, Model: 2}, state{Number: 5, Model: 2, Frame: 75})
	}
	frame := g.frameAt(1760 * ms)
	// The run is frames 40 to 45, at ten a second.
	for i, want := range []scene.Instance{{From: 7, To: 9, Blend: 0.4}, {From: 41, To: 42, Blend: 0.6}} {
		if got := frame.Instances[i]; got.From != want.From || got.To != want.To || math.Abs(float64(got.Blend-want.Blend)) > 0.001 {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	const joints = 14
	if frame.Instances[3].FirstBone != joints || len(frame.Bones) != 2*joints || slices.Equal(frame.Bones[:joints], frame.Bones[joints:]) {
		t.Errorf("two skeletons in different poses give %d bones, the second's from %d", len(frame.Bones), frame.Instances[3].FirstBone)
	}
	if allocations := testing.AllocsPerRun(10, func() { frame.Reset(); g.Draw(frame, View{}, 90, 1760*ms) }); allocations != 0 {
		t.Errorf("drawing allocates %v times", allocations)
	}
}

func TestARecordedViewClimbsAStepInATenthOfASecond(t *testing.T) {
	g := newGame(t, nil)
	for tick := int64(1); tick <= 12; tick++ {
		g.snapshot(tick).Player.Move = sharedgame.MoveState{Flags: sharedgame.MoveOnGround, Origin: vec{float32(tick), 0, 24 + 16*float32(min(tick/6, 1))}}
	}
	for at, want := range map[time.Duration]vec{110 * ms: {4.4, 0, 46}, 175 * ms: {7, 0, 54}, 225 * ms: {9, 0, 62}} {
		if got := g.RecordedView(at).Eye; !near(got, want) {
			t.Errorf("at %v the eye is at %v, want %v", at, got, want)
		}
	}
}
