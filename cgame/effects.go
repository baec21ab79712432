package cgame

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame/internal/fx"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/protocol"
)

// effectsKept is how long before the newest snapshot a frame can show all effects.
const effectsKept = 500 * time.Millisecond

// effects joins the game to its fx.System, for which it is the stage and the movers.
type effects struct {
	game    *Game
	system  *fx.System
	kit     *fx.Kit
	taken   int64 // the tick of the last snapshot
	painter fx.Painter
	shown   moment         // of the last frame
	nothing scene.Instance // stands for the instance that a sprite lacks
}

// What a seed is for, above the number of its entity or effect.
const (
	seedEffect = iota << 32
	seedEvent
	seedTrail
	seedDeed
)

func (e *effects) Walls() *collide.Scene { return e.game.walls() }

func (e *effects) IsMetal(texInfo int32) bool { return e.game.materialOf(texInfo) == metal }

func (e *effects) AnchorOf(number sharedgame.EntityNumber) fx.Anchor {
	if s := e.game.stream.Snapshots.Newest().Entity(number); s != nil && number != sharedgame.WorldEntity {
		return fx.Anchor{Entity: number, Model: s.Model, Pose: s.Pose()}
	}
	return fx.Anchor{}
}

func (e *effects) Locate(anchor *fx.Anchor) (sharedgame.Pose, bool) {
	to := e.shown.to.Entity(anchor.Entity)
	if to == nil || to.Model != anchor.Model {
		return sharedgame.Pose{}, false
	}
	return e.game.placeOf(e.shown.earlier(to), to, &e.shown), true
}

func (e *effects) Play(name string, origin mgl32.Vec3, at time.Duration) {
	cue := e.game.cueAt(origin, name, "")
	cue.Attenuation, cue.Detune, cue.Delay = sharedgame.AttenuationStatic, 3*detune, max(at-e.shown.at, 0)
	e.game.play(cue)
}

// takeEffects begins all that a snapshot tells of. That has happened in the tick before it, and shows from that tick's start,
// when whatever has burst is last drawn.
func (g *Game) takeEffects(s *protocol.Snapshot) {
	system, before := g.effects.system, g.stream.Snapshots.Get(g.effects.taken)
	now := s.Time().Duration()
	start := now - spanOf(s)
	system.Tick(now - effectsKept)
	for i := range s.Effects {
		system.At(start, seedEffect|uint64(i)).Show(&s.Effects[i])
	}
	g.effects.taken = s.Tick
	if before == nil || before.Tick >= s.Tick {
		return
	}
	for i := range s.Entities {
		e := &s.Entities[i]
		if e.Event.Kind == sharedgame.EventNone && e.Effects == 0 {
			continue
		}
		was := before.Entity(e.Number)
		if e.Event.Kind != sharedgame.EventNone && (was == nil || was.EventCount != e.EventCount || was.Event.Kind == sharedgame.EventNone) {
			system.At(start, seedEvent|uint64(e.Number)).Event(e)
		}
		switch isNew := was == nil || was.Teleports != e.Teleports; {
		case !fx.Trails(e.Effects):
		case e.Type == sharedgame.EntityMissile:
			g.trailMissile(e, s, isNew)
		case !isNew && e.Carrier == 0:
			then := before.Time().Duration()
			system.At(then, seedTrail|uint64(e.Number)).Trail(e.Effects, was.Origin, e.Origin, now-then)
		}
	}
}

// trailMissile lays a trail along the way that a projectile will be drawn to take until the next snapshot.
// That of a new one reaches back to its muzzle.
func (g *Game) trailMissile(e *sharedgame.EntityState, s *protocol.Snapshot, isNew bool) {
	const young = 500 * time.Millisecond
	tick, now := sharedgame.Tick.Duration(), s.Time().Duration()
	m := moment{at: now, lead: g.effects.shown.lead, from: s, to: s}
	if launched := e.Missile.Launched.Duration(); isNew && now-launched < young && launched <= now {
		m.at = launched - min(m.lead, young)
	}
	place := func() (mgl32.Vec3, bool) {
		f := flight{Missile: e.Missile, origin: e.OriginAt(now), velocity: e.Velocity, angles: e.Angles, at: now}
		flies := g.placeFlight(&f, &m)
		return f.origin, flies
	}
	for from, flew := place(); m.at < now+tick; {
		start := m.at
		m.at = min(m.at+tick, now+tick)
		to, flies := place()
		if flew {
			g.effects.system.At(start, seedTrail|uint64(e.Number)).Trail(e.Effects, from, to, m.at-start)
		}
		from, flew = to, flies
	}
}

// beginEffects readies the painter for a frame that has its camera.
func (g *Game) beginEffects(frame *scene.Frame, m *moment) {
	e := &g.effects
	e.shown, e.painter = *m, fx.NewPainter(frame, e.kit, e, m.at)
	e.painter.YellowTeam, e.system.YellowTeam = g.YellowTeam, g.YellowTeam
}

// drawEffects adds what entities keep about them, and all that has been let loose.
func (g *Game) drawEffects(frame *scene.Frame, view View, m *moment) {
	const eyeAbove = 22
	p := &g.effects.painter
	for i := range m.to.Entities {
		to := &m.to.Entities[i]
		if to.Effects == 0 && to.Render == 0 || to.Type == sharedgame.EntityMissile {
			continue
		}
		place, box, effects := g.placeOf(m.earlier(to), to, m), to.Box, to.Effects
		if to.Number == g.stream.Gamestate.Player && !view.Outside {
			place, box = sharedgame.Pose{Origin: view.Eye.Sub(mgl32.Vec3{0, 0, eyeAbove}), Angles: view.Angles}, sharedgame.Box{}
			effects &^= sharedgame.EffectsPowerScreen
		}
		if to.Type == sharedgame.EntityLight { // it has a cone of its own
			effects &^= sharedgame.EffectsSpotlight
		}
		p.Aura(effects, place, box, uint64(sceneID(to)))
		if to.Render&sharedgame.RenderFlare != 0 {
			g.drawFlare(frame, place.Origin, to)
		}
	}
	g.effects.system.Draw(p)
}

// drawFlare dims a flare by the share of its lamp that walls hide. That of a light has its colour and its style.
func (g *Game) drawFlare(frame *scene.Frame, lamp mgl32.Vec3, e *sharedgame.EntityState) {
	const radius = 4
	color, camera := mgl32.Vec3{1, 0.85, 0.6}, &frame.Camera
	if e.Type == sharedgame.EntityLight {
		color = e.Light.Color.Mul(frame.Styles[int(e.Light.Style)%len(frame.Styles)] * min(e.Light.Strength, 1))
	}
	probes, seen := [...]mgl32.Vec3{{-1, 0, 0}, {-1, 1, 0}, {-1, -1, 0}, {-1, 0, 1}, {-1, 0, -1}}, float32(0)
	for _, probe := range probes {
		if g.walls().Trace(camera.Eye, lamp.Add(camera.Axes.Mul3x1(probe.Mul(radius))), sharedgame.Box{}, sharedgame.MaskOpaque).Fraction == 1 {
			seen++
		}
	}
	g.effects.painter.Flare(lamp, color, seen/float32(len(probes)))
}
