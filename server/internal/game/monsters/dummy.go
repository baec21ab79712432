package monsters

import (
	"glint/server/internal/game"
	"glint/sharedgame"
)

// toggleFollowing takes the player who has used it, or nil.
func (b *brain) toggleFollowing(player *game.Entity) {
	switch {
	case b.Goal != game.Handle{}:
		leader := b.Goal
		b.Goal, b.Post, b.PostYaw = game.Handle{}, b.feet(), b.yaw()
		b.w.UseTargets(b.Monster, game.Toggle(leader))
	case player != nil:
		b.Goal = player.Handle()
		b.say(crySight)
	}
}

// follow keeps it near its leader. It sets off later than it stops, so that it does not shuffle.
func (b *brain) follow() {
	const near, far = 40, 96
	leader := b.w.Entity(b.Goal)
	if leader == nil || leader.Health <= 0 {
		b.Goal = game.Handle{}
		return
	}
	if gap := b.gapTo(leader); gap > far || gap > near && b.Moved {
		b.Moved = b.runOrStand(feetOf(leader))
	} else {
		b.Moved = false
		b.lookTo(leader.State.Origin)
	}
}

// Hint says what the use key does to a dummy.
func (m *Monster) Hint(*game.World) sharedgame.UseHint {
	if m.Goal != (game.Handle{}) {
		return sharedgame.HintDisengage
	}
	return sharedgame.HintEngage
}

// takeFright has a captive run from an attacker, which may be nil.
func (b *brain) takeFright(attacker *game.Entity) {
	const distance, panicTime = 512, 4 * sharedgame.Second
	if attacker.IsCreature() {
		b.Spot = b.feet().Add(headingOf(yawOf(b.State.Origin.Sub(attacker.State.Origin))).Mul(distance))
		b.Until = b.now + panicTime
	}
}
