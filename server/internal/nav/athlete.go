package nav

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/pmove"
)

// Athlete is a body that moves as a player does. Besides what a walker can, it crouches, jumps, climbs, swims and is carried.
type Athlete struct {
	Dialect sharedgame.Dialect
	Gravity float32
	// Carriers count as fixtures, after all the others.
	Carriers []Carrier
}

// Carrier is a volume that takes whoever enters it somewhere else: a jump pad, or a teleporter.
type Carrier struct {
	Box       sharedgame.Box
	Teleports bool
	Velocity  mgl32.Vec3 // that a pad gives
	Arrival   mgl32.Vec3 // where a teleporter puts the player's origin
}

// Load returns the athlete's mesh of a level, as the function Load does a hull's.
func (a Athlete) Load(cache assets.Cache, level *assets.Level, world *collide.Map, fixtures []Fixture) (*Mesh, error) {
	fixtures = slices.Clip(fixtures)
	a.Carriers = a.Carriers[:min(len(a.Carriers), max(MaxFixtures-len(fixtures), 0))]
	for _, c := range a.Carriers {
		fixtures = append(fixtures, Fixture{Volume: true, Body: collide.Body{Box: c.Box, Contents: sharedgame.MaskSolid}})
	}
	crouched := pmove.Hull(&sharedgame.MoveState{Dialect: a.Dialect, Flags: sharedgame.MoveCrouched})
	m := blankMesh(world, fixtures, HullOf(crouched, Ground, sharedgame.MaskDeadSolid))
	a.Gravity, m.athlete = max(a.Gravity, 1), &a
	m.upright = HullOf(a.hull(), Ground, 0).box()
	m.walls = collide.Scene{Map: world, Bodies: wallsAmong(m.fixtures)}
	return m.load(cache, level)
}

func wallsAmong(fixtures []Fixture) (walls []collide.Body) {
	for i, f := range fixtures {
		moves := i > 0 && fixtures[i-1].Body.Entity == f.Body.Entity || i+1 < len(fixtures) && fixtures[i+1].Body.Entity == f.Body.Entity
		if !f.Volume && !moves {
			walls = append(walls, f.Body)
		}
	}
	return walls
}

// hull is its upright box about its origin.
func (a *Athlete) hull() sharedgame.Box { return pmove.Hull(&sharedgame.MoveState{Dialect: a.Dialect}) }

func (a *Athlete) liftsOnlyRise() bool { return a.Dialect == sharedgame.DialectQ2 }

// jumpHeight is the highest ledge that it is sure to get onto.
func (a *Athlete) jumpHeight() float32 {
	const margin, most = 1, 128
	return min(pmove.JumpSpeed*pmove.JumpSpeed/(2*a.Gravity)-margin, most)
}

// FallDamage returns about what a drop of some height costs a player.
func FallDamage(height, gravity float32) float32 { return max(gravity*height/10000-15, 0) }

// Airtime returns the seconds until a body that rises at some speed comes down to a height above its own.
// If it never gets so high, that is the time to the top of its flight.
func Airtime(rising, height, gravity float32) float32 {
	return (rising + float32(math.Sqrt(float64(max(rising*rising-2*gravity*height, 0))))) / gravity
}

func (b *builder) deepestDrop(onto *cell) float32 {
	const ontoGround, intoWater = 640, 2048
	switch {
	case b.athlete == nil:
		return MaxDrop
	case onto.traits.Terrain&Afloat != 0:
		return intoWater
	}
	return ontoGround
}

// clearUpright is clear for an athlete who does not crouch.
func (b *builder) clearUpright(from, to mgl32.Vec3) bool {
	hit := b.walls.Trace(from, to, b.upright, b.hull.Mask)
	return hit.Fraction == 1 && !hit.StartSolid
}

