package sculpt

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// creaseAngle is the largest angle between faces that are shaded as one curved surface.
const creaseAngle = 48

func cosine(degrees float32) float32 { return float32(math.Cos(float64(mgl32.DegToRad(degrees)))) }

// polygon returns the face of some corners without the repeated ones, or no face if it has collapsed.
func polygon(corners ...corner) []face {
	same := func(a, b corner) bool { return a.at == b.at }
	corners = slices.CompactFunc(slices.Clone(corners), same)
	if last := len(corners) - 1; same(corners[0], corners[last]) {
		corners = corners[:last]
	}
	if len(corners) < 3 {
		return nil
	}
	return []face{{corners: corners}}
}

// band joins two rings of equal length, counter-clockwise seen from high.
func band(low, high []corner) (faces []face) {
	for i := range low {
		next := (i + 1) % len(low)
		faces = append(faces, polygon(low[i], low[next], high[next], high[i])...)
	}
	return faces
}

func caps(bottom, top []corner) []face {
	bottom = slices.Clone(bottom)
	slices.Reverse(bottom)
	return append(polygon(bottom...), polygon(top...)...)
}

func asBevels(faces []face) []face {
	for i := range faces {
		faces[i].bevel = true
	}
	return faces
}

// chamfer cuts the sharp corners off a line. cuts[i] tells whether the edge that leaves point i is such a cut.
func chamfer(line []mgl32.Vec2, bevel float32, closed bool) (points []mgl32.Vec2, cuts []bool) {
	count := len(line)
	for i, p := range line {
		back, ahead := line[(i+count-1)%count].Sub(p), line[(i+1)%count].Sub(p)
		end := !closed && (i == 0 || i == count-1)
		if bevel == 0 || end || -back.Normalize().Dot(ahead.Normalize()) > cosine(creaseAngle) {
			points, cuts = append(points, p), append(cuts, false)
			continue
		}
		cut := bevel
		if closed { // a point needs a deeper cut, or the inset that bevels an Extrude's sides turns it inside out
			angle := math.Acos(float64(back.Normalize().Dot(ahead.Normalize())))
			cut *= float32(max(1, 1.2*math.Tan((math.Pi-angle)/4)/math.Sin(angle/2)))
		}
		points = append(points, p.Add(back.Mul(min(cut/back.Len(), 0.4))), p.Add(ahead.Mul(min(cut/ahead.Len(), 0.4))))
		cuts = append(cuts, true, false)
	}
	return points, cuts
}

// insetCorner moves a polygon's corner so that both its edges move inward by distance.
func insetCorner(before, at, after, normal mgl32.Vec3, distance float32) mgl32.Vec3 {
	in, out := at.Sub(before).Normalize(), after.Sub(at).Normalize()
	return at.Add(normal.Cross(in.Add(out)).Mul(distance / (1 + in.Dot(out))))
}

// place names a corner of a face, and the edge that leaves it.
type place struct{ face, corner int }

// edgeIndex finds edges by their ends.
type edgeIndex map[[2]mgl32.Vec3]place

func indexEdges(faces []face) edgeIndex {
	index := edgeIndex{}
	for i := range faces {
		for k := range faces[i].corners {
			index[faces[i].edge(k)] = place{i, k}
		}
	}
	return index
}

// across returns the same edge as the neighbouring face has it.
func (e edgeIndex) across(edge [2]mgl32.Vec3) (place, bool) {
	p, ok := e[[2]mgl32.Vec3{edge[1], edge[0]}]
	return p, ok
}

