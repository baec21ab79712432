package client

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// thing is an entity of a test's map.
type thing struct {
	keys    bsp.Entity
	brushes []assettest.Brush
}

func point(class string, pairs ...string) thing {
	return thing{keys: assettest.Entity(class, pairs...)}
}

func block(class string, mins, maxs vec, pairs ...string) thing {
	return thing{assettest.Entity(class, pairs...), []assettest.Brush{{Mins: mins, Maxs: maxs}}}
}

// onStage plays an xp map that is a hall with its floor at z = 0, over a network that takes a delay each way.
// Its brush models are *1, *2 and so on, in their order.
func onStage(t *testing.T, frameMS int, delay sharedgame.Time, playerAt string, things ...thing) *player {
	return onStageWith(t, assettest.Files{}, frameMS, delay, playerAt, things...)
}

// onStageWith is onStage with more files.
func onStageWith(t *testing.T, files assettest.Files, frameMS int, delay sharedgame.Time, playerAt string, things ...thing) *player {
	entities := []bsp.Entity{assettest.Entity("worldspawn", "dialect", "xp"), assettest.Entity("info_player_start", "origin", playerAt)}
	var models [][]assettest.Brush
	for _, thing := range things {
		keys := append(bsp.Entity{}, thing.keys...)
		if thing.brushes != nil {
			models = append(models, thing.brushes)
			keys = append(keys, bsp.Pair{Key: "model", Value: fmt.Sprint("*", len(models))})
		}
		entities = append(entities, keys)
	}
	m := assettest.BoxMap(entities, assettest.Room(vec{-1024, -1024, 0}, vec{1024, 1024, 1024}), models...)
	files["maps/stage.bsp"] = assettest.Encode(t, m)
	p := start(t, files.Folder(t))
	p.host.faults.Delay = delay
	p.do(fmt.Sprintf("fixedtime %d; map stage; wait %d", frameMS, 1500/frameMS))
	return p
}

// look returns the frame that the renderer would be given.
func (p *player) look() *scene.Frame {
	frame := &scene.Frame{Size: image.Pt(640, 360)}
	p.session.level().game.LoadLooks(true)
	p.drawWorld(frame)
	return frame
}

// film runs a script beside some seconds of play, and shows see each frame.
func (p *player) film(script string, seconds float64, see func(*scene.Frame)) {
	p.script.Append(script)
	for range int(seconds * 1000 / float64(p.settings.fixedTime.Get())) {
		if p.frames(1); !p.inWorld() {
			return
		}
		see(p.look())
	}
}

func (p *player) misses() int { return p.report().Prediction.Misses }

func yawOf(axes mgl32.Mat3) float32 {
	return mgl32.RadToDeg(float32(math.Atan2(float64(axes[1]), float64(axes[0]))))
}

// within returns a point in the terms of an instance.
func within(instance *scene.Instance, point vec) vec {
	return instance.Axes.Transpose().Mul3x1(point.Sub(instance.Origin))
}

// gauge measures a point over the frames of a film.
type gauge struct {
	first, last vec
	frames      int
	drift       float32 // its greatest distance from where it began
	stride      float32 // and from one frame to the next
}

func (g *gauge) add(v vec) {
	if g.frames++; g.frames == 1 {
		g.first, g.last = v, v
	}
	g.drift, g.stride, g.last = max(g.drift, v.Sub(g.first).Len()), max(g.stride, v.Sub(g.last).Len()), v
}

// eachLink runs a test at frame rates from 500 down to 30 a second, with round trips of 0, 150 and 300 ms.
func eachLink(t *testing.T, test func(t *testing.T, frameMS int, delay sharedgame.Time)) {
	for _, link := range [][2]int{{7, 0}, {2, 75}, {7, 75}, {16, 75}, {33, 75}, {16, 150}} {
		t.Run(fmt.Sprintf("%dms_frames_%dms_trip", link[0], 2*link[1]), func(t *testing.T) { test(t, link[0], sharedgame.Time(link[1])) })
	}
}
