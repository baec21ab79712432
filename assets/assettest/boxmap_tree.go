package assettest

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"glint/assets/bsp"
)

// visibleContents are those whose brushes have faces.
const visibleContents = bsp.ContentsMist<<1 - 1

// piece is the part of a side that lies in one cell of the tree.
type piece struct {
	*side
	part polygon
}

// addTree divides the cell behind some planes until no piece crosses it.
func (b *mapBuilder) addTree(pieces []piece, cell []bsp.Plane) bsp.Child {
	corners := slices.Concat(surface(cell)...)
	if len(pieces) == 0 {
		return b.addLeaf(corners)
	}
	node := bsp.Node{Plane: pieces[len(pieces)/2].Plane &^ 1}
	node.Mins, node.Maxs = wholeBounds(corners)
	plane := b.Planes[node.Plane]
	var on, front, back []piece
	for _, p := range pieces {
		if p.Plane&^1 == node.Plane {
			on = append(on, p)
			continue
		}
		ahead, behind := p.part.split(plane)
		if ahead != nil {
			front = append(front, piece{p.side, ahead})
		}
		if behind != nil {
			back = append(back, piece{p.side, behind})
		}
	}
	index := len(b.Nodes)
	b.Nodes = append(b.Nodes, node)
	node.Children[0] = b.addTree(front, append(slices.Clip(cell), flip(plane)))
	node.Children[1] = b.addTree(back, append(slices.Clip(cell), plane))
	node.Faces.First = uint32(len(b.Faces))
	for _, p := range on {
		b.show(p, node.Children[p.Plane&1])
	}
	node.Faces.Count = uint32(len(b.Faces)) - node.Faces.First
	b.Nodes[index] = node
	return bsp.Child(index)
}

func (b *mapBuilder) addLeaf(corners []mgl64.Vec3) bsp.Child {
	var centre mgl64.Vec3
	for _, corner := range corners {
		centre = centre.Add(corner.Mul(1 / float64(len(corners))))
	}
	excludes := func(s bsp.BrushSide) bool { return distance(b.Planes[s.Plane], centre) > 0 }
	leaf := bsp.Leaf{Cluster: bsp.None}
	leaf.Mins, leaf.Maxs = wholeBounds(corners)
	var brushes []uint32
	for i := b.firstBrush; i < len(b.Brushes); i++ {
		if !slices.ContainsFunc(bsp.Slice(b.BrushSides, b.Brushes[i].Sides), excludes) {
			leaf.Contents |= b.Brushes[i].Contents
			brushes = append(brushes, uint32(i))
		}
	}
	if leaf.Contents&bsp.ContentsSolid != 0 {
		leaf.Contents &^= visibleContents &^ bsp.ContentsSolid
	}
	leaf.Brushes = appendSpan(&b.LeafBrushes, brushes...)
	b.Leafs = append(b.Leafs, leaf)
	return ^bsp.Child(len(b.Leafs) - 1)
}

// show lists the piece's face in each leaf below child from which it can be seen.
func (b *mapBuilder) show(p piece, child bsp.Child) {
	if p.part == nil || p.contents&visibleContents == 0 {
		return
	}
	leaf, ok := child.Leaf()
	if !ok {
		node := b.Nodes[child]
		front, back := p.part.split(b.Planes[node.Plane])
		b.show(piece{p.side, front}, node.Children[0])
		b.show(piece{p.side, back}, node.Children[1])
		return
	}
	if b.Leafs[leaf].Contents&(bsp.ContentsSolid|p.contents&visibleContents) != 0 {
		return
	}
	if p.face == bsp.None {
		b.addFace(p.side)
	}
	if !slices.Contains(b.leafFaces[leaf], uint32(p.face)) {
		b.leafFaces[leaf] = append(b.leafFaces[leaf], uint32(p.face))
	}
}

// wholeBounds rounds outward, since the IBSP layout keeps these bounds as integers.
func wholeBounds(points []mgl64.Vec3) (mins, maxs mgl32.Vec3) {
	mins, maxs = bounds(points)
	for axis := range 3 {
		mins[axis] = float32(math.Floor(float64(mins[axis])))
		maxs[axis] = float32(math.Ceil(float64(maxs[axis])))
	}
	return mins, maxs
}
