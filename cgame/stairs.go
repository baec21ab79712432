package cgame

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// stairTicks is how long a figure takes over a stair that its box climbs in one tick.
const stairTicks = 5

// stairLag returns what to add to the height of a walker, so that it glides over the stairs that it has just taken.
func (g *Game) stairLag(s *sharedgame.EntityState, m *moment) (lag float32) {
	const highest = 18.5
	if s.Type != sharedgame.EntityMonster && s.Type != sharedgame.EntityPlayer {
		return 0
	}
	for tick := m.to.Tick - 1; tick >= max(m.to.Tick-stairTicks, 1); tick-- {
		snapshot := g.stream.Snapshots.Get(tick)
		if snapshot == nil {
			break
		}
		before := snapshot.Entity(s.Number)
		if before == nil || before.Teleports != s.Teleports {
			break
		}
		way := s.Origin.Sub(before.Origin)
		// No slope that can be walked is as steep.
		if rise := mgl32.Abs(way[2]); rise > way.Vec2().Len()+0.5 && rise < highest && treads(s, rise) && treads(before, rise) && s.Carrier == 0 {
			ticks := float32(m.at-snapshot.Time().Duration()) / float32(sharedgame.Tick.Duration())
			lag += way[2] * (mgl32.Clamp(ticks/stairTicks, 0, 1) - mgl32.Clamp(ticks, 0, 1))
		}
		s = before
	}
	return lag
}

// treads reports whether a change of a walker's height can be a stair, and is no jump or fall.
func treads(s *sharedgame.EntityState, rise float32) bool {
	const dropping = 3.5 // the most that a player falls in a tick before its stance says so
	if s.Stance == 0 {
		return s.Velocity[2] == 0
	}
	return s.Stance.Footing() == sharedgame.FootingGround && rise > dropping
}
