package bsp

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl32"
)

// Limits of a decoded map.
const (
	// MaxDepth is the most nodes on the way from a root to a leaf.
	MaxDepth = 1024
	// MaxCoordinate bounds every vertex and box, on each axis and in both directions.
	MaxCoordinate = 1 << 20

	maxClusters = 1 << 16
	maxAreas    = 1 << 12
	maxPortals  = 1 << 16
	maxClaimed  = 1 << 24
)

func (m *Map) validate() error {
	if len(m.Models) == 0 {
		return errors.New("the map has no world model")
	}
	if len(m.Areas) > maxAreas {
		return fmt.Errorf("%d areas pass the limit of %d", len(m.Areas), maxAreas)
	}
	err := cmp.Or(
		checkEach("plane", m.Planes, checkPlane),
		checkEach("vertex", m.Vertices, func(v mgl32.Vec3) error { return checkPoints(v) }),
		checkEach("texinfo", m.TexInfos, func(t TexInfo) error { return checkOptional("next", t.Next, len(m.TexInfos)) }),
		checkEach("corner", m.Corners, func(c Corner) error { return checkIndex("vertex", int64(c.Vertex), len(m.Vertices)) }),
		checkEach("face", m.Faces, m.checkFace),
		checkEach("brush side", m.BrushSides, m.checkBrushSide),
		checkEach("brush", m.Brushes, func(b Brush) error { return checkSpan("sides", b.Sides, len(m.BrushSides)) }),
		checkEach("leaf face", m.LeafFaces, func(i uint32) error { return checkIndex("face", int64(i), len(m.Faces)) }),
		checkEach("leaf brush", m.LeafBrushes, func(i uint32) error { return checkIndex("brush", int64(i), len(m.Brushes)) }),
		checkEach("leaf", m.Leafs, m.checkLeaf),
		checkEach("node", m.Nodes, m.checkNode),
		checkEach("model", m.Models, m.checkModel),
		checkEach("area", m.Areas, func(a Area) error { return checkSpan("portals", a.Portals, len(m.AreaPortals)) }),
		checkEach("area portal", m.AreaPortals, m.checkAreaPortal),
		m.checkModelFaces(),
		checkClaimed("faces of all leafs", m.Leafs, func(l Leaf) Span { return l.Faces }),
		checkClaimed("brushes of all leafs", m.Leafs, func(l Leaf) Span { return l.Brushes }),
		checkClaimed("sides of all brushes", m.Brushes, func(b Brush) Span { return b.Sides }),
		checkClaimed("portals of all areas", m.Areas, func(a Area) Span { return a.Portals }),
	)
	if err != nil {
		return err
	}
	return m.checkTrees()
}

func checkPlane(p Plane) error {
	if !aboutUnit(p.Normal) {
		return fmt.Errorf("the normal %v is not of unit length", p.Normal)
	}
	if !within(2*MaxCoordinate, p.Dist) {
		return fmt.Errorf("the distance %v is out of range", p.Dist)
	}
	return nil
}

func (m *Map) checkFace(f Face) error {
	if f.Corners.Count < 3 {
		return fmt.Errorf("%d corners make no polygon", f.Corners.Count)
	}
	return cmp.Or(
		checkIndex("plane", int64(f.Plane), len(m.Planes)),
		checkIndex("texinfo", int64(f.TexInfo), len(m.TexInfos)))
}

func (m *Map) checkBrushSide(s BrushSide) error {
	return cmp.Or(
		checkIndex("plane", int64(s.Plane), len(m.Planes)),
		checkOptional("texinfo", s.TexInfo, len(m.TexInfos)))
}

func (m *Map) checkLeaf(l Leaf) error {
	return cmp.Or(
		checkOptional("cluster", l.Cluster, m.Visibility.Clusters),
		checkIndex("area", int64(l.Area), len(m.Areas)),
		checkPoints(l.Mins, l.Maxs),
		checkSpan("faces", l.Faces, len(m.LeafFaces)),
		checkSpan("brushes", l.Brushes, len(m.LeafBrushes)))
}

func (m *Map) checkNode(n Node) error {
	return cmp.Or(
		checkIndex("plane", int64(n.Plane), len(m.Planes)),
		m.checkChild(n.Children[0]),
		m.checkChild(n.Children[1]),
		checkPoints(n.Mins, n.Maxs),
		checkSpan("faces", n.Faces, len(m.Faces)))
}

func (m *Map) checkModel(model Model) error {
	return cmp.Or(
		m.checkChild(model.Root),
		checkPoints(model.Mins, model.Maxs, model.Origin),
		checkSpan("faces", model.Faces, len(m.Faces)))
}