// bevelEdges shrinks the faces of a closed solid, and fills the gaps at its edges and corners.
func bevelEdges(faces []face, width float32) []face {
	shrunk := make([]face, len(faces))
	for i, f := range faces {
		normal, count := f.areaNormal().Normalize(), len(f.corners)
		for k, c := range f.corners {
			c.at = insetCorner(f.corners[(k+count-1)%count].at, c.at, f.edge(k)[1], normal, width)
			shrunk[i].corners = append(shrunk[i].corners, c)
		}
	}
	at := func(p place) corner { return shrunk[p.face].corners[p.corner] }
	next := func(p place) place { return place{p.face, (p.corner + 1) % len(faces[p.face].corners)} }
	edges, capped := indexEdges(faces), map[mgl32.Vec3]bool{}
	twin := func(p place) place {
		other, _ := edges.across(faces[p.face].edge(p.corner))
		return other
	}
	var gaps []face
	for i, f := range faces {
		for k, c := range f.corners {
			here := place{i, k}
			if other := twin(here); other.face > i {
				gaps = append(gaps, polygon(at(next(here)), at(here), at(next(other)), at(other))...)
			}
			if capped[c.at] {
				continue
			}
			capped[c.at] = true
			fan := []corner{at(here)}
			for p := next(twin(here)); p != here; p = next(twin(p)) {
				fan = append(fan, at(p))
			}
			slices.Reverse(fan)
			gaps = append(gaps, polygon(fan...)...)
		}
	}
	return append(shrunk, asBevels(gaps)...)
}

// shade gives faces their normals and rims. Bevels borrow the normals of the surfaces that they join,
// so that flat faces stay flat right up to an edge that looks round.
func shade(faces []face, crease float32) Shape {
	least := cosine(crease) - 1e-4
	normals, touching := make([]mgl32.Vec3, len(faces)), map[mgl32.Vec3][]int{}
	for i, f := range faces {
		normals[i] = f.areaNormal().Normalize()
		for _, c := range f.corners {
			touching[c.at] = append(touching[c.at], i)
		}
	}
	continues := func(a, b int) bool { return !faces[b].bevel && (faces[a].bevel || normals[a].Dot(normals[b]) >= least) }
	edges := indexEdges(faces)
	for i, f := range faces {
		for k, c := range f.corners {
			var sum mgl32.Vec3
			for _, other := range touching[c.at] {
				if continues(i, other) {
					sum = sum.Add(faces[other].areaNormal())
				}
			}
			if sum.Dot(normals[i]) <= 0 {
				sum = normals[i]
			}
			other, joined := edges.across(f.edge(k))
			f.corners[k].normal, f.corners[k].rim = sum.Normalize(), joined && !continues(i, other.face)
		}
	}
	return Shape{faces}
}

func cross2(a, b mgl32.Vec2) float32 { return a[0]*b[1] - a[1]*b[0] }

// signedArea is positive for a counter-clockwise outline.
func signedArea(outline []mgl32.Vec2) (area float32) {
	for i, p := range outline {
		area += cross2(p, outline[(i+1)%len(outline)]) / 2
	}
	return area
}

// triangles cuts the face, which may be concave, into triangles of corner numbers by clipping ears.
func (f *face) triangles() (triangles [][3]int) {
	normal := f.areaNormal()
	leftOf := func(a, b, p int) bool {
		origin := f.corners[a].at
		return f.corners[b].at.Sub(origin).Cross(f.corners[p].at.Sub(origin)).Dot(normal) > 0
	}
	left := make([]int, len(f.corners))
	for i := range left {
		left[i] = i
	}
	earAt := func(i int) [3]int { return [3]int{left[(i+len(left)-1)%len(left)], left[i], left[(i+1)%len(left)]} }
	isEar := func(t [3]int) bool {
		return leftOf(t[0], t[1], t[2]) && !slices.ContainsFunc(left, func(p int) bool {
			return !slices.Contains(t[:], p) && !leftOf(t[1], t[0], p) && !leftOf(t[2], t[1], p) && !leftOf(t[0], t[2], p)
		})
	}
	for len(left) >= 3 {
		i := 0
		for i < len(left)-1 && !isEar(earAt(i)) {
			i++
		}
		triangles = append(triangles, earAt(i))
		left = slices.Delete(left, i, i+1)
	}
	return triangles
}
