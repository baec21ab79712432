package cgame

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
	"glint/sharedgame/skeleton"
)

// This file shows the snapshots of a Quake II demo, which have a ClassicView.

// classicFrame is the time between them.
const classicFrame = 100 * time.Millisecond

// spanOf returns how long before its own time the picture sets out toward a snapshot.
func spanOf(s *protocol.Snapshot) time.Duration {
	if s.Classic.Exists {
		return classicFrame
	}
	return sharedgame.Tick.Duration()
}

func classicEye(s *protocol.Snapshot) sharedgame.Pose {
	angles := sharedgame.Degrees(s.Player.Move.ViewAngles)
	angles[sharedgame.Roll] = s.Classic.Roll
	return sharedgame.Pose{Origin: s.Player.Move.Origin.Add(s.Classic.Eye), Angles: angles}
}

// classicZoom takes a field of view below Quake II's usual for that of sights. A wider one is only its player's taste.
func classicZoom(m *moment) float32 {
	const usual = 90
	zoom := func(s *protocol.Snapshot) float32 {
		if s.Classic.FOV < 1 || s.Classic.FOV >= usual {
			return 1
		}
		return float32(math.Tan(float64(mgl32.DegToRad(s.Classic.FOV / 2))))
	}
	return zoom(m.from) + m.share*(zoom(m.to)-zoom(m.from))
}

// drawClassicWeapon reports false if a built-in weapon must stand in.
func (g *Game) drawClassicWeapon(frame *scene.Frame, view View, m *moment) bool {
	from, to := &m.from.Classic, &m.to.Classic
	if to.Gun == 0 {
		return !to.Armed
	}
	if from.Gun != to.Gun || to.GunFrame == 0 {
		from = to
	}
	name, swing := g.ModelName(to.Gun), lerpPose(from.GunPose, to.GunPose, m.share)
	instance := scene.Instance{
		ID: viewWeaponID + uint32(sharedgame.Items) + uint32(to.Gun), Model: g.looks.Model(name, 0), Role: scene.ViewWeapon,
		Origin: view.Eye.Add(swing.Origin.Mul(g.Motion.Sway)), Axes: sharedgame.Rotation(view.Angles.Add(swing.Angles.Mul(g.Motion.Sway))),
	}
	frames := skeleton.Sample{From: int(from.GunFrame), To: int(to.GunFrame), Blend: m.share, Weight: 1}
	g.pose(frame, &instance, g.looks.Figure(name), posture{frames: frames, layers: &sharedgame.Layers{}})
	frame.Instances = append(frame.Instances, instance)

	h := &g.hands
	h.shown, h.muzzle, h.barrel = true, instance.Origin.Add(instance.Axes.Mul3x1(usualMuzzle)), instance.Axes.Col(0)
	h.port = lerp(view.Eye, h.muzzle, 0.6)
	return true
}
