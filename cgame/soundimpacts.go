package cgame

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

const (
	// Impacts of one kind in one tick are heard as one if they lie within oneImpact units: a shotgun has a dozen pellets.
	oneImpact = 160
	// A laser makes sparks with every tick, and they are heard every laserCrackle.
	laserCrackle = 450 * sharedgame.Millisecond
	// An explosion carries further than a shot.
	explosionAttenuation = 0.6
)

type impactsHeard struct {
	played    []impact // in this tick
	nextLaser sharedgame.Time
}

type impact struct {
	name   string
	origin mgl32.Vec3
}

// splashSounds is by a splash's style.
var splashSounds = [...]string{
	1: "impacts/sparks.wav", "impacts/splash.wav", "impacts/splash.wav", "impacts/splash.wav", "impacts/sizzle.wav", "impacts/flesh.wav",
}

func (g *Game) hearEffect(e *sharedgame.Effect, now sharedgame.Time) {
	switch e.Kind {
	case sharedgame.EffectGunshot:
		const reach = 4
		hit := g.walls().Trace(e.Origin.Add(e.Direction.Mul(reach)), e.Origin.Sub(e.Direction.Mul(reach)), sharedgame.Box{}, sharedgame.MaskSolid)
		if g.materialOf(hit.TexInfo) == metal {
			g.playImpact(e.Origin, "impacts/metal.wav", sharedgame.AttenuationNormal)
		} else {
			g.playImpact(e.Origin, "impacts/bullet.wav", sharedgame.AttenuationNormal)
		}
	case sharedgame.EffectBlood, sharedgame.EffectMoreBlood:
		g.playImpact(e.Origin, "impacts/flesh.wav", sharedgame.AttenuationNormal)
	case sharedgame.EffectSplash:
		if int(e.Style) < len(splashSounds) {
			g.playImpact(e.Origin, splashSounds[e.Style], sharedgame.AttenuationIdle)
		}
	case sharedgame.EffectSparks:
		g.playImpact(e.Origin, "impacts/sparks.wav", sharedgame.AttenuationIdle)
	case sharedgame.EffectBulletSparks:
		g.playImpact(e.Origin, "impacts/ricochet.wav", sharedgame.AttenuationNormal)
	case sharedgame.EffectLaserSparks:
		// Only one within earshot may use up the turn.
		const earshot = 400
		if heard := &g.sounds.impacts; now >= heard.nextLaser && e.Origin.Sub(g.sounds.acoustics.ear).Len() < earshot {
			heard.nextLaser = now + laserCrackle
			g.playImpact(e.Origin, "impacts/sizzle.wav", sharedgame.AttenuationStatic)
		}
	case sharedgame.EffectExplosion:
		if sharedgame.MissileKind(e.Style) == sharedgame.MissileBFG {
			g.playImpact(e.Origin, "impacts/bfg.wav", explosionAttenuation)
		} else if g.inLiquid(e.Origin) {
			g.playImpact(e.Origin, "impacts/explosion_water.wav", explosionAttenuation)
		} else {
			g.playImpact(e.Origin, "impacts/explosion.wav", explosionAttenuation)
		}
	case sharedgame.EffectBoltHit, sharedgame.EffectShield:
		g.playImpact(e.Origin, "impacts/bolt.wav", sharedgame.AttenuationNormal)
	case sharedgame.EffectBFGLash:
		g.playImpact(e.Origin.Add(e.Direction), "impacts/sizzle.wav", sharedgame.AttenuationIdle)
	case sharedgame.EffectPunch:
		g.playImpact(e.Origin, "weapons/fists/hit.wav", sharedgame.AttenuationNormal)
	case sharedgame.EffectTeleport:
		g.playImpact(e.Origin, "misc/tele1.wav", sharedgame.AttenuationIdle)
	case sharedgame.EffectDebris:
		if e.Direction == (mgl32.Vec3{}) && !g.inLiquid(e.Origin) { // a machine, which goes up in fire
			g.playImpact(e.Origin, "impacts/explosion.wav", sharedgame.AttenuationNormal)
		}
		if e.Style == sharedgame.DebrisGlass {
			g.playImpact(e.Origin, "impacts/glass.wav", sharedgame.AttenuationNormal)
		} else {
			g.playImpact(e.Origin, "impacts/debris.wav", sharedgame.AttenuationNormal)
		}
	case sharedgame.EffectGibs:
		g.playImpact(e.Origin, "impacts/gibs.wav", sharedgame.AttenuationNormal)
	default:
	}
}

// hearGibLand knows a landing by a fall that has ended since the snapshot before.
func (g *Game) hearGibLand(e *sharedgame.EntityState, s *protocol.Snapshot) {
	const hard = 150
	if e.Type != sharedgame.EntityGib || e.Velocity[2] < 0 {
		return
	}
	if before := g.stream.Snapshots.Get(s.Tick - 1); before != nil {
		if was := before.Entity(e.Number); was != nil && was.Teleports == e.Teleports && was.Velocity[2] < -hard {
			if e.Effects&sharedgame.EffectsGib != 0 {
				g.playImpact(e.Origin, "impacts/gib_land.wav", sharedgame.AttenuationIdle)
			} else { // a piece of a machine
				g.playImpact(e.Origin, "weapons/grenade/bounce.wav", sharedgame.AttenuationStatic)
			}
		}
	}
}

// playImpact plays a sound that stays at a point, and may come many at a time.
func (g *Game) playImpact(origin mgl32.Vec3, name string, attenuation float32) {
	heard := &g.sounds.impacts
	if slices.ContainsFunc(heard.played, func(i impact) bool { return i.name == name && i.origin.Sub(origin).Len() < oneImpact }) {
		return
	}
	heard.played = append(heard.played, impact{name, origin})
	cue := g.cueAt(origin, name, "")
	cue.Attenuation, cue.Detune = attenuation, 2*detune
	g.play(cue)
}