// passesWalls reports whether a drop is clear of the fixtures that stay in their place, which no cell on its way tells of.
func (b *builder) passesWalls(from, to mgl32.Vec3) bool {
	hit := b.walls.Trace(from, to, b.box, b.hull.Mask)
	return hit.Fraction == 1 && !hit.StartSolid
}

func (b *builder) markLow() {
	for id := 1; id < len(b.cells); id++ {
		if c := &b.cells[id]; !b.clearUpright(c.at, c.at) {
			c.traits.Terrain |= Low
		}
	}
}

// draught is how far below the surface a swimmer's feet are.
func (a *Athlete) draught() float32 { return 4 - a.hull().Mins[2] }

// addSurfaces adds a cell above each floor that lies in water deep enough to swim in, if there is air over that.
func (b *builder) addSurfaces() {
	for id, count := 1, len(b.cells); id < count; id++ {
		floor := b.cells[id]
		if floor.traits.Terrain&Deep == 0 {
			continue
		}
		ceiling := b.world.Trace(floor.at, atHeight(floor.at, b.bounds.Maxs[2]), b.box, b.hull.Mask).End
		surface := b.world.Trace(atHeight(ceiling, ceiling[2]+b.hull.Height), floor.at, sharedgame.Box{}, bsp.ContentsWater)
		at := atHeight(floor.at, surface.End[2]-b.athlete.draught())
		if !surface.StartSolid && at[2] > floor.at[2] && b.clearUpright(at, at) {
			b.add(floor.column, cell{at: at, top: at[2], traits: traits{Terrain: Wet | Afloat}, nudged: floor.nudged})
		}
	}
}

// ladderReach is a little more than a cell, so that each ladder has one at its foot.
const ladderReach = 20

// Rungs looks for a ladder near an athlete's feet. It returns where those are once it holds on, and the way that it then faces.
func (m *Mesh) Rungs(feet mgl32.Vec3) (hold, facing mgl32.Vec3, found bool) {
	const reach, steep = ladderReach, 0.7
	nearest := float32(1)
	for _, way := range [...]mgl32.Vec3{{reach, 0, 0}, {0, reach, 0}, {-reach, 0, 0}, {0, -reach, 0}} {
		hit := m.walls.Trace(feet, feet.Add(way), m.upright, bsp.ContentsLadder)
		if hit.Fraction < nearest && !hit.AllSolid && mgl32.Abs(hit.Normal[2]) < steep {
			nearest, hold, facing = hit.Fraction, hit.End, atHeight(hit.Normal, 0).Normalize().Mul(-1)
		}
	}
	return hold, facing, nearest < 1
}

// Ground returns the terrain within a stair or two of some feet, and whether a traveller may safely stand there.
func (m *Mesh) Ground(feet mgl32.Vec3, who *Traveller) (terrain Terrain, safe bool) {
	const rise = 40
	slack := m.grid.step/2 + 1 // regions end at their cells' middles
	near := sharedgame.Box{Mins: feet.Sub(mgl32.Vec3{slack, slack, rise}), Maxs: feet.Add(mgl32.Vec3{slack, slack, rise})}
	for column := range m.buckets.under(near) {
		for _, i := range m.buckets.regions[column] {
			if r := &m.regions[i]; r.Box.Touches(&near) {
				switch who.access(&r.Traits) {
				case open, slow:
					terrain, safe = terrain|r.Traits.Terrain, true
				case carried, shunned:
					return r.Traits.Terrain, false
				case closed:
				}
			}
		}
	}
	return terrain, safe
}

// Spot returns the middle of the region with some number, counted round, and whether that is plain and roomy ground.
func (m *Mesh) Spot(number int) (feet mgl32.Vec3, plain bool) {
	if len(m.regions) == 0 {
		return feet, false
	}
	r := &m.regions[number%len(m.regions)]
	size := r.Box.Size()
	return r.Box.Centre(), r.Traits == traits{} && min(size[0], size[1]) >= m.grid.step
}
