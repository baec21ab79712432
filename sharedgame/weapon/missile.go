package weapon

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

// Missile describes a projectile.
type Missile struct {
	Class string
	Speed float32
	// TopSpeed is that of one which is thrown as its fuse ends.
	TopSpeed float32
	// Lobbed ones are thrown upward, fall and bounce. They explode when their Fuse ends; others vanish.
	Lobbed bool
	Fuse   sharedgame.Time
	Radius float32 // of its blast

	Model   sharedgame.Asset
	Loop    string
	Effects sharedgame.EntityEffects
}

var missiles = [...]Missile{
	sharedgame.MissileBolt: {
		Class: "bolt", Speed: 1000, Fuse: 2000,
		Model: missileModel("laser", "bolt"), Loop: "misc/lasfly.wav", Effects: sharedgame.EffectsBlaster,
	},
	sharedgame.MissileHyperBolt: {
		Class: "bolt", Speed: 1000, Fuse: 2000,
		Model: missileModel("laser", "bolt"), Loop: "misc/lasfly.wav", Effects: sharedgame.EffectsHyperblaster,
	},
	sharedgame.MissileRocket: {
		Class: "rocket", Speed: 650, Fuse: 12000, Radius: 120,
		Model: missileModel("rocket", "rocket"), Loop: "weapons/rockfly.wav", Effects: sharedgame.EffectsRocket,
	},
	sharedgame.MissileGrenade: {
		Class: "grenade", Speed: 600, Lobbed: true, Fuse: 2500, Radius: 160,
		Model: missileModel("grenade", "grenade"), Effects: sharedgame.EffectsGrenade,
	},
	sharedgame.MissileHandGrenade: {
		Class: "hand_grenade", Speed: 400, TopSpeed: 800, Lobbed: true, Fuse: 3000, Radius: 165,
		Model: missileModel("grenade2", "handgrenade"), Loop: "weapons/grenade/tick.wav", Effects: sharedgame.EffectsGrenade,
	},
	sharedgame.MissileBFG: {
		Class: "bfg_ball", Speed: 400, Fuse: 20000, Radius: 1000,
		Model: sharedgame.Asset{BuiltIn: "models/projectiles/bfg/tris.iqm"}, Loop: "weapons/bfg/fly.wav", Effects: sharedgame.EffectsBFG,
	},
}

func missileModel(classic, builtIn string) sharedgame.Asset {
	return sharedgame.Asset{Classic: "models/objects/" + classic + "/tris.md2", BuiltIn: "models/projectiles/" + builtIn + "/tris.iqm"}
}

// MissileOf returns a projectile's description, which must not be changed.
func MissileOf(kind sharedgame.MissileKind) *Missile { return &missiles[kind] }

// After returns the speed and the fuse of one that has been held for a time.
func (m *Missile) After(cooked sharedgame.Time) (speed float32, fuse sharedgame.Time) {
	return m.Speed + max(m.TopSpeed-m.Speed, 0)*float32(cooked)/float32(m.Fuse), m.Fuse - cooked
}

// Aim returns where a player's shots start, and their direction. That is the line of sight, so the crosshair is true at any distance.
func Aim(move *sharedgame.MoveState) (from, direction mgl32.Vec3) {
	return move.Origin.Add(mgl32.Vec3{0, 0, pmove.EyeHeight(move)}), sharedgame.Rotation(sharedgame.Degrees(move.ViewAngles)).Col(0)
}

// LobLift is the speed of a lobbed projectile across the line of sight.
const LobLift = 200

// Throw returns the origin and the velocity of the projectile that a player's shot launches.
func (o *Outcome) Throw(move *sharedgame.MoveState) (from, velocity mgl32.Vec3) {
	const drop = 8 // of a lobbed one, below the eye
	from, direction := Aim(move)
	velocity = direction.Mul(o.Speed)
	if MissileOf(o.Attack.Missile).Lobbed {
		from[2] -= drop
		velocity = velocity.Add(sharedgame.Rotation(sharedgame.Degrees(move.ViewAngles)).Col(2).Mul(LobLift))
	}
	return from, velocity
}
