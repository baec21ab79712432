// Package nav finds ways through a map for whatever walks, flies or swims.
//
// A Mesh is made for one hull, by sweeping that very box through the map's brushes. So its places are those
// that the middle of the box's underside, its feet, can take, and a path needs no allowance for the body's size.
package nav

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// Medium is what a hull moves on or in.
type Medium uint8

// The media.
const (
	Ground Medium = iota
	Air
	Water
)

// Hull is a body, as far as finding a way goes.
type Hull struct {
	HalfWidth, Height float32
	Medium            Medium
	Mask              bsp.Contents // what stops it
}

// HullOf returns the hull of a box that is square from above.
func HullOf(box sharedgame.Box, medium Medium, mask bsp.Contents) Hull {
	size := box.Size()
	return Hull{max(size[0], size[1]) / 2, size[2], medium, mask}
}

func (h Hull) box() sharedgame.Box {
	return sharedgame.Box{Mins: mgl32.Vec3{-h.HalfWidth, -h.HalfWidth, 0}, Maxs: mgl32.Vec3{h.HalfWidth, h.HalfWidth, h.Height}}
}

// Fixture is something that may or may not be there, such as a door at one of its two ends.
// The mesh holds the ways through it and over it, and a search asks which of them count now.
type Fixture struct {
	Body   collide.Body
	Volume bool // nothing stands on it
	// Lift is 1 for the lower stop of a lift, whose upper one is the next fixture, and -1 for that.
	Lift int8
}

// Limits of a mesh.
const (
	// StepHeight is the highest stair.
	StepHeight = 18
	// MaxDrop is the deepest drop that a mesh knows of.
	MaxDrop = 256
	// MaxFixtures is how many fixtures count.
	MaxFixtures = 1 << 14

	maxColumns = 1 << 20 // a larger map gets wider cells
	maxCells   = 1 << 21
)

// Terrain is what a place is like.
type Terrain uint8

// The kinds of terrain.
const (
	Brink   Terrain = 1 << iota // the body's middle hangs over a drop or over lava
	Wet                         // the feet are in water
	Deep                        // so is the head
	Burning                     // in lava or slime
	Low                         // an Athlete has to crouch
	Afloat                      // an Athlete swims at the surface
)

// fixtureID is one more than a fixture's index, so that 0 is none.
type fixtureID uint16

// traits are what all of a region has in common.
type traits struct {
	Terrain Terrain
	On      fixtureID    // bears it
	Within  [4]fixtureID // take its space
}

// region is a box of places, between any two of which the way is straight.
type region struct {
	Box    sharedgame.Box
	Traits traits
	Links  bsp.Span // that leave it
}

type linkKind uint8

const (
	linkLevel linkKind = iota
	linkVertical
	linkDrop
	linkRide
	// The rest are an Athlete's.
	linkHop
	linkLeap
	linkClimb
	linkSwim
	linkCarry
	linkKinds
)

// link leads from a stretch of one region's edge to the stretch that faces it in another.
type link struct {
	Exit, Entry sharedgame.Box
	To          uint32
	Kind        linkKind
}

// Mesh is the ways through one map for one hull. Searches share its scratch space, so it serves one goroutine.
type Mesh struct {
	hull     Hull
	world    *collide.Map
	fixtures []Fixture
	grid     grid
	regions  []region
	links    []link

	buckets buckets
	search  search

	// The rest is only in an Athlete's mesh, whose hull is the crouching one.
	athlete *Athlete
	upright sharedgame.Box // about the feet
	walls   collide.Scene  // the map, with the fixtures that have only one place
	doubts  []float32      // by link: what failures have added to its cost
}

// Size returns how many regions and links it has.
func (m *Mesh) Size() (regions, links int) { return len(m.regions), len(m.links) }

func (m *Mesh) finish() *Mesh {
	m.buckets = sortIntoBuckets(m.grid, m.regions)
	m.search = newSearch(len(m.regions), len(m.fixtures))
	if m.athlete != nil {
		m.doubts = make([]float32, len(m.links))
	}
	return m
}

func clampTo(box *sharedgame.Box, p mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{clamp(p[0], box.Mins[0], box.Maxs[0]), clamp(p[1], box.Mins[1], box.Maxs[1]), clamp(p[2], box.Mins[2], box.Maxs[2])}
}

// clamp spares the searches the care that min and max take over signed zeros.
func clamp(x, low, high float32) float32 {
	if x < low {
		return low
	} else if x > high {
		return high
	}
	return x
}

func atHeight(p mgl32.Vec3, z float32) mgl32.Vec3 { return mgl32.Vec3{p[0], p[1], z} }
