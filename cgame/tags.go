package cgame

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
)

const (
	// A name fades out between these distances.
	tagNear, tagFar = 1200, 1600
	// aimStay is how long a name stays after the crosshair has left the player.
	aimStay = 400 * time.Millisecond
)

// Tag is a name over a player's head.
type Tag struct {
	Who
	At      mgl32.Vec3
	Opacity float32
}

// findNames notes the names of the friends in sight, and that of the enemy under the crosshair. A spectator has only friends.
func (g *Game) findNames(view *View, m *moment) {
	const above = 8
	c, standings := &g.contest, g.Standings()
	c.tags = c.tags[:0]
	self := standings.Player(g.stream.Gamestate.Player)
	if self == nil {
		return
	}
	inSight := func(point mgl32.Vec3) bool {
		return g.walls().Trace(view.Eye, point, sharedgame.Box{}, sharedgame.MaskOpaque).Fraction == 1
	}
	forward, nearest, viewed := sharedgame.Rotation(view.Angles).Col(0), float32(sharedgame.WorldExtent), g.viewed()
	for i := range standings.Ranked {
		p := standings.Ranked[i].Contestant
		e := m.to.Entity(p.Number)
		if e == nil || p.Number == viewed || e.Solid != sharedgame.SolidBox || e.Contents&bsp.ContentsPlayer == 0 {
			continue
		}
		origin := g.placeOf(m.earlier(e), e, m).Origin
		body, head := e.Box.At(origin), origin.Add(mgl32.Vec3{0, 0, e.Box.Maxs[2]})
		friend := self.Team == sharedgame.TeamSpectator || !standings.Mode.IsDeathmatch() || p.Team.IsSide() && p.Team == self.Team
		if opacity := min((tagFar-head.Sub(view.Eye).Len())/(tagFar-tagNear), 1); friend && opacity > 0 && inSight(head) {
			c.tags = append(c.tags, Tag{g.who(p), head.Add(mgl32.Vec3{0, 0, above}), opacity})
		} else if depth, meets := body.Entry(view.Eye, forward); meets && depth < nearest && inSight(view.Eye.Add(forward.Mul(depth))) {
			nearest, c.aimed, c.aimFade = depth, g.who(p), fading{1, m.at + aimStay}
		}
	}
}
