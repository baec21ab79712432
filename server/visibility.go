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
	world     *game.World
	sets      *bsp.Visibility
	collision *collide.Map
	windows   [][2]int32       // the clusters on the two sides of each see-through face
	widened   map[int32]bitset // by cluster, made on first use
	haunts    *haunts          // made on first use too

	row bitset
	eye place
}

// viewer is what can be seen and heard from a client's eye.
type viewer struct {
	clusters, areas []int32
	seen, heard     bitset
}

type place struct {
	bounds          sharedgame.Box
	clusters, areas []int32
}

type bitset []byte

func (b bitset) has(i int32) bool { return b[i>>3]&(1<<(i&7)) != 0 }

func (b bitset) hasAny(members []int32) bool {
	for _, i := range members {
		if b.has(i) {
			return true
		}
	}
	return false
}

func (b bitset) add(other bitset) {
	for i := range b {
		b[i] |= other[i]
	}
}

func newVisibility(world *game.World) *visibility {
	m, collision := world.Level.Map, world.Collision()
	v := &visibility{world: world, sets: &m.Visibility, collision: collision, widened: map[int32]bitset{}}
	v.row = make(bitset, v.sets.RowSize())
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

func (v *visibility) lookFrom(from *viewer, eye mgl32.Vec3) {
	v.locate(&v.eye, sharedgame.Box{}.At(eye).Grown(eyeReach))
	if from.areas = append(from.areas[:0], v.eye.areas...); slices.Equal(from.clusters, v.eye.clusters) {
		return
	}
	from.clusters = append(from.clusters[:0], v.eye.clusters...)
	from.seen, from.heard = append(from.seen[:0], make(bitset, len(v.row))...), append(from.heard[:0], make(bitset, len(v.row))...)
	for _, cluster := range from.clusters {
		v.sets.HearableFrom(int(cluster), v.row)
		from.heard.add(v.row)
		from.seen.add(v.widenedSet(cluster))
	}
}

func (v *visibility) widenedSet(cluster int32) bitset {
	if set, ok := v.widened[cluster]; ok {
		return set
	}
	direct, beyond := make(bitset, len(v.row)), make(bitset, len(v.row))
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

func (v *visibility) locate(p *place, bounds sharedgame.Box) {
	if p.bounds != bounds {
		p.bounds, p.clusters, p.areas = bounds, v.collision.BoxClusters(bounds, p.clusters[:0]), v.collision.BoxAreas(bounds, p.areas[:0])
	}
}

// locateOften is locate for a box that is likely to be asked for again.
func (v *visibility) locateOften(p *place, bounds sharedgame.Box) {
	if p.bounds == bounds {
		return
	}
	if v.haunts == nil {
		v.haunts = new(haunts)
	}
	if h := v.haunts.entryFor(&bounds); h.bounds == bounds {
		h.recall(p)
	} else {
		v.locate(p, bounds)
		h.remember(p)
	}
}

// reaches reports whether a viewer may see a place, or hear it if it sounds, with no shut portal between.
// From outside the map it sees all.
func (v *visibility) reaches(from *viewer, p *place, sounds bool) bool {
	if len(from.clusters) == 0 {
		return true
	}
	if !from.seen.hasAny(p.clusters) && (!sounds || !from.heard.hasAny(p.clusters)) {
		return false
	}
	for _, here := range from.areas {
		for _, there := range p.areas {
			if here == there || v.world.AreasConnected(here, there) {
				return true
			}
		}
	}
	return len(from.areas) == 0 || len(p.areas) == 0
}
