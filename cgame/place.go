package cgame

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// placeOf returns where an entity is drawn. Movers are at the player's own time, and what rests on one goes with it.
func (g *Game) placeOf(from, to *sharedgame.EntityState, m *moment) sharedgame.Pose {
	if to.Motion.Exists() {
		return g.moverPose(from, to, m)
	}
	if to.Missile.At != 0 {
		return sharedgame.Pose{Origin: to.OriginAt(m.at), Angles: to.Angles}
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
	b.Origin = b.Origin.Add(g.overrun(to, m))
	b.Origin[2] += g.stairLag(to, m)
	return b
}

// overrun returns how far a creature has probably gone on the level since the newest snapshot.
func (g *Game) overrun(e *sharedgame.EntityState, m *moment) mgl32.Vec3 {
	const lostInARow = 3
	late := min(m.at-m.to.Time().Duration(), g.Foresight)
	if late <= 0 || e.Carrier != 0 || e.Type != sharedgame.EntityPlayer && e.Type != sharedgame.EntityMonster {
		return mgl32.Vec3{}
	}
	for tick := m.to.Tick - 1; tick >= m.to.Tick-lostInARow; tick-- {
		if before := g.stream.Snapshots.Get(tick); before != nil {
			if was := before.Entity(e.Number); was != nil && was.Teleports == e.Teleports {
				return e.Origin.Sub(was.Origin).Vec2().Vec3(0).Mul(float32(late) / float32((m.to.Time() - before.Time()).Duration()))
			}
			break
		}
	}
	return mgl32.Vec3{}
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
