// Package bsp reads and writes compiled Quake II maps, in the IBSP and QBSP layouts.
package bsp

import "github.com/go-gl/mathgl/mgl32"

// Map is a compiled map. In a decoded Map every index is in range, every number is finite
// and every tree is free of cycles, so users need not check again.
type Map struct {
	Entities    []Entity
	Planes      []Plane
	Nodes       []Node
	Leafs       []Leaf
	LeafFaces   []uint32
	LeafBrushes []uint32
	Brushes     []Brush
	BrushSides  []BrushSide
	Vertices    []mgl32.Vec3
	Faces       []Face
	Corners     []Corner
	TexInfos    []TexInfo
	Models      []Model // the world, then the brush models "*1", "*2" and so on
	Areas       []Area
	AreaPortals []AreaPortal
	Visibility  Visibility
}

// None stands for an absent cluster or texture.
const None = -1

// Span is a run of elements of another slice.
type Span struct{ First, Count uint32 }

// Slice returns the elements of all that span covers.
func Slice[T any](all []T, span Span) []T {
	return all[span.First : span.First+span.Count]
}

// Plane holds the points p with Normal·p = Dist.
type Plane struct {
	Normal mgl32.Vec3
	Dist   float32
}

// Child is a node's index, or the complement of a leaf's index.
type Child int32

// Leaf returns the index of the leaf that c names, if it names one.
func (c Child) Leaf() (index int, ok bool) { return int(^c), c < 0 }

// Node splits space by a plane.
type Node struct {
	Plane      uint32
	Children   [2]Child // in front of the plane, behind it
	Mins, Maxs mgl32.Vec3
	Faces      Span // of Map.Faces
}

// Leaf is a convex cell of space.
type Leaf struct {
	Contents   Contents
	Cluster    int32 // or None
	Area       int32 // 0 is no area
	Mins, Maxs mgl32.Vec3
	Faces      Span // of Map.LeafFaces
	Brushes    Span // of Map.LeafBrushes
}

// Brush is the convex volume behind all its sides.
type Brush struct {
	Sides    Span // of Map.BrushSides
	Contents Contents
}

// BrushSide is one bounding plane of a brush.
type BrushSide struct {
	Plane   uint32
	TexInfo int32 // or None
}

// Face is a convex polygon.
type Face struct {
	Plane   uint32
	Back    bool // it looks against its plane's normal
	Corners Span // of Map.Corners: at least three, clockwise seen from the front
	TexInfo uint32
	Styles  [4]uint8
}

// Corner is one vertex of a face.
type Corner struct {
	Vertex uint32
	Normal mgl32.Vec3 // the smooth normal of BSPX FACENORMALS, or zero without that lump
}

// TexInfo projects a texture onto faces.
type TexInfo struct {
	U, V    mgl32.Vec4 // a point p is at texel (U·(p, 1), V·(p, 1))
	Flags   Surface
	Value   int32  // the strength of a light
	Texture string // under textures/, without extension, spelled as in the file
	Next    int32  // the next frame of an animation, or None; a chain ends or returns to its start
}

// Model is the world or a brush entity's geometry.
type Model struct {
	Mins, Maxs mgl32.Vec3
	Origin     mgl32.Vec3
	Root       Child
	Faces      Span // of Map.Faces
}

// Area is a region that area portals seal off.
type Area struct {
	Portals Span // of Map.AreaPortals
}

// AreaPortal leads from one area to another.
type AreaPortal struct {
	Portal    uint32 // the style key of its func_areaportal
	OtherArea uint32
}

// Visibility holds the potentially visible and hearable sets, run-length coded as in the file.
type Visibility struct {
	Clusters int      // the highest cluster + 1 in a map without visibility data
	Visible  [][]byte // by cluster; nil in a map without visibility data
	Hearable [][]byte
}

// Entity is the keys of one entity, in file order.
type Entity []Pair

// Pair is one key of an entity and its text.
type Pair struct{ Key, Value string }
