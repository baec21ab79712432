// Package movers holds the brush models that move: doors, buttons, lifts and trains.
package movers

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

// Position is where a mover is between its two ends. Scripts know the values.
type Position uint8

// The positions. The top is open, pressed or raised.
const (
	AtTop Position = iota
	AtBottom
	GoingUp
	GoingDown
)

func (p Position) String() string { return [...]string{"top", "bottom", "going up", "going down"}[p&3] }

// Mover is what the classes of this family embed.
type Mover struct {
	game.Entity
	Speed  float32 `key:"speed" help:"in units a second, or in degrees if it turns"`
	Accel  float32 `key:"accel" help:"the speed that it gains in 0.1 s; without it, or equal to speed, it starts at once"`
	Decel  float32 `key:"decel" help:"the same for stopping"`
	Damage int     `key:"dmg" help:"to what blocks it"`

	Position    Position
	Bottom, Top sharedgame.Pose
	Voice       Voice
	NextHurt    sharedgame.Time
	NextRefusal sharedgame.Time
}

const (
	lockedSound = "doors/door_locked.wav"

	forEver        = -sharedgame.Second // as a wait
	slowHurtPeriod = 500 * sharedgame.Millisecond
	messagePeriod  = 5 * sharedgame.Second
	hurtPeriod     = 100 * sharedgame.Millisecond
	// refusalPeriod keeps a held key from rattling a lock each tick.
	refusalPeriod = 500 * sharedgame.Millisecond
)

// Voice is the sounds of a mover. Each may be "".
type Voice struct{ Start, Loop, End string }

// Positioned is any class that embeds a Mover.
type Positioned interface {
	game.Actor
	AsMover() *Mover
}

// AsMover returns m.
func (m *Mover) AsMover() *Mover { return m }

// setUp makes m a solid pusher that rests where it was drawn, with both its ends there.
func (m *Mover) setUp(w *game.World) error {
	m.MoveType, m.Position, m.Bottom, m.Top = game.MovePush, AtBottom, m.Pose(), m.Pose()
	w.Place(m, m.Bottom)
	return w.SetBrushes(m, sharedgame.SolidBrush)
}

func (m *Mover) atRest() bool { return m.Position == AtTop || m.Position == AtBottom }

// raised reports whether it is at the top or on its way there.
func (m *Mover) raised() bool { return m.Position == AtTop || m.Position == GoingUp }

func (m *Mover) pace() sharedgame.Pace {
	perSecond := func(change float32) float32 {
		if change == m.Speed {
			return 0
		}
		return 10 * change
	}
	return sharedgame.Pace{Speed: m.Speed, Accel: perSecond(m.Accel), Decel: perSecond(m.Decel)}
}

// glides returns the way from where it is to one of its ends.
func (m *Mover) glides(w *game.World, up bool) (travel, turn sharedgame.Trajectory) {
	from, to := w.OwnPose(m), m.Bottom
	if up {
		to = m.Top
	}
	return sharedgame.Glide(from.Origin, to.Origin, w.Time(), m.pace()), sharedgame.Glide(from.Angles, to.Angles, w.Time(), m.pace())
}

// timeTo returns how long it needs to one of its ends.
func (m *Mover) timeTo(w *game.World, up bool) sharedgame.Time {
	travel, turn := m.glides(w, up)
	return sharedgame.Time(max(travel.Length, turn.Length))
}

// depart sends it to one of its ends, over at least a time. The class's Arrived must call settle.
func (m *Mover) depart(w *game.World, up bool, atLeast sharedgame.Time) {
	length := max(m.timeTo(w, up), atLeast)
	travel, turn := m.glides(w, up)
	w.SetTravel(m, travel.Stretched(length))
	w.SetTurn(m, turn.Stretched(length))
	if m.Position = GoingDown; up {
		m.Position = GoingUp
	}
	m.startSound(w)
}

