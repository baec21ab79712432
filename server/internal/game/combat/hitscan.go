// Package combat deals out shots, for players, monsters and traps alike: bullets, rails, blows, projectiles and gibs.
package combat

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/weapon"
)

// Shot is an attack on its way.
type Shot struct {
	By                *game.Entity // is never hit by it
	From, Direction   mgl32.Vec3   // the direction is of unit length
	Damage, Knockback int
	Weapon            sharedgame.Item // that it is like; ItemNone for a monster's blow
	Seen              sharedgame.Time // as of which it meets creatures; 0 is now
}

// How far monsters hear what a player's shots do where they land.
const (
	impactLoudness    = 250
	explosionLoudness = 1000
)

// maxPierced is how many bodies a rail goes through.
const maxPierced = 32

func (s *Shot) trace(w *game.World, end mgl32.Vec3, box sharedgame.Box) collide.Hit {
	return w.TraceAsSeen(s.Seen, s.From, end, box, sharedgame.MaskShot, s.By)
}

func (s *Shot) blow(at, direction mgl32.Vec3, flags game.DamageFlags) game.Damage {
	blow := game.Hurt(s.By, s.Damage, game.MeansMelee)
	if s.Weapon != sharedgame.ItemNone {
		blow.Means, blow.Weapon = game.MeansHit, s.Weapon
	}
	blow.Knockback, blow.Point, blow.Direction, blow.Flags = s.Knockback, at, direction, flags
	return blow
}

// Flash shows and sounds a shot at its muzzle.
func Flash(w *game.World, s Shot) {
	Show(w, s, sharedgame.Deed{Act: sharedgame.ActFire, Weapon: s.Weapon})
}

// Show is Flash for any deed.
func Show(w *game.World, s Shot, deed sharedgame.Deed) {
	w.Effect(sharedgame.Effect{Kind: sharedgame.EffectWeapon, Entity: s.By.State.Number, Origin: s.From, Direction: s.Direction, Deed: deed})
}

// Bullets fires so many, each with the shot's damage. At weapon.Range they stray by up to spread, sideways and up.
func Bullets(w *game.World, s Shot, count int, spread mgl32.Vec2) {
	axes := sharedgame.Rotation(sharedgame.AnglesOf(s.Direction))
	for range count {
		way := axes.Mul3x1(mgl32.Vec3{weapon.Range, w.Random.Signed() * spread[0], w.Random.Signed() * spread[1]})
		hit := s.trace(w, s.From.Add(way), sharedgame.Box{})
		target := w.EntityHit(&hit)
		wet(w, s.From, hit.End)
		land(w, &s, target, &hit, s.blow(hit.End, way.Normalize(), game.DamageBullet), sharedgame.EffectGunshot)
	}
}

// Rail fires a slug through every player and monster in its way. A player's deed lets its client know the trail as its own.
func Rail(w *game.World, s Shot, deed sharedgame.Deed) {
	from, end := s.From, s.From.Add(s.Direction.Mul(weapon.Range))
	var passed [maxPierced]*game.Entity
	var wounds [maxPierced]mgl32.Vec3
	var hit collide.Hit
	var target *game.Entity
	count := 0
	// Each body is out of the way until the line is known, since bodies may overlap.
	for {
		hit = s.trace(w, end, sharedgame.Box{})
		if target = w.EntityHit(&hit); target == nil || target.State.Solid != sharedgame.SolidBox || count == len(passed) {
			break
		}
		passed[count], wounds[count], target.State.Solid = target, hit.End, sharedgame.SolidNot
		count++
	}
	for _, body := range passed[:count] {
		body.State.Solid = sharedgame.SolidBox
	}
	wet(w, from, hit.End)
	w.Effect(sharedgame.Effect{Kind: sharedgame.EffectRail, Entity: s.By.State.Number, Origin: from, Direction: hit.End.Sub(from), Deed: deed})
	for i, body := range passed[:count] {
		w.Damage(body, s.blow(wounds[i], s.Direction, 0))
	}
	land(w, &s, target, &hit, s.blow(hit.End, s.Direction, 0), sharedgame.EffectSparks)
}

// Strike deals a blow to what lies within a reach, and reports whether anything did. It forgives a near miss of a body.
func Strike(w *game.World, s Shot, reach float32) bool {
	const fist = 8
	end := s.From.Add(s.Direction.Mul(reach))
	hit := s.trace(w, end, sharedgame.Box{})
	target := w.EntityHit(&hit)
	if target == nil {
		hit = s.trace(w, end.Sub(s.Direction.Mul(fist)), sharedgame.Box{}.Grown(fist))
		if target = w.EntityHit(&hit); target == nil || target.TakeDamage != game.DamageAim {
			return false
		}
	}
	w.Effect(sharedgame.Effect{Kind: sharedgame.EffectPunch, Origin: hit.End, Direction: hit.Normal})
	w.Damage(target, s.blow(hit.End, s.Direction, 0))
	return true
}

// land hurts what a shot has hit, which may be nil, or else marks it.
func land(w *game.World, s *Shot, target *game.Entity, hit *collide.Hit, blow game.Damage, mark sharedgame.EffectKind) {
	switch {
	case target == nil || hit.Surface&bsp.SurfaceSky != 0:
		return
	case target.TakeDamage != game.DamageNo:
		w.Damage(target, blow)
	default:
		w.Effect(sharedgame.Effect{Kind: mark, Entity: target.State.Number, Origin: hit.End, Direction: hit.Normal, Count: 8})
	}
	noise(w, s.By, hit.End, impactLoudness)
}

// wet shows where a shot enters and leaves a liquid, and its bubbles between.
func wet(w *game.World, from, to mgl32.Vec3) {
	enters, isWet := surface(w, from, to)
	if !isWet {
		return
	}
	leaves, _ := surface(w, to, from)
	w.Effect(sharedgame.Effect{Kind: sharedgame.EffectBubbles, Origin: enters, Direction: leaves.Sub(enters)})
}

// surface returns the first point of a line that is in a liquid, and splashes there unless that is its start.
func surface(w *game.World, from, to mgl32.Vec3) (mgl32.Vec3, bool) {
	hit := w.Ray(from, to, sharedgame.MaskWater, nil)
	if hit.StartSolid || hit.Fraction == 1 {
		return from, hit.StartSolid
	}
	splash(w, hit.End, hit.Normal, hit.Contents)
	return hit.End, true
}

func splash(w *game.World, at, normal mgl32.Vec3, liquid bsp.Contents) {
	w.Effect(sharedgame.Effect{Kind: sharedgame.EffectSplash, Origin: at, Direction: normal, Count: 8, Style: sharedgame.SplashOf(liquid)})
}

// noise lets monsters hear of what a player has done.
func noise(w *game.World, by *game.Entity, at mgl32.Vec3, loudness float32) {
	if by.IsPlayer() {
		w.MakeNoise(by, at, loudness)
	}
}
