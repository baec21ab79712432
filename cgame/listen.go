package cgame

import (
	"cmp"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/audio"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// Hearing says how the world is listened to.
type Hearing struct {
	View View
	At   time.Duration // the server's time that is shown
	// Own is the player's movement, as up to date as it is known.
	Own *sharedgame.MoveState
	// Dry leaves out what being under water does.
	Dry bool
}

// Listen plays the player's own steps, and places every sound around a view, some time after the last call.
// A snapshot must have come, and SoundThrough have been called.
func (g *Game) Listen(h Hearing, elapsed time.Duration) {
	a := &g.sounds.acoustics
	a.game, a.ear, a.moment = g, h.View.Eye, g.momentAt(h.At, h.View.Lead)
	a.submerged = g.inLiquid(a.ear) && !h.Dry
	g.hearOwnEvents(h.Own, h.At)

	axes := sharedgame.Rotation(h.View.Angles)
	listener := audio.Listener{Origin: a.ear, Forward: axes.Col(0), Left: axes.Col(1), Submerged: a.submerged}
	if !h.View.Outside { // a camera hears the player as it hears anybody else
		listener.Self = audio.Source(g.stream.Gamestate.Player)
	}
	g.sounds.mixer.SetRoom(g.sounds.bank.Room(a.room()))
	g.sounds.mixer.Update(listener, a, g.loopsInReach(), elapsed)
}

func (g *Game) loopsInReach() []audio.Cue {
	s := &g.sounds
	s.loops = s.loops[:0]
	shown := s.acoustics.moment.to
	for i := range shown.Entities {
		e := &shown.Entities[i]
		name := g.loopOf(e, &shown.Player)
		if name == "" {
			continue
		}
		cue := audio.Cue{
			Source: g.sourceOf(e), Origin: s.acoustics.heardFrom(e),
			Volume: cmp.Or(e.LoopVolume, 1), Attenuation: max(cmp.Or(e.LoopAttenuation, sharedgame.AttenuationStatic), 0),
		}
		if cue.Origin.Sub(s.acoustics.ear).Len() < audio.Reach(cue.Attenuation) {
			cue.Sound = s.bank.Sound(name, g.ModelName(e.Model))
			s.loops = append(s.loops, cue)
		}
	}
	return s.loops
}

// loopOf returns the sound that an entity makes all the time, or "".
func (g *Game) loopOf(e *sharedgame.EntityState, own *sharedgame.PlayerState) string {
	switch {
	case e.Loop != 0:
		return g.soundName(e.Loop)
	case e.Type == sharedgame.EntityBeam:
		return "world/laser.wav"
	case e.Number == g.stream.Gamestate.Player && own.Health > 0:
		return dischargeOf(own.Arms.Held).hum
	}
	return ""
}

// acoustics is the world as the mixer asks about it.
type acoustics struct {
	game      *Game
	ear       mgl32.Vec3
	moment    moment
	submerged bool
}

func (a *acoustics) room() audio.RoomID {
	if a.submerged {
		return audio.RoomUnderwater
	}
	zone, _ := a.game.soundZoneAt(a.ear)
	return audio.RoomID(zone.Reverb)
}

// Locate finds an entity where it is drawn.
func (a *acoustics) Locate(source audio.Source) (origin, velocity mgl32.Vec3, found bool) {
	e := a.moment.to.Entity(sharedgame.EntityNumber(source))
	if e == nil || a.game.sourceOf(e) != source {
		return origin, velocity, false
	}
	return a.heardFrom(e), a.game.velocityOf(e, a.moment.to), true
}

// heardFrom returns an entity's origin; of a beam or a brush model, the point nearest to the ear.
func (a *acoustics) heardFrom(e *sharedgame.EntityState) mgl32.Vec3 {
	place := a.game.placeOf(a.moment.earlier(e), e, &a.moment)
	if way := e.Beam.End.Sub(place.Origin); e.Type == sharedgame.EntityBeam && way.LenSqr() > 0 {
		return place.Origin.Add(way.Mul(mgl32.Clamp(a.ear.Sub(place.Origin).Dot(way)/way.LenSqr(), 0, 1)))
	}
	model, isBrush := sharedgame.BrushModel(a.game.ModelName(e.Model))
	if !isBrush || model >= len(a.game.Level.Map.Models) {
		return place.Origin
	}
	bounds, nearest := a.game.Collision.Bounds(collide.Body{Model: model, Origin: place.Origin, Angles: place.Angles}), a.ear
	for i := range nearest {
		nearest[i] = mgl32.Clamp(nearest[i], bounds.Mins[i], bounds.Maxs[i])
	}
	return nearest
}

const (
	// A sound is not covered by what it is sunk in by up to sunk units: the floor under feet, or the wall of a speaker.
	sunk = 12
	// A way round something passes it at detour units.
	detour = 80
	// How far a sound is covered that has to go round something, or through the surface of water.
	coverRound, coverSurface = 0.45, 0.8
)

// Cover tries the straight way, and then ways round to each side and over the top.
func (a *acoustics) Cover(origin mgl32.Vec3, source audio.Source) (cover float32) {
	way := a.ear.Sub(origin)
	if way.Len() <= sunk {
		return 0
	}
	if a.game.inLiquid(origin.Add(mgl32.Vec3{0, 0, sunk})) && !a.submerged {
		cover = coverSurface
	}
	walls, start := a.game.walls(), origin.Add(way.Mul(sunk/way.Len()))
	walls.Ignore = sharedgame.EntityNumber(source)
	open := func(from, to mgl32.Vec3) bool {
		return walls.Trace(from, to, sharedgame.Box{}, sharedgame.MaskSolid).Fraction == 1
	}
	if open(start, a.ear) {
		return cover
	}
	blocked := walls.Trace(a.ear, start, sharedgame.Box{}, sharedgame.MaskSolid).End
	side := mgl32.Vec3{detour, 0, 0}
	if level := (mgl32.Vec3{-way[1], way[0], 0}); level.Len() > 1 {
		side = level.Mul(detour / level.Len())
	}
	for _, offset := range [...]mgl32.Vec3{side, side.Mul(-1), {0, 0, detour}} {
		// Both legs end at the corner, so that neither starts in a wall and slips out of it.
		if corner := blocked.Add(offset); open(a.ear, corner) && open(start, corner) {
			return max(cover, coverRound)
		}
	}
	return 1
}
