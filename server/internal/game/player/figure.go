package player

import (
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
	"glint/sharedgame/weapon"
)

// Bearing is what the player's stance depends on from tick to tick.
type Bearing struct {
	Landed sharedgame.Time // when it last had a footing
}

// show tells clients what they need to animate the player's figure.
func (p *Player) show(w *game.World) {
	p.dress(w)
	p.State.Layers = sharedgame.Layers{} // an older release's save has some
	if p.Status != game.Alive {
		p.fall(w)
		return
	}
	p.State.Twist = sharedgame.Twist{sharedgame.TwistPitch: p.Move.ViewAngles[sharedgame.Pitch]}
	p.State.Stance = sharedgame.StanceOf(p.footing(w), p.Move.Flags&sharedgame.MoveCrouched != 0, weapon.Of(p.Arms.Held).Hold)
}

func (p *Player) footing(w *game.World) sharedgame.Footing {
	const (
		stairDrop = 150 * sharedgame.Millisecond // so long in the air is no fall
		leapSpeed = 100
	)
	move, footing := &p.Move, sharedgame.FootingGround
	switch {
	case move.Mode == sharedgame.MoveNoclip:
		footing = sharedgame.FootingWater
	case move.Flags&sharedgame.MoveOnGround != 0:
	case move.WaterLevel >= sharedgame.WaterWaist:
		footing = sharedgame.FootingWater
	case move.Flags&sharedgame.MoveOnLadder != 0:
		footing = sharedgame.FootingLadder
	case move.Flags&sharedgame.MoveTeleported != 0:
	case p.State.Stance.Footing() == sharedgame.FootingAir || move.Velocity[2] > leapSpeed || w.Time()-p.Landed > stairDrop:
		return sharedgame.FootingAir
	default:
		return footing
	}
	p.Landed = w.Time()
	return footing
}

// fall picks a death, once.
func (p *Player) fall(w *game.World) {
	const deaths = int64(sharedgame.FootingDead3-sharedgame.FootingDead) + 1
	if stance := &p.State.Stance; !stance.Dead() {
		*stance = sharedgame.StanceOf(sharedgame.FootingDead+sharedgame.Footing(w.Tick%deaths), stance.Crouched(), sharedgame.HoldLongGun)
	}
}

// remains returns the body that the player leaves behind. It has no stance, and goes on with the death's clip by itself.
func (p *Player) remains(w *game.World) *game.Entity {
	body, figure := p.Entity, w.Figure(p)
	clip, _ := figure.Clip(skeleton.DeathOf(body.State.Stance))
	body.State.Stance, body.State.Twist = 0, sharedgame.Twist{}
	figure.Play(&body.State.Layers, clip, skeleton.How{Once: true}, p.DiedAt)
	return &body
}
