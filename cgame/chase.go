package cgame

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// The chase camera turns about a point above a player's origin, and keeps its clearance from walls.
const chaseAbove, chaseBehind, chaseClearance = 44, 96, 6

// chaseView returns the view from behind the player whom a spectator chases, if it does.
func (g *Game) chaseView(m *moment) (View, bool) {
	chased := m.to.Entity(m.to.Player.Chased)
	if m.to.Player.Chased == 0 || chased == nil {
		return View{}, false
	}
	from := m.earlier(chased)
	place, lens := g.placeOf(from, chased, m), sharedgame.Box{}.Grown(chaseClearance)
	angles := mgl32.Vec3{skeleton.TwistBetween(from.Twist, chased.Twist, m.share)[sharedgame.TwistPitch], place.Angles[sharedgame.Yaw], 0}
	eye := place.Origin
	for _, way := range [...]mgl32.Vec3{{0, 0, chaseAbove}, sharedgame.Rotation(angles).Col(0).Mul(-chaseBehind)} {
		eye = g.walls().Trace(eye, eye.Add(way), lens, sharedgame.MaskSolid).End
	}
	return View{Eye: eye, Angles: angles, Lead: m.lead, Outside: true, Bodiless: true}, true
}
