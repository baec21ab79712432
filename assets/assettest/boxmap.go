package assettest

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"glint/assets/bsp"
)

// Brush is a box for BoxMap, perhaps with parts cut off.
type Brush struct {
	Mins, Maxs mgl32.Vec3
	Contents   bsp.Contents // 0 means solid
	Surface    bsp.Surface
	Texture    string // "" means "test"
	Value      int32
	// Cuts are further sides: what lies in front of one is cut off. Normals may have any length.
	// No edge bevels are added, so a box collides exactly only with edges that are square to an axis.
	Cuts []bsp.Plane
}

// Room returns six brushes, 16 thick, around a space: the floor, the ceiling, and then the walls
// at -y, +y, -x and +x.
func Room(mins, maxs mgl32.Vec3) []Brush {
	const thickness = 16
	margin := mgl32.Vec3{thickness, thickness, thickness}
	rest := Brush{Mins: mins.Sub(margin), Maxs: maxs.Add(margin)}
	var brushes []Brush
	for axis := 2; axis >= 0; axis-- {
		low, high := rest, rest
		low.Maxs[axis], high.Mins[axis] = mins[axis], maxs[axis]
		rest.Mins[axis], rest.Maxs[axis] = mins[axis], maxs[axis]
		brushes = append(brushes, low, high)
	}
	return brushes
}

// BoxMap compiles a small map with one area and no visibility data. Brush model i is "*i+1".
// Without entities it gets a bare worldspawn. The space outside is not filled, and each side of
// a visible brush gives one whole, outward face unless other brushes hide all of it.
func BoxMap(entities []bsp.Entity, world []Brush, brushModels ...[]Brush) *bsp.Map {
	if len(entities) == 0 {
		entities = []bsp.Entity{{{Key: "classname", Value: "worldspawn"}}}
	}
	b := mapBuilder{
		Map: &bsp.Map{
			Entities: entities,
			Leafs:    []bsp.Leaf{{Contents: bsp.ContentsSolid, Cluster: bsp.None}},
			Areas:    make([]bsp.Area, 2),
		},
		leafFaces: map[int][]uint32{},
	}
	b.addModel(world)
	for i := range b.Leafs {
		if leaf := &b.Leafs[i]; leaf.Contents&bsp.ContentsSolid == 0 {
			leaf.Cluster, leaf.Area = int32(b.Visibility.Clusters), 1
			b.Visibility.Clusters++
		}
	}
	for _, brushes := range brushModels {
		b.addModel(brushes)
	}
	for i := range b.Leafs {
		b.Leafs[i].Faces = appendSpan(&b.LeafFaces, b.leafFaces[i]...)
	}
	return b.Map
}

type mapBuilder struct {
	*bsp.Map
	leafFaces  map[int][]uint32
	firstBrush int // of the model being built
}

// side is a brush side that has an area.
type side struct {
	bsp.BrushSide
	contents bsp.Contents
	outline  polygon
	face     int // or None until some of it is found to be visible
}

func (b *mapBuilder) addModel(brushes []Brush) {
	b.firstBrush = len(b.Brushes)
	var pieces []piece
	var points []mgl64.Vec3
	for _, brush := range brushes {
		for _, s := range b.addBrush(brush) {
			pieces = append(pieces, piece{s, s.outline})
			points = append(points, s.outline...)
		}
	}
	model := bsp.Model{Faces: bsp.Span{First: uint32(len(b.Faces))}}
	model.Mins, model.Maxs = bounds(points)
	margin := mgl32.Vec3{8, 8, 8}
	model.Root = b.addTree(pieces, boxPlanes(model.Mins.Sub(margin), model.Maxs.Add(margin)))
	model.Faces.Count = uint32(len(b.Faces)) - model.Faces.First
	b.Models = append(b.Models, model)
}

func (b *mapBuilder) addBrush(brush Brush) []*side {
	var cuts []bsp.Plane
	for _, cut := range brush.Cuts {
		length := cut.Normal.Len()
		cuts = append(cuts, bsp.Plane{Normal: cut.Normal.Mul(1 / length), Dist: cut.Dist / length})
	}
	planes := append(boxPlanes(brush.Mins, brush.Maxs), cuts...)
	outlines := surface(planes)
	// A side that the cuts removed stays as a bevel, which has to touch the brush.
	copy(planes, boxPlanes(bounds(slices.Concat(outlines...))))

	contents := cmp.Or(brush.Contents, bsp.ContentsSolid)
	var all []bsp.BrushSide
	var sides []*side
	for i, plane := range planes {
		s := bsp.BrushSide{Plane: b.addPlane(plane), TexInfo: int32(intern(&b.TexInfos, texInfo(brush, plane.Normal)))}
		all = append(all, s)
		if outlines[i] != nil {
			sides = append(sides, &side{BrushSide: s, contents: contents, outline: outlines[i], face: bsp.None})
		}
	}
	b.Brushes = append(b.Brushes, bsp.Brush{Sides: appendSpan(&b.BrushSides, all...), Contents: contents})
	return sides
}

// addPlane keeps planes in opposite pairs, the positive one at the even index, as compilers do.
func (b *mapBuilder) addPlane(plane bsp.Plane) uint32 {
	if plane.Normal[majorAxis(plane.Normal)] < 0 {
		return b.addPlane(flip(plane)) + 1
	}
	index := intern(&b.Planes, plane)
	intern(&b.Planes, flip(plane))
	return index
}

func (b *mapBuilder) addFace(s *side) {
	var corners []bsp.Corner
	for _, point := range s.outline {
		corners = append(corners, bsp.Corner{Vertex: intern(&b.Vertices, narrow(point))})
	}
	s.face = len(b.Faces)
	b.Faces = append(b.Faces, bsp.Face{
		Plane:   s.Plane &^ 1,
		Back:    s.Plane&1 != 0,
		Corners: appendSpan(&b.Corners, corners...),
		TexInfo: uint32(s.TexInfo),
		Styles:  [4]uint8{0, 255, 255, 255},
	})
}

// texInfo projects the texture along the nearest axis, one texel to a unit.
func texInfo(brush Brush, normal mgl32.Vec3) bsp.TexInfo {
	axis := majorAxis(normal)
	return bsp.TexInfo{
		U:       [3]mgl32.Vec4{{0, 1, 0}, {1, 0, 0}, {1, 0, 0}}[axis],
		V:       [3]mgl32.Vec4{{0, 0, -1}, {0, 0, -1}, {0, -1, 0}}[axis],
		Flags:   brush.Surface,
		Value:   brush.Value,
		Texture: cmp.Or(brush.Texture, "test"),
		Next:    bsp.None,
	}
}

// intern returns the index of item in all, which it joins if it is new.
func intern[T comparable](all *[]T, item T) uint32 {
	if i := slices.Index(*all, item); i >= 0 {
		return uint32(i)
	}
	return appendSpan(all, item).First
}

func appendSpan[T comparable](all *[]T, items ...T) bsp.Span {
	*all = append(*all, items...)
	return bsp.Span{First: uint32(len(*all) - len(items)), Count: uint32(len(items))}
}
