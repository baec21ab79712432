package bsp

import "fmt"

// outlines is how a file stores its faces: as runs of directed, shared edges.
type outlines struct {
	faces     []Face // whose Corners span faceEdges
	faceEdges []int32
	edges     []edge
}

// resolve gives m its faces and their corners, in face order.
func (o *outlines) resolve(m *Map) error {
	m.Faces = o.faces
	if len(o.faces) > 0 {
		m.Corners = make([]Corner, 0, len(o.faceEdges))
	}
	for i := range m.Faces {
		span := m.Faces[i].Corners
		if err := checkSpan("edges", span, len(o.faceEdges)); err != nil {
			return fmt.Errorf("face %d: %w", i, err)
		}
		// Faces that shared their runs could multiply a small file into gigabytes.
		if len(m.Corners)+int(span.Count) > len(o.faceEdges) {
			return fmt.Errorf("face %d: the faces claim more than the %d edges listed", i, len(o.faceEdges))
		}
		m.Faces[i].Corners.First = uint32(len(m.Corners))
		for _, directed := range Slice(o.faceEdges, span) {
			index, start := int64(directed), 0
			if directed < 0 {
				index, start = -index, 1
			}
			if err := checkIndex("edge", index, len(o.edges)); err != nil {
				return fmt.Errorf("face %d: %w", i, err)
			}
			m.Corners = append(m.Corners, Corner{Vertex: o.edges[index][start]})
		}
	}
	return nil
}

// outlinesOf turns corners into edges. Two faces share an edge that they run along in opposite directions.
func outlinesOf(m *Map) (*outlines, error) {
	o := &outlines{edges: []edge{{}}} // edge 0 cannot be negated, so it goes unused
	unpaired := map[edge]int32{}
	for i, face := range m.Faces {
		if err := checkSpan("corners", face.Corners, len(m.Corners)); err != nil {
			return nil, fmt.Errorf("face %d: %w", i, err)
		}
		corners := Slice(m.Corners, face.Corners)
		face.Corners.First = uint32(len(o.faceEdges))
		o.faces = append(o.faces, face)
		for j, corner := range corners {
			from, to := corner.Vertex, corners[(j+1)%len(corners)].Vertex
			if index, ok := unpaired[edge{to, from}]; ok {
				delete(unpaired, edge{to, from})
				o.faceEdges = append(o.faceEdges, -index)
				continue
			}
			index := int32(len(o.edges))
			unpaired[edge{from, to}] = index
			o.edges = append(o.edges, edge{from, to})
			o.faceEdges = append(o.faceEdges, index)
		}
	}
	return o, nil
}