// settle ends a move that depart began.
func (m *Mover) settle(w *game.World) {
	if m.raised() {
		m.Position = AtTop
	} else {
		m.Position = AtBottom
	}
	m.stopSound(w)
}

func (m *Mover) startSound(w *game.World) {
	m.say(w, m.Voice.Start)
	if !m.Flags.Has(game.FlagTeamSlave) {
		m.State.Loop = w.SoundIndex(m.Voice.Loop)
	}
}

func (m *Mover) stopSound(w *game.World) {
	m.say(w, m.Voice.End)
	m.State.Loop = 0
}

// say plays a sound, unless the master of its team speaks for it.
func (m *Mover) say(w *game.World, sound string) {
	if !m.Flags.Has(game.FlagTeamSlave) {
		w.Play(m, sharedgame.Sound{
			Index: w.SoundIndex(sound), Channel: sharedgame.ChannelVoice | sharedgame.ChannelEverywhere,
			Volume: 1, Attenuation: sharedgame.AttenuationStatic,
		})
	}
}

// hurt deals its damage, at most once in a period.
func (m *Mover) hurt(w *game.World, victim *game.Entity, period sharedgame.Time) {
	if w.Time() >= m.NextHurt && victim.TakeDamage != game.DamageNo {
		m.NextHurt = w.Time() + period
		w.Damage(victim, game.Hurt(m, m.Damage, game.MeansCrush))
	}
}

// crush destroys a blocker that is neither player nor monster, and reports whether it was one.
// The others it hurts.
func (m *Mover) crush(w *game.World, blocker *game.Entity, period sharedgame.Time) (destroyed bool) {
	if blocker.IsCreature() {
		m.hurt(w, blocker, period)
		return false
	}
	if w.Damage(blocker, game.Hurt(m, game.Lethal, game.MeansCrush)); w.Exists(blocker) {
		w.Effect(sharedgame.Effect{Kind: sharedgame.EffectExplosion, Origin: blocker.Bounds.Centre()})
		w.Remove(blocker)
	}
	return true
}

// clearsLitter destroys a corpse or an item, which would otherwise jam even a harmless mover for good, and reports whether it was one.
func (m *Mover) clearsLitter(w *game.World, blocker *game.Entity) bool {
	litter := blocker.Flags.Has(game.FlagDeadMonster) && !blocker.IsPlayer() || blocker.State.Type == sharedgame.EntityItem
	return litter && m.crush(w, blocker, 0)
}

// Blocked is for the movers that only wait.
func (m *Mover) Blocked(w *game.World, by *game.Entity) { m.clearsLitter(w, by) }

// explain shows a player the message of a door that only a firing opens.
func (m *Mover) explain(w *game.World, toucher *game.Entity) {
	if m.Targetname != "" && m.Message != "" && toucher.IsPlayer() && w.Time() >= m.NextRefusal {
		m.NextRefusal = w.Time() + messagePeriod
		w.Tell(toucher, m.Message)
	}
}

// refuse lets a player or a monster hear that it is locked.
func (m *Mover) refuse(w *game.World, user *game.Entity) {
	if user.IsCreature() && w.Time() >= m.NextRefusal {
		m.NextRefusal = w.Time() + refusalPeriod
		w.Sound(m, sharedgame.ChannelVoice, lockedSound)
	}
}

// workLock reports whether a signal is one for a lock, and obeys it.
func workLock(locked *bool, signal game.Signal) bool {
	switch {
	case signal.Is("Lock"):
		*locked = true
	case signal.Is("Unlock"):
		*locked = false
	case signal.Is("LockToggle"):
		*locked = !*locked
	default:
		return false
	}
	return true
}

// glideTo sends it to an origin that is not one of its ends.
func (m *Mover) glideTo(w *game.World, origin mgl32.Vec3) {
	w.GlideTo(m, origin, m.pace())
	m.startSound(w)
}
