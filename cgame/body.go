package cgame

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
	"glint/sharedgame"
)

// drawOwnBody draws the player where it is predicted to be. From its own eyes it shows only in mirrors and shadows.
func (g *Game) drawOwnBody(frame *scene.Frame, view *View, m *moment) {
	to := m.to.Entity(g.stream.Gamestate.Player)
	if to == nil || view.Bodiless || g.ModelName(to.Model) == "" {
		return
	}
	from, to := g.animated(to, m)
	place, before, after := g.placeOf(from, to, m), *from, *to
	if view.Predicted {
		place.Origin = view.Body.Origin
	}
	if view.Predicted && m.to.Player.Move.Mode != sharedgame.MoveDead {
		place.Angles = view.Body.Angles
		before.Twist, after.Twist = aimed(from, place.Angles), aimed(to, place.Angles)
	}
	first := len(frame.Instances)
	g.drawModel(frame, sceneID(to), g.ModelName(to.Model), place, &before, &after, m)
	if !view.Outside {
		for i := range frame.Instances[first:] {
			frame.Instances[first+i].Role = scene.OwnBody
		}
	}
}

// aimed returns a player's twist for a view that has turned on since, which leaves the legs as they were.
func aimed(s *sharedgame.EntityState, view mgl32.Vec3) sharedgame.Twist {
	const furthest = 110
	twist := s.Twist
	legs := twist[sharedgame.TwistLegs] + sharedgame.AngleOf(s.Angles[sharedgame.Yaw]-view[sharedgame.Yaw])
	twist[sharedgame.TwistLegs] = sharedgame.AngleOf(mgl32.Clamp(legs.Degrees(), -furthest, furthest))
	twist[sharedgame.TwistPitch] = sharedgame.AngleOf(view[sharedgame.Pitch])
	return twist
}
