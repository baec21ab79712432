package fx

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

const (
	// DecalLife is how long a mark lasts. It fades through the last decalFade of that.
	DecalLife = 90 * time.Second
	decalFade = 3 * time.Second
	// No more than maxStacked of a kind stay in one place, since each costs every pixel that it covers.
	maxStacked = 3
)

// decal lies on a wall, and goes where that goes.
type decal struct {
	lifetime
	anchor               Anchor
	centre, normal, tint vec
	along                vec // the picture's right
	size                 float32
	picture              picture
	variant              uint8
}

// stainOf returns what a liquid of some colour multiplies a wall's by.
func stainOf(color vec) vec { return color.Mul(0.5 / max(color[0], color[1], color[2])) }

// mark puts a decal on the first wall along a way, if there is one.
func (s *System) mark(from, way vec, set picture, tint vec, size float32) collide.Hit {
	hit := s.trace(from, from.Add(way))
	s.markHit(&hit, set, tint, size, s.now)
	return hit
}

func (s *System) markHit(hit *collide.Hit, set picture, tint vec, size float32, at time.Duration) {
	// On glass it would stain what lies behind.
	const takesNone = bsp.SurfaceSky | bsp.SurfaceNoDraw | bsp.SurfaceWarp | bsp.SurfaceFlowing | bsp.SurfaceTrans33 | bsp.SurfaceTrans66
	if hit.Fraction == 1 || hit.AllSolid || hit.Surface&takesNone != 0 {
		return
	}
	axes := axesAlong(hit.Normal)
	turn := onCircle(s.unit())
	d := decal{
		lifetime: lifetime{at, at + DecalLife}, anchor: s.stage.AnchorOf(hit.Entity), picture: set, variant: uint8(s.random.Uint64()),
		centre: hit.End, normal: hit.Normal, along: axes.Mul3x1(vec{0, turn[0], turn[1]}), tint: tint, size: s.fitMark(hit, axes, size),
	}
	stacked := 0
	for i := len(s.decals) - 1; i >= 0; i-- {
		old := &s.decals[i]
		if off := old.centre.Sub(d.centre); old.picture == set && off.Dot(off) < d.size*d.size/16 && old.size < 2*d.size && old.normal == d.normal {
			if stacked++; stacked >= maxStacked {
				old.end = min(old.end, at+decalFade)
			}
		}
	}
	s.decals = add(s.decals, MaxDecals, d)
}

// fitMark shrinks a decal that would lie across a mover and the wall beside it: it can only go with one of them.
func (s *System) fitMark(hit *collide.Hit, axes mgl32.Mat3, size float32) float32 {
	const smallest, probes, depth, goldenTurn = 10, 32, 4.5, 0.381966
	for probe := 0; probe < probes && size > smallest; probe++ {
		way := onCircle(goldenTurn * float32(probe)).Mul(0.4 * size * sqrt(float32(probe+1)/probes))
		over := hit.End.Add(axes.Mul3x1(vec{2, way[0], way[1]}))
		if beside := s.trace(over, over.Sub(hit.Normal.Mul(depth))); beside.Fraction < 1 && !beside.StartSolid && beside.Entity != hit.Entity {
			size, probe = size*0.7, -1
		}
	}
	return size
}

// markAround marks the walls near a blast, more faintly the further they are.
func (s *System) markAround(origin, normal, tint vec, size float32) {
	var marked [7]vec
next:
	for i, way := range [len(marked)]vec{normal.Mul(-1), {0, 0, -1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, up} {
		hit := s.trace(origin, origin.Add(way.Mul(size/2)))
		for _, done := range marked {
			if done.Dot(hit.Normal) > 0.9 {
				continue next
			}
		}
		marked[i] = hit.Normal
		s.markHit(&hit, scorch, tint, size*sqrt(1-hit.Fraction*hit.Fraction), s.now)
	}
}

func (d *decal) draw(p *Painter) {
	if _, lives := d.age(p.at); !lives {
		return
	}
	shown := scene.Decal{
		Texture: p.kit.texture(d.picture, d.variant), Color: d.tint.Vec4(min(float32(d.end-p.at)/float32(decalFade), 1)),
		Centre: d.centre, Normal: d.normal, Right: d.along, Size: d.size,
	}
	if shown.Texture == nil && d.picture != splat {
		shown.Color = soot.Vec4(shown.Color[3])
	}
	if d.anchor.Entity != sharedgame.WorldEntity {
		centre, turn, exists := p.carry(&d.anchor, d.centre)
		if !exists {
			return
		}
		shown.Centre, shown.Normal, shown.Right = centre, turn.Mul3x1(d.normal), turn.Mul3x1(d.along)
	}
	p.frame.Decals = append(p.frame.Decals, shown)
}
