package cgame

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/pmove"
	"glint/sharedgame/protocol"
)

// View is a place to see from.
type View struct {
	Eye    mgl32.Vec3
	Angles mgl32.Vec3 // pitch, yaw and roll in degrees
	// Lead is how far the player's own time, at which movers are drawn, is ahead of everything else's.
	Lead time.Duration

	// Body is the player's origin and its own angles, if Predicted. Otherwise the snapshots say where it is.
	Body      sharedgame.Pose
	Predicted bool
	// Outside says that the eye has left the player, whose body then shows in place of the view weapon, unless Bodiless.
	Outside, Bodiless bool
}

// moment is a time of the server's, between two snapshots.
type moment struct {
	at, lead time.Duration
	from, to *protocol.Snapshot
	share    float32
}

// momentAt finds the snapshots around a time. Outside those that are known, the world stands still.
func (g *Game) momentAt(at, lead time.Duration) moment {
	history := &g.stream.Snapshots
	m := moment{at: at, lead: lead, from: history.Newest(), to: history.Newest()}
	oldest := m.to.Tick - protocol.HistoryLength + 1
	for tick := m.to.Tick - 1; tick >= max(oldest, 1) && m.from.Time().Duration() > at; tick-- {
		if earlier := history.Get(tick); earlier != nil {
			m.from, m.to = earlier, m.from
		}
	}
	if start, end := m.from.Time().Duration(), m.to.Time().Duration(); start < end {
		m.share = max(float32(at-start)/float32(end-start), 0)
	}
	return m
}

// earlier returns the state that an entity of the later snapshot glides from, which is its own if it is new or has jumped.
func (m *moment) earlier(to *sharedgame.EntityState) *sharedgame.EntityState {
	if from := m.from.Entity(to.Number); from != nil && from.Teleports == to.Teleports {
		return from
	}
	return to
}

// RecordedView returns the player's view at a time of the server's, from the snapshots alone.
func (g *Game) RecordedView(at time.Duration) View {
	m := g.momentAt(at, 0)
	eye := g.smoothEye(m.from, &m)
	if m.from.Player.Teleports == m.to.Player.Teleports {
		eye = lerpPose(eye, g.smoothEye(m.to, &m), m.share)
	}
	return View{Eye: eye.Origin, Angles: eye.Angles}
}

// smoothEye hides stairs and crouching by taking the mean height of the last 100 ms on the ground.
func (g *Game) smoothEye(s *protocol.Snapshot, m *moment) sharedgame.Pose {
	const ticks = 4
	if s.Classic.Exists {
		return classicEye(s)
	}
	eye := g.recordedEye(&s.Player.Move, m)
	eye.Origin[2] = 0
	for range ticks {
		move := &s.Player.Move
		eye.Origin[2] += g.recordedEye(move, m).Origin[2] / ticks
		earlier := g.stream.Snapshots.Get(s.Tick - 1)
		if earlier != nil && earlier.Player.Teleports == s.Player.Teleports && earlier.Player.Move.Flags&move.Flags&sharedgame.MoveOnGround != 0 {
			s = earlier
		}
	}
	return eye
}

// recordedEye keeps a rider's place on the ground as that is drawn.
func (g *Game) recordedEye(move *sharedgame.MoveState, m *moment) sharedgame.Pose {
	eye := g.carry(sharedgame.Pose{Origin: move.Origin, Angles: sharedgame.Degrees(move.ViewAngles)}, riddenBy(move), move.GroundPose, m)
	eye.Origin[2] += pmove.EyeHeight(move)
	return eye
}
