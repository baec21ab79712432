package cgame

import (
	"math"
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
}

// moment is a time of the server's, between two snapshots.
type moment struct {
	at       time.Duration
	from, to *protocol.Snapshot
	share    float32
}

// momentAt finds the snapshots around a time. Outside those that are known, the world stands still.
func momentAt(history *protocol.History, at time.Duration) moment {
	m := moment{at: at, from: history.Newest(), to: history.Newest()}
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

// lerpAngles turns the short way round.
func lerpAngles(a, b mgl32.Vec3, share float32) mgl32.Vec3 {
	for i := range a {
		a[i] += share * float32(math.Remainder(float64(b[i])-float64(a[i]), 360))
	}
	return a
}

// RecordedView returns the player's view at a time of the server's, from the snapshots alone.
func (g *Game) RecordedView(at time.Duration) View {
	m := momentAt(&g.stream.Snapshots, at)
	from, to := g.recordedView(m.from), g.recordedView(m.to)
	if m.from.Player.Teleports != m.to.Player.Teleports {
		return from
	}
	return View{lerp(from.Eye, to.Eye, m.share), lerpAngles(from.Angles, to.Angles, m.share)}
}

// recordedView smooths stairs and crouching by taking the mean height of the last 100 ms on the ground.
func (g *Game) recordedView(s *protocol.Snapshot) View {
	const ticks = 4
	view := View{Eye: s.Player.Move.Origin, Angles: sharedgame.Degrees(s.Player.Move.ViewAngles)}
	view.Eye[2] = 0
	for range ticks {
		move := &s.Player.Move
		view.Eye[2] += (move.Origin[2] + pmove.EyeHeight(move)) / ticks
		earlier := g.stream.Snapshots.Get(s.Tick - 1)
		if earlier != nil && earlier.Player.Teleports == s.Player.Teleports && earlier.Player.Move.Flags&move.Flags&sharedgame.MoveOnGround != 0 {
			s = earlier
		}
	}
	return view
}
