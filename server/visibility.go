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
	places    []place          // by slot

	seen, heard bitset // by the present viewer
	row         bitset
	eye, effect place
}

type place struct {
	bounds          sharedgame.Box
	clusters, areas []int32
}

type bitset []byte

func (b bitset) has(i int32) bool { return b[i>>3]&(1<<(i&7)) != 0 }

func (b bitset) add(other bitset) {
	for i := range b {
		b[i] |= other[i]
	}
}

func newVisibility(world *game.World) *visibility {
	m, collision := world.Level.Map, world.Collision()
	v := &visibility{world: world, sets: &m.Visibility, collision: collision, widened: map[int32]bitset{}}
	size := v.sets.RowSize()
	v.seen, v.heard, v.row = make(bitset, size), make(bitset, size), make(bitset, size)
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
	v.locate(&v.eye, sharedgame.Box{}.At(eye).Grown(eyeReach))
	clear(v.seen)
	clear(v.heard)
	for _, cluster := range v.eye.clusters {
		v.sets.HearableFrom(int(cluster), v.row)
		v.heard.add(v.row)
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

// sees reports whether the viewer of the last lookFrom may see e, or hear its loop. From outside the map it sees all.
func (v *visibility) sees(e *game.Entity) bool {
	if missing := int(e.State.Number) + 1 - len(v.places); missing > 0 {
		v.places = append(v.places, make([]place, missing)...)
	}
	p := &v.places[e.State.Number]
	v.locate(p, v.world.SeenBounds(e))
	return v.reaches(p, v.seen) || e.State.Loop != 0 && v.reaches(p, v.heard)
}

// notices is sees for an effect. What can be heard but not seen still counts, since most effects make a sound.
func (v *visibility) notices(effect *sharedgame.Effect) bool {
	const offTheWall = 8
	sound := &effect.Sound
	if effect.Kind == sharedgame.EffectQuake ||
		effect.Kind == sharedgame.EffectSound && (sound.Channel&sharedgame.ChannelEverywhere != 0 || sound.Attenuation == sharedgame.AttenuationNone) {
		return true
	}
	v.locate(&v.effect, sharedgame.Box{}.At(effect.Origin).Grown(offTheWall))
	return len(v.effect.clusters) == 0 || v.reaches(&v.effect, v.seen) || v.reaches(&v.effect, v.heard)
}

func (v *visibility) locate(p *place, bounds sharedgame.Box) {
	if p.bounds != bounds {
		p.bounds, p.clusters, p.areas = bounds, v.collision.BoxClusters(bounds, p.clusters[:0]), v.collision.BoxAreas(bounds, p.areas[:0])
	}
}

// reaches reports whether a place is in a set of clusters, with no shut portal between it and the eye.
func (v *visibility) reaches(p *place, set bitset) bool {
	if len(v.eye.clusters) == 0 {
		return true
	}
	if !slices.ContainsFunc(p.clusters, set.has) {
		return false
	}
	for _, from := range v.eye.areas {
		for _, to := range p.areas {
			if v.world.AreasConnected(from, to) {
				return true
			}
		}
	}
	return len(v.eye.areas) == 0 || len(p.areas) == 0
}
