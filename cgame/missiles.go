package cgame

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/pmove"
	"glint/sharedgame/weapon"
)

const (
	// firstMissileID is for players' projectiles, which keep theirs when the server's takes the place of the predicted one.
	firstMissileID = 1 << 25
	// A player's projectile flies along the line of sight, and is drawn to come from the muzzle within convergence.
	convergence  = 250 * time.Millisecond
	maxForesight = 2 * time.Second
	tumble       = 540 // degrees a second
)

// flight is a projectile at a time.
type flight struct {
	sharedgame.Missile
	origin, velocity mgl32.Vec3
	angles           mgl32.Vec3 // as it was launched
	at               time.Duration
	effects          sharedgame.EntityEffects
}

// launchTick returns the start of the tick in which a projectile is launched. The server flies it through all of that.
func launchTick(launched sharedgame.Time) time.Duration {
	return ((launched - 1) / sharedgame.Tick * sharedgame.Tick).Duration()
}

// drawForeseenMissiles shows those of the player's that the moment's snapshot does not know of yet.
func (g *Game) drawForeseenMissiles(frame *scene.Frame, m *moment) {
	g.Prediction.eachLaunch(m.to.LastCommand, func(f flight) {
		f.Owner, f.effects = g.stream.Gamestate.Player, weapon.MissileOf(f.Kind).Effects
		g.drawFlight(frame, f, 0, g.pickModel(weapon.MissileOf(f.Kind).Model), m)
	})
}

func (g *Game) drawMissile(frame *scene.Frame, from, to *sharedgame.EntityState, m *moment) {
	f := flight{Missile: from.Missile, origin: from.Origin, velocity: from.Velocity, angles: from.Angles, at: m.from.Time().Duration(), effects: to.Effects}
	if from == to {
		f.at = m.to.Time().Duration()
	}
	f.origin = from.OriginAt(f.at)
	if from.Velocity == (mgl32.Vec3{}) {
		f.origin = g.placeOf(from, to, m).Origin
	}
	g.drawFlight(frame, f, sceneID(to), g.ModelName(to.Model), m)
}

func (g *Game) drawFlight(frame *scene.Frame, f flight, id uint32, model string, m *moment) {
	if !g.placeFlight(&f, m) {
		return
	}
	if f.isPlayers(m) {
		id = firstMissileID | uint32(f.Owner)<<8 | uint32(f.Serial)
	}
	place := sharedgame.Pose{Origin: f.origin, Angles: f.angles}
	if model != "" {
		var still sharedgame.EntityState
		g.drawModel(frame, id, model, place, &still, &still, m).Role = scene.Shadowless
	}
	g.effects.painter.Aura(f.effects, place, sharedgame.Box{}, uint64(id))
}

func (f *flight) isPlayers(m *moment) bool {
	owner := m.to.Entity(f.Owner)
	return owner != nil && owner.Type == sharedgame.EntityPlayer
}

// placeFlight takes a projectile to where it is at the player's own time, so that what is seen is what must be dodged.
// It gets there gradually, so as to be seen leaving its muzzle. It reports false for one that is not to be seen.
func (g *Game) placeFlight(f *flight, m *moment) bool {
	launched := f.Launched.Duration()
	age, shown := m.at-launched, m.at
	switch {
	case f.Owner == g.stream.Gamestate.Player:
		age = max(age+m.lead, 0)
		shown = launched + age - time.Duration(float32(launched-launchTick(f.Launched))*fadeOut(age, convergence))
	case age < 0:
		return false
	default:
		shown += min(age/2, m.lead)
	}
	if !g.fly(f, shown) {
		return false
	}
	if f.isPlayers(m) {
		left := fadeOut(age, convergence)
		f.origin = f.origin.Add(sharedgame.Rotation(f.angles).Mul3x1(muzzleFor(f.Kind)).Mul(left * left))
	}
	if weapon.MissileOf(f.Kind).Lobbed {
		if f.angles[sharedgame.Pitch] = 0; f.velocity != (mgl32.Vec3{}) {
			f.angles[sharedgame.Pitch] = tumble * float32(age.Seconds())
		}
		f.origin[2] += 2 // it collides as a point
	} else {
		f.angles = sharedgame.AnglesOf(f.velocity)
	}
	return true
}

func muzzleFor(kind sharedgame.MissileKind) mgl32.Vec3 {
	if weapon.MissileOf(kind).Lobbed { // it starts below the eye as it is
		return mgl32.Vec3{usualMuzzle[0], usualMuzzle[1], 0}
	}
	if kind == sharedgame.MissileBFG { // it is as wide as the view, from nearer
		return usualMuzzle.Mul(2)
	}
	return usualMuzzle
}

// fly takes a projectile on to a time, as the server's physics will. It reports false if that ends it.
func (g *Game) fly(f *flight, until time.Duration) bool {
	const minFloorZ, restSpeed, rebound, maxBumps = 0.7, 60, 1.5, 4
	if until < f.at {
		f.origin = f.origin.Sub(f.velocity.Mul(float32((f.at - until).Seconds())))
		return true
	}
	lobbed, step := weapon.MissileOf(f.Kind).Lobbed, maxForesight
	if lobbed {
		step = sharedgame.Tick.Duration()
	}
	for until = min(until, f.at+maxForesight); f.at < until && f.velocity != (mgl32.Vec3{}); f.at += step {
		seconds := float32(min(step, until-f.at).Seconds())
		gain := float32(f.Gravity) * seconds
		way := f.velocity.Sub(mgl32.Vec3{0, 0, gain / 2}).Mul(seconds)
		f.velocity[2] -= gain
		for range maxBumps {
			hit := g.traceFlight(f, way)
			if f.origin = hit.End; hit.Fraction == 1 {
				break
			}
			if !lobbed || hit.Contents&(bsp.ContentsMonster|bsp.ContentsPlayer) != 0 {
				return false
			}
			way = way.Mul(1 - hit.Fraction)
			way = way.Sub(hit.Normal.Mul(min(way.Dot(hit.Normal), 0) * rebound))
			f.velocity = f.velocity.Sub(hit.Normal.Mul(min(f.velocity.Dot(hit.Normal), 0) * rebound))
			if hit.AllSolid || hit.Normal[2] > minFloorZ && f.velocity[2] < restSpeed {
				f.velocity = mgl32.Vec3{}
				break
			}
		}
	}
	return true
}

func (g *Game) traceFlight(f *flight, way mgl32.Vec3) collide.Hit {
	end, p := f.origin.Add(way), &g.Prediction
	obstacles := p.world.along(f.origin, end, f.Owner)
	if self := g.stream.Gamestate.Player; p.started && f.Owner != self {
		obstacles.Bodies = append(obstacles.Bodies, collide.Body{Entity: self, Origin: p.state.Origin, Box: pmove.Hull(p.State()), Contents: bsp.ContentsPlayer})
	}
	return obstacles.Trace(f.origin, end, sharedgame.Box{}, sharedgame.MaskShot|bsp.ContentsProjectileClip)
}
