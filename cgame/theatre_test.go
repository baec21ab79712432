package cgame

import (
	"log"
	"strings"
	"testing"
	"time"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

type effect = sharedgame.Effect

// theatre is a game that takes a snapshot for each tick. Its floor is at z = 0, with a wall at x = 300,
// water 64 deep from y = 200 on, and the brush model *1, a slab from x = 100 to 116 and y = -100 to 0.
type theatre struct {
	*Game
	tick     int64
	entities []state
	frame    scene.Frame
	warnings strings.Builder
}

var slab = state{Number: 2, Type: sharedgame.EntityPusher, Model: 1, Solid: sharedgame.SolidBrush}

func newTheatre(t testing.TB, files assettest.Files, models ...string) *theatre {
	brushes := append(assettest.Room(vec{-512, -512, 0}, vec{300, 512, 256}), assettest.Brush{Mins: vec{-512, 200, 0}, Maxs: vec{300, 512, 64}, Contents: bsp.ContentsWater})
	level := &assets.Level{Name: "test", Map: assettest.BoxMap(nil, brushes, []assettest.Brush{{Mins: vec{100, -100, 0}, Maxs: vec{116, 0, 128}}})}
	stream := protocol.NewStream()
	stream.Gamestate.Player = 1
	for i, name := range append([]string{"*1"}, models...) {
		stream.Gamestate.Configstrings.Set(protocol.ConfigModel(sharedgame.ModelIndex(i+1)), name)
	}
	th := new(theatre)
	th.Game = New(level, stream, files.Library(t), log.New(&th.warnings, "", 0))
	th.hasShone = true
	th.LoadLooks(true)
	th.step()
	return th
}

func (th *theatre) step(effects ...effect) {
	th.tick++
	s := th.stream.Snapshots.Next(th.tick)
	s.Entities, s.Effects = append(s.Entities, th.entities...), append(s.Effects, effects...)
	th.Take(protocol.Update{Kind: protocol.UpdateSnapshot, Snapshot: s})
}

func (th *theatre) run(d time.Duration) *scene.Frame {
	for range d / sharedgame.Tick.Duration() {
		th.step()
	}
	return th.look(0)
}

// look draws a time before the newest snapshot.
func (th *theatre) look(ago time.Duration) *scene.Frame {
	th.frame.Reset()
	th.Draw(&th.frame, View{Eye: vec{-400, 0, 100}}, 90, time.Duration(th.tick)*sharedgame.Tick.Duration()-ago)
	return &th.frame
}

func particles(f *scene.Frame) (places []vec) {
	for _, s := range f.Sprites {
		places = append(places, s.Centre)
	}
	for _, b := range f.Beams {
		places = append(places, b.End)
	}
	return places
}

func everyEffect() (all []effect) {
	for kind := sharedgame.EffectGunshot; kind <= sharedgame.EffectShield; kind++ {
		e := effect{Kind: kind, Origin: vec{299.9, 0, 40}, Direction: vec{-1, 0, 0}, Count: 40, Deed: sharedgame.Deed{Act: sharedgame.ActFire}}
		switch kind {
		case sharedgame.EffectQuake:
			continue
		case sharedgame.EffectBubbles:
			e.Origin, e.Direction = vec{0, 300, 20}, vec{200, 0, 0}
		case sharedgame.EffectRail, sharedgame.EffectBFGLash:
			e.Direction = vec{-100, 0, 0}
		case sharedgame.EffectSplash:
			for e.Style = range uint8(sharedgame.SplashBlood) {
				all = append(all, e)
			}
			e.Style++
		default:
		}
		all = append(all, e)
	}
	return all
}
