package nav

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// buckets find regions by place.
type buckets struct {
	grid
	regions [][]uint32 // by column
}

func sortIntoBuckets(cells grid, regions []region) buckets {
	const cellsAlong = 8
	b := buckets{grid: grid{cells.west, cells.south, cells.step * cellsAlong, cells.wide/cellsAlong + 1, cells.deep/cellsAlong + 1}}
	b.regions = make([][]uint32, b.columns())
	for i := range regions {
		for column := range b.under(regions[i].Box) {
			b.regions[column] = append(b.regions[column], uint32(i))
		}
	}
	return b
}

const (
	nowhere = ^uint32(0)
	// farReach is how far a place may be from the mesh, as a small body in a corner is from that of a large one.
	farReach = 192
)

// locate returns the region that a place is in, or else the nearest that is not behind a wall.
func (m *Mesh) locate(at mgl32.Vec3, who *Traveller) uint32 {
	if found := m.nearest(at, who, m.grid.step, false); found != nowhere {
		return found
	}
	return m.nearest(at, who, farReach, true)
}

func (m *Mesh) nearest(at mgl32.Vec3, who *Traveller, reach float32, far bool) uint32 {
	const (
		closedPenalty = 16
		leap          = 4 // a body in the air belongs to the floor below it, more than to a ledge that is as near
	)
	found, least := nowhere, reach
	if far {
		least *= leap
	}
	for column := range m.buckets.under(sharedgame.Box{Mins: at, Maxs: at}.Grown(reach)) {
		for _, i := range m.buckets.regions[column] {
			r := &m.regions[i]
			there := clampTo(&r.Box, at)
			away := at.Sub(there)
			if far && m.hull.Medium == Ground && away[2] > 0 {
				away[2] /= leap
			}
			distance := away.Len()
			if distance < least && who.access(&r.Traits) == closed {
				distance += closedPenalty
			}
			if distance < least && (!far || m.inSight(at, there)) {
				found, least = i, distance
			}
		}
	}
	return found
}

func (m *Mesh) inSight(from, to mgl32.Vec3) bool {
	from[2], to[2] = from[2]+StepHeight, to[2]+StepHeight
	return m.world.Trace(from, to, sharedgame.Box{}, sharedgame.MaskSolid).Fraction == 1
}
