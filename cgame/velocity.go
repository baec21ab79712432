package cgame

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// velocityOf returns how fast an entity of a snapshot goes. That of a player, which is not sent, is its mean over the last
// snapshots: long enough to even out rounded origins and late commands. What a mover or a stair adds does not count.
func (g *Game) velocityOf(e *sharedgame.EntityState, s *protocol.Snapshot) mgl32.Vec3 {
	const span, longestGap = 100 * sharedgame.Millisecond, 20
	if e.Stance == 0 {
		return e.Velocity
	}
	var way mgl32.Vec3
	end := s.Time()
	for tick := s.Tick - 1; tick >= s.Tick-longestGap && end-s.Time() < span; tick-- {
		earlier := g.stream.Snapshots.Get(tick)
		if earlier == nil {
			continue
		}
		was := earlier.Entity(e.Number)
		if was == nil || was.Teleports != e.Teleports {
			break
		}
		step := e.Origin.Sub(carried(was.Origin, e.Carrier, earlier, s))
		if e.Stance.Footing() == sharedgame.FootingGround {
			step[2] = 0
		}
		way, e, s = way.Add(step), was, earlier
	}
	if s.Time() == end {
		return way
	}
	return way.Mul(float32(1 / (end - s.Time()).Seconds()))
}

// carried returns where a mover or its belt, if there is one, takes a point between two snapshots.
func carried(point mgl32.Vec3, mover sharedgame.EntityNumber, from, to *protocol.Snapshot) mgl32.Vec3 {
	was, is := from.Entity(mover), to.Entity(mover)
	if mover == 0 || was == nil || is == nil || was.Teleports != is.Teleports {
		return point
	}
	belt := is.Velocity.Vec2().Vec3(0).Mul(float32((to.Time() - from.Time()).Seconds()))
	return was.Pose().Carry(point, is.Pose()).Add(belt)
}
