package server

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// eyeReach covers how far the eye that is drawn from can be from the server's: prediction runs ahead.
const eyeReach = 32

// visibility decides which entities a viewer may see. A path tracer sees further than the map's
// visible sets say: through liquids that the compiler took for opaque, and in reflections.
// So whoever sees glass or a liquid also sees all that is visible from either side of it.
type visibility struct {
	sets      *bsp.Visibility
	collision *collide.Map
	windows   [][2]int32       // the clusters on the two sides of each see-through face
	widened   map[int32]bitset // by cluster, made on first use
	places    []entityClusters // by slot

	seen        bitset // by the present viewer
	eyeClusters []int32
}

type entityClusters struct {
	bounds   sharedgame.Box
	clusters []int32
}

type bitset []byte

func (b bitset) has(i int32) bool { return b[i>>3]&(1<<(i&7)) != 0 }

func (b bitset) add(other bitset) {
	for i := range b {
		b[i] |= other[i]
	}
}

func newVisibility(m *bsp.Map, collision *collide.Map) *visibility {
	v := &visibility{sets: &m.Visibility, collision: collision, widened: map[int32]bitset{}}
	v.seen = make(bitset, v.sets.RowSize())
	const seeThrough = bsp.SurfaceWarp | bsp.SurfaceTrans33 | bsp.SurfaceTrans66
	known := map[[2]int32]bool{}
	for _, face := range bsp.Slice(m.Faces, m.Models[0].Faces) {
		if m.TexInfos[face.TexInfo].Flags&seeThrough == 0 || face.Corners.Count == 0 {
			continue
		}
		var centre mgl32.Vec3
		for _, corner := range bsp.Slice(m.Corners, face.Corners) {
			centre = centre.Add(m.Vertices[corner.Vertex].Mul(1 / float32(face.Corners.Count)))
		}
		step := m.Planes[face.Plane].Normal.Mul(0.5)
		sides := [2]int32{collision.Leaf(centre.Add(step)).Cluster, collision.Leaf(centre.Sub(step)).Cluster}
		if !known[sides] {
			known[sides] = true
			v.windows = append(v.windows, sides)
		}
	}
	return v
}

func (v *visibility) lookFrom(eye mgl32.Vec3) {
	reach := mgl32.Vec3{eyeReach, eyeReach, eyeReach}
	v.eyeClusters = v.collision.BoxClusters(sharedgame.Box{Mins: eye.Sub(reach), Maxs: eye.Add(reach)}, v.eyeClusters[:0])
	clear(v.seen)
	for _, cluster := range v.eyeClusters {
		v.seen.add(v.widenedSet(cluster))
	}
}

func (v *visibility) widenedSet(cluster int32) bitset {
	if set, ok := v.widened[cluster]; ok {
		return set
	}
	direct, beyond := make(bitset, len(v.seen)), make(bitset, len(v.seen))
	v.sets.VisibleFrom(int(cluster), direct)
	set := slices.Clone(direct)
	inView := func(side int32) bool { return side != bsp.None && direct.has(side) }
	for _, sides := range v.windows {
		if !inView(sides[0]) && !inView(sides[1]) {
			continue
		}
		for _, side := range sides {
			if side != bsp.None {
				v.sets.VisibleFrom(int(side), beyond)
				set.add(beyond)
			}
		}
	}
	v.widened[cluster] = set
	return set
}

// sees reports whether the viewer of the last lookFrom may see e. From outside the map it sees all.
func (v *visibility) sees(e *game.Entity) bool {
	if missing := int(e.State.Number) + 1 - len(v.places); missing > 0 {
		v.places = append(v.places, make([]entityClusters, missing)...)
	}
	place := &v.places[e.State.Number]
	if place.bounds != e.Bounds {
		place.bounds, place.clusters = e.Bounds, v.collision.BoxClusters(e.Bounds, place.clusters[:0])
	}
	return len(v.eyeClusters) == 0 || slices.ContainsFunc(place.clusters, v.seen.has)
}
