package mapc

import (
	"slices"

	"glint/assets/bsp"
	"glint/assets/mapc/internal/brush"
	"glint/assets/mapc/internal/geom"
	"glint/assets/mapc/internal/surface"
	"glint/assets/mapc/internal/tree"
)

// writer lays models out in the tables of a map.
type writer struct {
	bsp.Map
	planeNumbers map[bsp.Plane]uint32
}

func newWriter() *writer {
	w := &writer{planeNumbers: map[bsp.Plane]uint32{}}
	// Other engines insist that leaf 0 is solid.
	w.Leafs = []bsp.Leaf{{Contents: bsp.ContentsSolid, Cluster: bsp.None}}
	return w
}

func span(first, end int) bsp.Span { return bsp.Span{First: uint32(first), Count: uint32(end - first)} }

func (w *writer) plane(p geom.Plane) uint32 {
	narrow := bsp.Plane{Normal: geom.Narrow(p.Normal), Dist: float32(p.Dist) + 0}
	number, known := w.planeNumbers[narrow]
	if !known {
		number = uint32(len(w.Planes))
		w.planeNumbers[narrow], w.Planes = number, append(w.Planes, narrow)
	}
	return number
}

func (w *writer) addModel(root *tree.Node, brushes []*brush.Brush, mesh *surface.Mesh, budget *geom.Budget) {
	firstFace, firstBrush := len(w.Faces), len(w.Brushes)
	w.addMesh(mesh, root, budget)
	nodes := root.Splits()
	w.Nodes, w.Leafs = slices.Grow(w.Nodes, nodes), slices.Grow(w.Leafs, nodes+1)
	for _, b := range brushes {
		if !budget.Spend(8 * len(b.Shape) * len(b.Shape)) {
			return
		}
		first := len(w.BrushSides)
		for _, wall := range b.Walls() {
			w.BrushSides = append(w.BrushSides, bsp.BrushSide{Plane: w.plane(wall.Plane), TexInfo: wall.TexInfo})
		}
		w.Brushes = append(w.Brushes, bsp.Brush{Sides: span(first, len(w.BrushSides)), Contents: b.Contents})
	}
	bounds := brush.Bounds(brushes)
	w.Models = append(w.Models, bsp.Model{
		Mins: geom.Narrow(snapToGrid(bounds.Min)), Maxs: geom.Narrow(snapToGrid(bounds.Max)),
		Root: w.addNode(root, uint32(firstBrush)), Faces: span(firstFace, len(w.Faces)),
	})
}

// addMesh also lists the faces in the leaves of their model's tree.
func (w *writer) addMesh(mesh *surface.Mesh, root *tree.Node, budget *geom.Budget) {
	firstVertex := uint32(len(w.Vertices))
	corners, smooth := 0, false
	for i := range mesh.Faces {
		corners, smooth = corners+len(mesh.Faces[i].Corners), smooth || mesh.Faces[i].Normals != nil
	}
	w.Faces, w.Corners = slices.Grow(w.Faces, len(mesh.Faces)), slices.Grow(w.Corners, corners)
	for _, v := range mesh.Vertices {
		w.Vertices = append(w.Vertices, geom.Narrow(v))
	}
	for i := range mesh.Faces {
		face := &mesh.Faces[i]
		root.AddFace(geom.Face{Plane: face.Plane, Polygon: mesh.Polygon(face)}, uint32(len(w.Faces)), budget)
		first := len(w.Corners)
		for j, vertex := range slices.Backward(face.Corners) {
			corner := bsp.Corner{Vertex: firstVertex + uint32(vertex)}
			if face.Normals != nil {
				corner.Normal = geom.Narrow(face.Normals[j])
			} else if smooth { // the lump has no way to tell other engines that a face is flat
				corner.Normal = geom.Narrow(face.Plane.Normal)
			}
			w.Corners = append(w.Corners, corner)
		}
		const noStyle = 255
		w.Faces = append(w.Faces, bsp.Face{
			Plane: w.plane(face.Plane), Corners: span(first, len(w.Corners)),
			TexInfo: uint32(face.TexInfo), Styles: [4]uint8{0, noStyle, noStyle, noStyle},
		})
	}
}

func (w *writer) addNode(n *tree.Node, firstBrush uint32) bsp.Child {
	mins, maxs := geom.Narrow(n.Bounds.Min), geom.Narrow(n.Bounds.Max)
	if !n.Leaf() {
		number := len(w.Nodes)
		w.Nodes = append(w.Nodes, bsp.Node{Plane: w.plane(n.Plane), Mins: mins, Maxs: maxs})
		children := [2]bsp.Child{w.addNode(n.Front, firstBrush), w.addNode(n.Back, firstBrush)}
		w.Nodes[number].Children = children
		return bsp.Child(number)
	}
	faces, brushes := len(w.LeafFaces), len(w.LeafBrushes)
	w.LeafFaces = append(w.LeafFaces, n.Faces...)
	for _, number := range n.Brushes {
		w.LeafBrushes = append(w.LeafBrushes, firstBrush+uint32(number))
	}
	w.Leafs = append(w.Leafs, bsp.Leaf{
		Contents: n.Contents, Cluster: n.Cluster, Area: n.Area, Mins: mins, Maxs: maxs,
		Faces: span(faces, len(w.LeafFaces)), Brushes: span(brushes, len(w.LeafBrushes)),
	})
	return ^bsp.Child(len(w.Leafs) - 1)
}

func (w *writer) addAreas(areas [][]bsp.AreaPortal) {
	for _, portals := range areas {
		first := len(w.AreaPortals)
		w.AreaPortals = append(w.AreaPortals, portals...)
		w.Areas = append(w.Areas, bsp.Area{Portals: span(first, len(w.AreaPortals))})
	}
}
