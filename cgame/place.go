package cgame

import (
	"time"

	"glint/sharedgame"
)

// placeOf returns where an entity is drawn. Movers are at the player's own time, and what rests on one goes with it.
func (g *Game) placeOf(from, to *sharedgame.EntityState, m *moment) sharedgame.Pose {
	if to.Motion.Exists() {
		return g.moverPose(from, to, m)
	}
	a, b := from.Pose(), to.Pose()
	if carrier := m.from.Entity(from.Carrier); carrier != nil && from != to {
		a = g.carry(a, carrier.Number, carrier.Pose(), m)
	}
	if carrier := m.to.Entity(to.Carrier); carrier != nil {
		b = g.carry(b, carrier.Number, carrier.Pose(), m)
	}
	if from != to {
		b = lerpPose(a, b, m.share)
	}
	b.Origin[2] += g.stairLag(to, m)
	return b
}

// carry takes a pose along with a mover, from a pose of that to the one in which it is drawn.
func (g *Game) carry(pose sharedgame.Pose, number sharedgame.EntityNumber, then sharedgame.Pose, m *moment) sharedgame.Pose {
	to := m.to.Entity(number)
	if to == nil || !to.Motion.Exists() {
		return pose
	}
	now := g.moverPose(m.earlier(to), to, m)
	pose.Origin = then.Carry(pose.Origin, now)
	pose.Angles[sharedgame.Yaw] += now.Angles[sharedgame.Yaw] - then.Angles[sharedgame.Yaw]
	return pose
}

func (g *Game) moverPose(from, to *sharedgame.EntityState, m *moment) sharedgame.Pose {
	if pose, predicted := g.Prediction.world.shown(to.Number, m.at+m.lead); predicted {
		return pose
	}
	if !from.Motion.Exists() {
		return lerpPose(from.Pose(), to.Pose(), m.share)
	}
	return recordedPose(&from.Motion, &to.Motion, m.at, m.to.Time(), m.share)
}

// recordedPose follows one snapshot's motion, bent so that it meets the next one's at the end.
func recordedPose(from, to *sharedgame.Motion, at time.Duration, end sharedgame.Time, share float32) sharedgame.Pose {
	pose := poseAt(from, at)
	if *from != *to {
		meant, reached := from.At(end), to.At(end)
		pose.Origin = pose.Origin.Add(reached.Origin.Sub(meant.Origin).Mul(share))
		pose.Angles = pose.Angles.Add(turnBetween(meant.Angles, reached.Angles).Mul(share))
	}
	return pose
}

func lerpPose(a, b sharedgame.Pose, share float32) sharedgame.Pose {
	return sharedgame.Pose{Origin: lerp(a.Origin, b.Origin, share), Angles: a.Angles.Add(turnBetween(a.Angles, b.Angles).Mul(share))}
}
