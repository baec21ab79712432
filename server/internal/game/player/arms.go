package player

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/game/combat"
	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

// shotLoudness is how far monsters hear a shot.
const shotLoudness = 1000

// wield runs the weapon through the last command, and deals out what it fires.
func (p *Player) wield(w *game.World) {
	outcome := weapon.Step(&p.Arms, &p.Inventory.Stock, p.Command, &p.Move)
	if outcome.Act == sharedgame.ActNone {
		return
	}
	shot := combat.Shot{By: &p.Entity, Weapon: outcome.Weapon, Seen: w.SeenAt(p.Clock, p.Command)}
	shot.From, shot.Direction = weapon.Aim(&p.Move)
	combat.Show(w, shot, outcome.Deed)
	if outcome.Act.Fires() {
		p.fire(w, shot, &outcome)
	}
}

func (p *Player) fire(w *game.World, shot combat.Shot, outcome *weapon.Outcome) {
	attack, factor := outcome.Attack, 1
	if p.powered(w, sharedgame.ItemQuad) {
		factor = quadFactor
		w.Sound(p, sharedgame.ChannelItem, "items/damage3.wav")
	}
	if shot.Damage = attack.Damage; w.Rules.Mode.IsDeathmatch() {
		shot.Damage = cmp.Or(attack.MatchDamage, attack.Damage)
	}
	if attack.Luck > 0 {
		shot.Damage += w.Random.IntN(attack.Luck + 1)
	}
	shot.Damage, shot.Knockback = factor*shot.Damage, factor*attack.Knockback

	switch attack.Mode {
	case weapon.Strike:
		combat.Strike(w, shot, p.State.Box.Maxs[0]+weapon.Reach)
	case weapon.Bullets:
		p.fireBullets(w, shot, outcome)
	case weapon.Rail:
		combat.Rail(w, shot, outcome.Deed)
	case weapon.Launch:
		p.launch(w, shot, outcome, factor*attack.Splash)
	}
	// The noise comes last, so that the shot itself takes a monster by surprise.
	if outcome.Act != sharedgame.ActFireQuiet && attack.Mode != weapon.Strike && !weapon.Of(outcome.Weapon).Cooks {
		w.MakeNoise(&p.Entity, p.State.Origin, shotLoudness)
	}
}

func (p *Player) fireBullets(w *game.World, shot combat.Shot, outcome *weapon.Outcome) {
	fan := outcome.Attack.Fan
	if fan == 0 {
		combat.Bullets(w, shot, outcome.Pellets, outcome.Spread)
		return
	}
	view := sharedgame.Rotation(sharedgame.Degrees(p.Move.ViewAngles))
	for _, yaw := range [...]float32{fan, -fan} {
		shot.Direction = view.Mul3x1(sharedgame.Rotation(mgl32.Vec3{0, yaw, 0}).Col(0))
		combat.Bullets(w, shot, outcome.Pellets/2, outcome.Spread)
	}
}

func (p *Player) launch(w *game.World, shot combat.Shot, outcome *weapon.Outcome, splash int) {
	flight := combat.Flight{Kind: outcome.Attack.Missile, Fuse: outcome.Fuse, Splash: splash}
	shot.From, flight.Velocity = outcome.Throw(&p.Move)
	m := combat.Launch(w, shot, flight)
	if m == nil {
		return
	}
	if m.State.Missile.Serial, m.State.Missile.Launched = outcome.Serial, p.Clock; outcome.Fuse == 0 {
		m.Explode(w, game.MeansHeld)
	}
}

// fumble lets a grenade whose pin is out fall from a dying hand.
func (p *Player) fumble(w *game.World) {
	spec := weapon.Of(p.Arms.Held)
	cooked := sharedgame.Time(p.Arms.Elapsed) - spec.Charge
	if !spec.Cooks || p.Arms.Phase != sharedgame.PhaseCharge || cooked < 0 || !p.has(spec.Ammo) {
		return
	}
	p.Inventory.Stock[spec.Ammo]--
	_, fuse := weapon.MissileOf(spec.First.Missile).After(cooked)
	shot := combat.Shot{By: &p.Entity, From: p.State.Origin, Direction: mgl32.Vec3{0, 0, 1}, Damage: spec.First.Damage, Weapon: spec.Item}
	combat.Launch(w, shot, combat.Flight{Kind: spec.First.Missile, Velocity: shot.Direction, Fuse: fuse})
}
