package bsp

import "math"

// The lumps, in the order of the file's directory.
const (
	lumpEntities = iota
	lumpPlanes
	lumpVertices
	lumpVisibility
	lumpNodes
	lumpTexInfos
	lumpFaces
	lumpLighting
	lumpLeafs
	lumpLeafFaces
	lumpLeafBrushes
	lumpEdges
	lumpSurfEdges
	lumpModels
	lumpBrushes
	lumpBrushSides
	lumpPop
	lumpAreas
	lumpAreaPortals
	lumpCount
)

var lumpNames = [lumpCount]string{
	"entities", "planes", "vertices", "visibility", "nodes", "texinfo", "faces", "lighting", "leafs", "leaf faces",
	"leaf brushes", "edges", "face edges", "models", "brushes", "brush sides", "pop", "areas", "area portals",
}

const (
	magicNarrow     = "IBSP"
	magicWide       = "QBSP"
	version         = 38
	textureNameSize = 32
)

type header struct {
	Magic   [4]byte
	Version uint32
	Lumps   [lumpCount]extent
}

type extent struct{ Offset, Length uint32 }

// edge joins two vertices. A face lists edges, negated where it runs along them backwards.
type edge [2]uint32

// Each method below states one record's layout, for reading and for writing.

func (c *codec) plane(p *Plane) {
	c.floats(p.Normal[:])
	c.float(&p.Dist)
	c.unread(planeType(p))
}

// planeType is a hint that other engines rely on: 0 to 2 along an axis, otherwise 3 plus the nearest axis.
func planeType(p *Plane) uint32 {
	var nearest uint32
	for axis := range uint32(3) {
		if math.Abs(float64(p.Normal[axis])) > math.Abs(float64(p.Normal[nearest])) {
			nearest = axis
		}
	}
	if p.Normal[nearest] == 1 {
		return nearest
	}
	return 3 + nearest
}

func (c *codec) node(n *Node) {
	c.uint32(&n.Plane)
	c.int32((*int32)(&n.Children[0]))
	c.int32((*int32)(&n.Children[1]))
	c.bounds(&n.Mins, &n.Maxs)
	c.span(&n.Faces)
}

func (c *codec) texInfo(t *TexInfo) {
	c.floats(t.U[:])
	c.floats(t.V[:])
	c.uint32((*uint32)(&t.Flags))
	c.int32(&t.Value)
	c.name(&t.Texture, textureNameSize)
	c.int32(&t.Next)
}

// face is the face as in the file: its Corners span the face edges lump.
func (c *codec) face(f *Face) {
	const noLightmap = math.MaxUint32
	c.index(&f.Plane)
	c.flag(&f.Back)
	c.uint32(&f.Corners.First)
	c.index(&f.Corners.Count)
	c.index(&f.TexInfo)
	c.bytes(f.Styles[:])
	c.unread(noLightmap)
}

func (c *codec) leaf(l *Leaf) {
	c.uint32((*uint32)(&l.Contents))
	c.optionalIndex(&l.Cluster)
	c.optionalIndex(&l.Area)
	c.bounds(&l.Mins, &l.Maxs)
	c.span(&l.Faces)
	c.span(&l.Brushes)
}

func (c *codec) edge(e *edge) {
	c.index(&e[0])
	c.index(&e[1])
}

func (c *codec) model(m *Model) {
	c.vector(&m.Mins)
	c.vector(&m.Maxs)
	c.vector(&m.Origin)
	c.int32((*int32)(&m.Root))
	c.uint32(&m.Faces.First)
	c.uint32(&m.Faces.Count)
}

func (c *codec) brush(b *Brush) {
	c.uint32(&b.Sides.First)
	c.uint32(&b.Sides.Count)
	c.uint32((*uint32)(&b.Contents))
}

func (c *codec) brushSide(s *BrushSide) {
	c.index(&s.Plane)
	c.optionalIndex(&s.TexInfo)
}

func (c *codec) area(a *Area) {
	c.uint32(&a.Portals.Count)
	c.uint32(&a.Portals.First)
}

func (c *codec) areaPortal(p *AreaPortal) {
	c.uint32(&p.Portal)
	c.uint32(&p.OtherArea)
}

// table ties a lump of fixed-size records to the slice that holds them.
type table struct {
	lump  int
	read  func(c *codec) error
	write func(c *codec)
}

// tables lists every lump of fixed-size records.
func tables(m *Map, outlines *outlines) []table {
	return []table{
		tableOf(lumpPlanes, &m.Planes, (*codec).plane),
		tableOf(lumpVertices, &m.Vertices, (*codec).vector),
		tableOf(lumpNodes, &m.Nodes, (*codec).node),
		tableOf(lumpTexInfos, &m.TexInfos, (*codec).texInfo),
		tableOf(lumpFaces, &outlines.faces, (*codec).face),
		tableOf(lumpLeafs, &m.Leafs, (*codec).leaf),
		tableOf(lumpLeafFaces, &m.LeafFaces, (*codec).index),
		tableOf(lumpLeafBrushes, &m.LeafBrushes, (*codec).index),
		tableOf(lumpEdges, &outlines.edges, (*codec).edge),
		tableOf(lumpSurfEdges, &outlines.faceEdges, (*codec).int32),
		tableOf(lumpModels, &m.Models, (*codec).model),
		tableOf(lumpBrushes, &m.Brushes, (*codec).brush),
		tableOf(lumpBrushSides, &m.BrushSides, (*codec).brushSide),
		tableOf(lumpAreas, &m.Areas, (*codec).area),
		tableOf(lumpAreaPortals, &m.AreaPortals, (*codec).areaPortal),
	}
}
