package combat

import (
	"cmp"
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

func init() {
	game.Register(game.Class{
		Names: []string{"bolt", "rocket", "grenade", "hand_grenade", "bfg_ball"}, Internal: true,
		Help: "A projectile.",
		New:  func() game.Actor { return new(Missile) },
	})
}

// Missile is a projectile.
type Missile struct {
	game.Entity
	Damage, Knockback int // to what it hits
	Splash            int // at the centre of its blast
	Weapon            sharedgame.Item
	Explodes          sharedgame.Time // or vanishes
	Heading           mgl32.Vec3      // of its last flight
	Wet               bool
}

// Flight is how a projectile starts. What is left zero is as its kind has it.
type Flight struct {
	Kind     sharedgame.MissileKind
	Velocity mgl32.Vec3 // along the shot at the kind's speed
	Fuse     sharedgame.Time
	Splash   int // the shot's damage
}

// Launch sends off a projectile. It returns nil, after one warning, if the level has no room for it.
// Keep a handle of it, not the pointer: once it is gone its memory serves another.
func Launch(w *game.World, s Shot, f Flight) *Missile {
	spec := weapon.MissileOf(f.Kind)
	m, spare := w.Spare().(*Missile)
	if !spare {
		m = new(Missile)
	}
	*m = Missile{
		Damage: s.Damage, Knockback: s.Knockback, Splash: cmp.Or(f.Splash, s.Damage), Weapon: s.Weapon,
		Explodes: w.Time() + cmp.Or(f.Fuse, spec.Fuse), Heading: s.Direction,
	}
	m.Classname, m.Owner, m.MoveType, m.Flags = spec.Class, s.By.Handle(), game.MoveFlyMissile, game.FlagProjectile
	m.State = sharedgame.EntityState{
		Type: sharedgame.EntityMissile, Origin: s.From, Angles: sharedgame.AnglesOf(s.Direction),
		Velocity: cmp.Or(f.Velocity, s.Direction.Mul(spec.Speed)), Effects: spec.Effects, Loop: w.SoundIndex(spec.Loop),
		Missile: sharedgame.Missile{Kind: f.Kind, Owner: s.By.State.Number, Launched: w.Time()},
	}
	if spec.Lobbed {
		m.MoveType, m.State.Missile.Gravity = game.MoveBounce, int16(min(max(w.Gravity, math.MinInt16), math.MaxInt16))
	}
	m.Wet = w.Contents(s.From)&sharedgame.MaskWater != 0
	if err := w.Add(m); err != nil {
		w.WarnOnce(s.By, "shot", "it cannot shoot: %v", err)
		return nil
	}
	return m
}

func (m *Missile) spec() *weapon.Missile { return weapon.MissileOf(m.State.Missile.Kind) }

// firedFrom makes up for a save that names no weapon.
func (m *Missile) firedFrom() sharedgame.Item {
	if m.Weapon != sharedgame.ItemNone {
		return m.Weapon
	}
	for which, spec := range weapon.All() {
		if spec.First.Missile == m.State.Missile.Kind {
			return which
		}
	}
	return sharedgame.ItemNone
}

// Spawn gives it its model.
func (m *Missile) Spawn(w *game.World) error { return w.WearAsset(m, m.spec().Model) }

// Check refuses a restored projectile of no kind, or of no weapon.
func (m *Missile) Check(*game.World) error {
	if kind := m.State.Missile.Kind; kind == sharedgame.MissileNone || kind > sharedgame.MissileBFG || !weapon.Is(m.firedFrom()) {
		return errors.New("it is no kind of projectile")
	}
	return nil
}

// PreThink notes its heading, which a hit will have changed by the time of Touch.
func (m *Missile) PreThink(*game.World) {
	if v := m.State.Velocity; v != (mgl32.Vec3{}) {
		m.Heading = v.Normalize()
	}
}

// PostThink splashes, lashes out and minds the fuse.
func (m *Missile) PostThink(w *game.World) {
	if isWet := m.Liquid != 0; isWet != m.Wet && m.State.Velocity != (mgl32.Vec3{}) {
		dry, under := m.State.Origin.Sub(m.State.Velocity.Mul(float32(sharedgame.Tick.Seconds()))), m.State.Origin
		if m.Wet = isWet; !isWet {
			dry, under = under, dry
		}
		surface(w, dry, under)
	}
	switch {
	case w.Time() < m.Explodes:
		if m.State.Missile.Kind == sharedgame.MissileBFG {
			m.lash(w)
		}
	case m.spec().Lobbed:
		m.Explode(w, game.MeansBlast)
	default:
		w.Remove(m)
	}
}

// Touch ends its flight, unless it is a grenade that has met nothing to hurt.
func (m *Missile) Touch(w *game.World, touch game.Touch) {
	const audibleBounce = 50 // units a second
	hurts := touch.Other.TakeDamage != game.DamageNo
	switch {
	case touch.Sky:
		w.Remove(m)
	case hurts || !m.spec().Lobbed:
		m.burst(w, touch.Other, touch.Normal, game.MeansBlast)
	case m.State.Velocity.Dot(touch.Normal) > audibleBounce:
		w.Sound(m, sharedgame.ChannelVoice, "weapons/grenade/bounce.wav")
		noise(w, w.Entity(m.Owner), m.State.Origin, impactLoudness)
	}
}

// Explode sets it off where it is.
func (m *Missile) Explode(w *game.World, means game.Means) {
	m.burst(w, nil, mgl32.Vec3{0, 0, 1}, means)
}

// burst takes what it has hit, or nil, and the means of its blast.
func (m *Missile) burst(w *game.World, hit *game.Entity, normal mgl32.Vec3, means game.Means) {
	at, kind, radius := m.State.Origin, m.State.Missile.Kind, m.spec().Radius
	blow := game.Damage{
		Amount: m.Damage, Knockback: m.Knockback, Inflictor: m.Handle(), Attacker: m.Owner, Direction: m.Heading, Point: at,
		Means: game.MeansHit, Weapon: m.firedFrom(),
	}
	if radius == 0 || kind == sharedgame.MissileBFG {
		blow.Flags = game.DamageEnergy
	}
	mark := sharedgame.Effect{Kind: sharedgame.EffectExplosion, Origin: at, Direction: normal, Style: uint8(kind)}
	if hit != nil {
		w.Damage(hit, blow)
	}
	blow.Amount, blow.Point, blow.Means = m.Splash, mgl32.Vec3{}, means
	loudness := float32(explosionLoudness)
	switch {
	case radius == 0:
		mark.Kind, loudness = sharedgame.EffectBoltHit, impactLoudness
	case kind == sharedgame.MissileBFG:
		m.blast(w, blow, hit)
	default:
		w.RadiusDamage(at, radius, blow, hit)
	}
	w.Effect(mark)
	noise(w, w.Entity(m.Owner), at, loudness)
	w.Remove(m)
}
