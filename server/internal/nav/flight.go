package nav

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// cutCorners turns regions of air or water into steps. It goes from link to link, but for those that a sweep can skip.
func (m *Mesh) cutCorners(route *Route, trail []uint32, from, finish mgl32.Vec3, who *Traveller) {
	scene := &m.search.scene
	scene.Map, scene.Bodies = m.world, scene.Bodies[:0]
	for i := range m.fixtures {
		if who.presence(fixtureID(i+1))&(Blocks|Harms) != 0 {
			scene.Bodies = append(scene.Bodies, m.fixtures[i].Body)
		}
	}
	box, mask := m.hull.box(), m.hull.Mask
	if m.hull.Medium == Air {
		mask |= sharedgame.MaskWater
	}
	reached := from
	visit := func(next mgl32.Vec3) {
		if reached != from && scene.Trace(from, next, box, mask).Fraction < 1 {
			route.add(Step{To: reached})
			from = reached
		}
		reached = next
	}
	for i := 1; i < len(trail) && !route.Cut; i++ {
		way := &m.search.visits[trail[i]]
		l := &m.links[way.link]
		visit(wellWithin(&l.Exit, way.at))
		visit(wellWithin(&l.Entry, way.at))
	}
	visit(finish)
	route.add(Step{To: finish})
}

// wellWithin is clampTo that keeps off floor and ceiling where there is room.
func wellWithin(box *sharedgame.Box, p mgl32.Vec3) mgl32.Vec3 {
	const clearance = 12
	margin := min(clearance, box.Size()[2]/2)
	return atHeight(clampTo(box, p), clamp(p[2], box.Mins[2]+margin, box.Maxs[2]-margin))
}
