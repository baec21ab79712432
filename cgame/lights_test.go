package cgame

import (
	"io"
	"log"
	"testing"
	"time"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

func TestStylesAndTexturesStepWithTheLevelsTime(t *testing.T) {
	g := newGame(t, nil)
	g.stream.Gamestate.Configstrings.Set(protocol.ConfigLightStyle(40), "agmz")
	g.snapshot(1)
	for at, want := range map[time.Duration][2]float32{99 * ms: {0, 0}, 100 * ms: {0.5, 0}, 250 * ms: {1, 0}, 750 * ms: {2, 1}, 1200 * ms: {0, 2}} {
		f := g.frameAt(at)
		if f.Styles[40] != want[0] || f.Styles[0] != 1 || f.Styles[41] != 1 || f.TextureFrame != int(want[1]) || f.Time != at.Seconds() {
			t.Errorf("at %v the style is %v and the texture frame %d, want %v", at, f.Styles[40], f.TextureFrame, want)
		}
	}
}

func TestTheLanternBurnsUntilALightHas(t *testing.T) {
	g := newGame(t, nil)
	g.stream.Gamestate.Configstrings.Set(protocol.ConfigLightStyle(32), "ama")
	g.snapshot(1, state{Number: 7, Type: sharedgame.EntityLight, Angles: vec{90, 0, 0},
		Light: sharedgame.Light{Color: vec{1, 1, 1}, Strength: 100, Style: 32, Inner: 10, Outer: 20}})
	dark := g.frameAt(0).Lights
	if len(dark) != 2 || dark[1].Style != 0 {
		t.Fatalf("got %+v, want the dark spot and a lantern", dark)
	}
	if spot := dark[0]; !near(spot.Direction, vec{0, 0, -1}) || spot.Inner != 10 || spot.Outer != 20 || spot.Style != 32 {
		t.Errorf("the spot is %+v", spot)
	}
	for _, at := range []time.Duration{100 * ms, 200 * ms} {
		if lights := g.frameAt(at).Lights; len(lights) != 1 || lights[0] != dark[0] {
			t.Errorf("at %v the lights are %+v", at, lights)
		}
	}
}

func TestTheEyeCanBeInTheLiquidOfABrushModel(t *testing.T) {
	pool := []assettest.Brush{{Maxs: vec{64, 16, 64}, Contents: bsp.ContentsWater}}
	stream := protocol.NewStream()
	stream.Gamestate.Configstrings.Set(protocol.ConfigModel(1), "*1")
	g := New(&assets.Level{Map: assettest.BoxMap(nil, pool, pool)}, stream, assettest.Files{}.Library(t), log.New(io.Discard, "", 0))
	g.snapshot(1, state{Number: 2, Model: 1, Origin: vec{500, 0, 0}, Angles: vec{0, 90, 0}, Frame: 3})
	g.LoadLooks(true)
	frame := new(scene.Frame)
	for eye, want := range map[vec]bool{{40, 8, 8}: true, {492, 40, 8}: true, {540, 8, 8}: false} {
		draw := func() { frame.Reset(); g.Draw(frame, View{Eye: eye}, 90, 0) }
		if allocations := testing.AllocsPerRun(2, draw); (frame.Camera.Within.Haze > 0) != want || allocations > 0 {
			t.Errorf("at %v it is within %+v, after %v allocations", eye, frame.Camera.Within, allocations)
		}
	}
	if got := frame.Instances[0]; got.TextureFrame != 3 || got.To != 0 {
		t.Errorf("the brush model is %+v, want its texture frame 3", got)
	}
}
