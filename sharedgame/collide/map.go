// Package collide sweeps boxes through a map and the bodies in it, and says what is where.
//
// Its answers have the same bits on every processor: each product that feeds a sum is converted
// explicitly, which keeps the compiler from fusing the two.
package collide

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// Map is a compiled map, made ready for queries. It never changes, so goroutines may share it.
type Map struct {
	source       *bsp.Map
	splits       []split
	models       []model
	worldBrushes []int32 // by the source's brush: its index in the world model, or bsp.None
}

// split is a node of the map's tree, with its plane at hand.
type split struct {
	plane    bsp.Plane
	children [2]bsp.Child
	// sole has, for each labelling, the only label among the leafs below it; or bsp.None, or several.
	sole [labellings]int32
}

// New prepares m, which must be as valid as bsp.Decode leaves it and must not change afterwards.
func New(m *bsp.Map) *Map {
	splits := make([]split, len(m.Nodes))
	for i, node := range m.Nodes {
		splits[i] = split{m.Planes[node.Plane], node.Children, [labellings]int32{unknown, unknown, unknown}}
	}
	models, worldBrushes := loadModels(m)
	ready := &Map{m, splits, models, worldBrushes}
	for by := range labellings {
		ready.findSole(m.Models[0].Root, by)
	}
	return ready
}

// Trace sweeps a box through the world model, and stops it at brushes with contents in mask.
func (m *Map) Trace(start, end mgl32.Vec3, box sharedgame.Box, mask bsp.Contents) (hit Hit) {
	world := Scene{Map: m}
	world.trace(&hit, &start, &end, &box, mask)
	return hit
}

// Extent returns a box that holds all the brushes of the world model.
func (m *Map) Extent() sharedgame.Box { return m.models[0].bounds }

// Contents returns what fills the world model at p.
func (m *Map) Contents(p mgl32.Vec3) bsp.Contents { return m.Leaf(p).Contents }

// Leaf returns the leaf of the world model that holds p.
func (m *Map) Leaf(p mgl32.Vec3) *bsp.Leaf { return m.leafOf(0, widen(&p)) }

// ModelLeaf returns the leaf of one of the map's models that holds p, a point in that model's own space.
func (m *Map) ModelLeaf(model int, p mgl32.Vec3) *bsp.Leaf { return m.leafOf(model, widen(&p)) }

func (m *Map) leafOf(model int, p vec) *bsp.Leaf {
	child := m.source.Models[model].Root
	for child >= 0 {
		child = m.splits[child].childAt(p)
	}
	return &m.source.Leafs[^child]
}

// isWet reports whether the world model has a liquid at p. It looks no further once all that is left of the tree is dry.
func (m *Map) isWet(p vec) bool {
	child := m.source.Models[0].Root
	for child >= 0 && m.splits[child].sole[byLiquid] != bsp.None {
		child = m.splits[child].childAt(p)
	}
	return child < 0 && m.source.Leafs[^child].Contents&sharedgame.MaskWater != 0
}

func (s *split) childAt(p vec) bsp.Child {
	if widen(&s.plane.Normal).dot(p) < float64(s.plane.Dist) {
		return s.children[1]
	}
	return s.children[0]
}
