package playtest_test

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"glint/server/internal/game"
	"glint/server/internal/game/items"
	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

const stride = 48

// dodge makes one tick's steps in a fight: the best of eight ways that has room and a floor.
// It weaves from side to side, shuns projectiles, backs off from what is tough, and when hurt runs for health.
func (p pilot) dodge(foe *game.Entity) {
	const swing, tooNear, tough = 600 * sharedgame.Millisecond, 256, 100
	gap := chestOf(foe).Sub(p.Player.Eye())
	ahead := vec{gap[0], gap[1], 0}.Mul(1 / max(gap.Vec2().Len(), 1))
	right := vec{ahead[1], -ahead[0], 0}

	wish := right.Mul(float32(1 - 2*(p.Time()/swing%2)))
	if aid, found := p.wayToAid(); found {
		wish = aid
	} else if gap.Len() < tooNear && foe.Health > tough {
		wish = wish.Sub(ahead)
	}
	var missiles []*game.Entity
	for actor := range p.Where(func(e *game.Entity) bool {
		return e.State.Type == sharedgame.EntityMissile && e.Owner != p.Player.Handle()
	}) {
		missiles = append(missiles, actor.Core())
	}

	type step struct {
		way   vec
		worth float32
	}
	steps := make([]step, 8)
	for i := range steps {
		sin, cos := math.Sincos(float64(i) * math.Pi / 4)
		way := ahead.Mul(float32(cos)).Add(right.Mul(float32(sin)))
		steps[i] = step{way, way.Dot(wish) - p.peril(way, missiles)}
	}
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(b.worth, a.worth) })
	p.Input.Forward, p.Input.Right = 0, 0
	if best := slices.IndexFunc(steps, func(s step) bool { return p.canStep(s.way.Mul(stride)) }); best >= 0 {
		way := steps[best].way.Mul(sharedgame.FullMove)
		p.Input.Forward, p.Input.Right = int8(way.Dot(ahead)), int8(way.Dot(right))
	}
}

// peril says how near the projectiles will come to a player who runs a way. It is 0 if they all pass.
func (p pilot) peril(way vec, missiles []*game.Entity) (sum float32) {
	const speed, body, weight = 250, 48, 4
	for _, m := range missiles {
		reach := max(weapon.MissileOf(m.State.Missile.Kind).Radius, body)
		apart, closing := m.State.Origin.Sub(p.Player.Move.Origin), m.State.Velocity.Sub(way.Mul(speed))
		seconds := min(max(-apart.Dot(closing)/max(closing.LenSqr(), 1), 0.2), 1)
		sum += weight * max(1-apart.Add(closing.Mul(seconds)).Len()/reach, 0)
	}
	return sum
}

// wayToAid returns the direction of the nearest health or armour that the player needs, and can run straight to.
func (p pilot) wayToAid() (way vec, found bool) {
	const hurt, bare = 60, 25
	needed := func(e *game.Entity) bool {
		return p.Player.Health <= hurt && strings.HasPrefix(e.Classname, "item_health") || p.Player.Armor <= bare && strings.HasPrefix(e.Classname, "item_armor")
	}
	least := float32(600)
	for actor := range p.Where(needed) {
		if slices.Contains(actor.(*items.Item).Takers, p.Player.Handle()) { // it lies there for a partner
			continue
		}
		to := actor.Core().State.Origin.Sub(p.feet())
		level := vec{to[0], to[1], 0}
		if 0 < to[2] && to[2] < 32 && 1 < level.Len() && level.Len() < least && p.canStep(level) && p.canStep(level.Mul(0.5)) {
			way, found, least = level.Normalize(), true, level.Len()
		}
	}
	return way, found
}

// canStep reports whether the player stands on the world, and there is room and a level floor a little way off.
func (p pilot) canStep(by vec) bool {
	self, from := &p.Player.Entity, p.Player.Move.Origin
	firm := func(feet vec) bool {
		floor := p.Ray(feet.Add(vec{0, 0, 1}), feet.Sub(vec{0, 0, 2}), sharedgame.MaskPlayerSolid, self)
		return floor.Fraction < 1 && floor.Entity == 0
	}
	return firm(p.feet()) && firm(p.feet().Add(by)) && p.Trace(from, from.Add(by), self.State.Box, sharedgame.MaskPlayerSolid, self).Fraction == 1
}