func (m *Map) checkAreaPortal(p AreaPortal) error {
	return cmp.Or(
		checkIndex("portal", int64(p.Portal), maxPortals),
		checkIndex("area", int64(p.OtherArea), len(m.Areas)))
}

func (m *Map) checkChild(c Child) error {
	if leaf, ok := c.Leaf(); ok {
		return checkIndex("leaf", int64(leaf), len(m.Leafs))
	}
	return checkIndex("node", int64(c), len(m.Nodes))
}

// checkModelFaces keeps the geometry of all models together no larger than the file.
func (m *Map) checkModelFaces() error {
	var total int64
	for _, model := range m.Models {
		total += int64(model.Faces.Count)
	}
	if total > int64(len(m.Faces)) {
		return fmt.Errorf("the models claim %d faces of %d", total, len(m.Faces))
	}
	return nil
}

// checkClaimed bounds the work of going through every record's span, which a small file could square by sharing them.
func checkClaimed[T any](what string, records []T, span func(T) Span) error {
	var total int64
	for _, record := range records {
		total += int64(span(record).Count)
	}
	if total > maxClaimed {
		return fmt.Errorf("the %d %s pass the limit of %d", total, what, maxClaimed)
	}
	return nil
}

// checkTrees proves that the nodes form a forest, so that a walk visits each at most once. Leafs may be shared.
func (m *Map) checkTrees() error {
	const modelRoot, unused = -1, -2
	parents := make([]int, len(m.Nodes))
	for i := range parents {
		parents[i] = unused
	}
	adopt := func(parent int, c Child) error {
		if c >= 0 && parents[c] != unused {
			return fmt.Errorf("node %d is reached in two ways: the tree loops or shares a branch", c)
		}
		if c >= 0 {
			parents[c] = parent
		}
		return nil
	}
	for _, model := range m.Models {
		if err := adopt(modelRoot, model.Root); err != nil {
			return err
		}
	}
	for i, node := range m.Nodes {
		if err := cmp.Or(adopt(i, node.Children[0]), adopt(i, node.Children[1])); err != nil {
			return err
		}
	}
	reached := 0
	for i, parent := range parents {
		if parent < 0 {
			count, ok := m.countNodes(Child(i), MaxDepth)
			if !ok {
				return fmt.Errorf("the tree under node %d is more than %d deep", i, MaxDepth)
			}
			reached += count
		}
	}
	if reached < len(m.Nodes) {
		return fmt.Errorf("%d nodes hang from a loop", len(m.Nodes)-reached)
	}
	return nil
}

// countNodes counts a tree's nodes, unless it is deeper than depth.
func (m *Map) countNodes(c Child, depth int) (count int, ok bool) {
	if c < 0 || depth == 0 {
		return 0, c < 0
	}
	front, frontOK := m.countNodes(m.Nodes[c].Children[0], depth-1)
	back, backOK := m.countNodes(m.Nodes[c].Children[1], depth-1)
	return 1 + front + back, frontOK && backOK
}

func checkEach[T comparable](what string, records []T, check func(T) error) error {
	for i, record := range records {
		if err := check(record); err != nil {
			return fmt.Errorf("%s %d: %w", what, i, err)
		}
	}
	return nil
}

func checkIndex(what string, index int64, length int) error {
	if index < 0 || index >= int64(length) {
		return fmt.Errorf("%s %d is not among the %d there are", what, index, length)
	}
	return nil
}

func checkOptional(what string, index int32, length int) error {
	if index == None {
		return nil
	}
	return checkIndex(what, int64(index), length)
}

func checkSpan(what string, span Span, length int) error {
	if int64(span.First)+int64(span.Count) > int64(length) {
		return fmt.Errorf("%d %s from %d on are not among the %d there are", span.Count, what, span.First, length)
	}
	return nil
}

func checkPoints(points ...mgl32.Vec3) error {
	for _, p := range points {
		if !within(MaxCoordinate, p[0], p[1], p[2]) {
			return fmt.Errorf("the point %v is not within %d units of the origin", p, MaxCoordinate)
		}
	}
	return nil
}

// within reports whether every value is a number no further than limit from zero.
func within(limit float32, values ...float32) bool {
	for _, v := range values {
		if inRange := mgl32.Abs(v) <= limit; !inRange { // NaN fails every comparison
			return false
		}
	}
	return true
}

func aboutUnit(v mgl32.Vec3) bool { return within(0.01, v.Len()-1) }
