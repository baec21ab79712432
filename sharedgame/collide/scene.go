package collide

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// Hit is the outcome of a trace. To touch a brush is to be inside it, so a trace stops 1/32 short.
// A brush that the trace starts in and gets out of does not stop it.
type Hit struct {
	Fraction   float32    // of the way that was free; 1 if nothing was hit
	End        mgl32.Vec3 // where the trace stopped
	Normal     mgl32.Vec3 // zero if nothing was hit, and with AllSolid
	StartSolid bool       // it started inside something
	AllSolid   bool       // it never left one brush, or its input was no number; Fraction is 0
	Contents   bsp.Contents
	Surface    bsp.Surface
	TexInfo    int32                   // or bsp.None
	Entity     sharedgame.EntityNumber // what was hit, or failing that what the trace started in
}

// Body is an entity that blocks others: a brush model, or a box.
type Body struct {
	Entity   sharedgame.EntityNumber
	Model    int // the index of a brush model; 0 means a box. One that the map lacks blocks nothing.
	Origin   mgl32.Vec3
	Angles   mgl32.Vec3     // of a brush model; a box never turns
	Box      sharedgame.Box // of a box, about Origin
	Contents bsp.Contents   // of a box
}

// Scene is the world with bodies in it. Its answers do not depend on the order of the bodies.
type Scene struct {
	Map    *Map
	Bodies []Body
	Ignore sharedgame.EntityNumber // 0 ignores nothing
	// Frictions is by texinfo. What it lacks has sharedgame.DefaultFriction.
	Frictions []float32
	// Vicinity, unless nil, speeds up traces that keep to one place.
	Vicinity *Vicinity
}

// Friction returns that of the ground with a Hit's TexInfo.
func (s *Scene) Friction(texInfo int32) float32 {
	if texInfo < 0 || int(texInfo) >= len(s.Frictions) {
		return sharedgame.DefaultFriction
	}
	return s.Frictions[texInfo]
}

// Trace sweeps a box through the scene, and stops it at whatever has contents in mask.
// The box keeps the world's axes, also against a body that is turned.
func (s *Scene) Trace(start, end mgl32.Vec3, box sharedgame.Box, mask bsp.Contents) (hit Hit) {
	s.trace(&hit, &start, &end, &box, mask)
	return hit
}

// trace fills in a zero Hit. It works through pointers since Go copies arrays slowly.
func (s *Scene) trace(hit *Hit, start, end *mgl32.Vec3, box *sharedgame.Box, mask bsp.Contents) {
	hit.TexInfo = bsp.None
	from, mins, maxs := widen(start), widen(&box.Mins), widen(&box.Maxs)
	delta := widen(end).sub(from)
	if !sane(from.dot(from) + delta.dot(delta) + mins.dot(mins) + maxs.dot(maxs)) {
		hit.End, hit.StartSolid, hit.AllSolid = *start, true, true
		return
	}
	var sw sweep
	sw.centre, sw.half, sw.delta = from.add(mins.add(maxs).scale(0.5)), maxs.sub(mins).scale(0.5), delta
	sw.mask, sw.first.time = mask, 1
	sw.search(&s.Map.models[0], s.Vicinity, sw.centre, sw.half, delta)
	if sw.tied && sw.first.time != inside {
		sw.settleTie(s.Map)
	}
	if len(s.Bodies) > 0 {
		s.clipBodies(&sw)
	}

	first := &sw.first
	hit.StartSolid = sw.startSolid
	if first.time == 1 {
		hit.Fraction, hit.End, hit.Entity = 1, *end, sw.startedIn
		return
	}
	const almostOne = 1 - 1.0/(1<<24) // a hit must not round to a miss
	hit.Fraction = min(float32(sw.fraction()), almostOne)
	from.add(delta.scale(sw.fraction())).store(&hit.End)
	first.normal.store(&hit.Normal)
	hit.AllSolid, hit.Contents, hit.TexInfo, hit.Entity = first.time == inside, first.contents, first.texInfo, first.entity
	if first.texInfo != bsp.None {
		hit.Surface = s.Map.source.TexInfos[first.texInfo].Flags
	}
}

// sane reports whether a squared length is a number, and one that a search can count cells in.
func sane(squared float64) bool { return squared < 1e30 }

func (s *Scene) clipBodies(sw *sweep) {
	centre := sw.centre
	halfway := sw.delta.scale(sw.fraction() / 2)
	middle, reach := centre.add(halfway), sw.half.add(halfway.abs()).add(vec{1, 1, 1})
	lo, hi := middle.sub(reach), middle.add(reach)
	for i := range s.Bodies {
		b := &s.Bodies[i]
		if b.Model == 0 && (b.Contents&sw.mask == 0 || !b.touches(&b.Box, lo, hi)) || s.ignores(b) {
			continue
		}
		sw.centre, sw.entity = centre.sub(widen(&b.Origin)), b.Entity
		if b.Model == 0 {
			sw.clipBox(b.Box, b.Contents)
			continue
		}
		m := s.Map.brushModel(b.Model)
		if m == nil || !b.mayReach(m, lo, hi) {
			continue
		}
		if sw.turned = b.turned(); sw.turned {
			sw.turn = rotationOf(b.Angles)
			spread := sw.turn.abs()
			sw.search(m, nil, sw.turn.toLocal(sw.centre), spread.toLocal(sw.half), sw.turn.toLocal(sw.delta))
		} else {
			sw.search(m, nil, sw.centre, sw.half, sw.delta)
		}
	}
}

// Contents returns all that fills the scene at p.
func (s *Scene) Contents(p mgl32.Vec3) bsp.Contents {
	return s.Map.Contents(p) | s.bodyContents(widen(&p))
}

// LiquidAt is Contents for a point in a liquid, and 0 for any other, which it tells far sooner.
func (s *Scene) LiquidAt(p mgl32.Vec3) bsp.Contents {
	point := widen(&p)
	if contents := s.bodyContents(point); contents&sharedgame.MaskWater != 0 || s.Map.isWet(point) {
		return contents | s.Map.Contents(p)
	}
	return 0
}

func (s *Scene) bodyContents(point vec) (contents bsp.Contents) {
	for i := range s.Bodies {
		b := &s.Bodies[i]
		if b.Model == 0 {
			if b.touches(&b.Box, point, point) && !s.ignores(b) {
				contents |= b.Contents
			}
		} else if m := s.Map.brushModel(b.Model); m != nil && b.mayReach(m, point, point) && !s.ignores(b) {
			local := point.sub(widen(&b.Origin))
			if b.turned() {
				turn := rotationOf(b.Angles)
				local = turn.toLocal(local)
			}
			contents |= s.Map.leafOf(b.Model, local).Contents
		}
	}
	return contents
}

// Overlaps reports whether a box about a point is inside a part of one body that has contents in mask.
func (m *Map) Overlaps(b *Body, at mgl32.Vec3, box sharedgame.Box, mask bsp.Contents) bool {
	centre, half := centreAndHalf(&box)
	var sw sweep
	sw.centre, sw.half, sw.mask, sw.first.time = centre.add(widen(&at)), half, mask, 1
	alone := Scene{Map: m, Bodies: []Body{*b}}
	alone.clipBodies(&sw)
	return sw.startSolid
}

// Bounds returns a box in the world that holds all of b.
func (m *Map) Bounds(b Body) sharedgame.Box {
	centre, half := centreAndHalf(&b.Box)
	if model := m.brushModel(b.Model); model != nil {
		centre, half = centreAndHalf(&model.bounds)
		if b.turned() {
			turn := rotationOf(b.Angles)
			spread := turn.abs()
			centre, half = turn.toWorld(centre), spread.toWorld(half)
		}
	}
	centre = centre.add(widen(&b.Origin))
	return sharedgame.Box{Mins: centre.sub(half).narrow(), Maxs: centre.add(half).narrow()}
}

func (m *Map) brushModel(index int) *model {
	if index <= 0 || index >= len(m.models) {
		return nil
	}
	return &m.models[index]
}

func (s *Scene) ignores(b *Body) bool { return b.Entity == s.Ignore && s.Ignore != 0 }

func (b *Body) turned() bool { return b.Angles != mgl32.Vec3{} }

// touches reports whether a box about b's origin touches the box from lo to hi.
// It does not if the origin is no number.
func (b *Body) touches(box *sharedgame.Box, lo, hi vec) bool {
	x, y, z := float64(b.Origin[0]), float64(b.Origin[1]), float64(b.Origin[2])
	return x+float64(box.Mins[0]) <= hi.x && x+float64(box.Maxs[0]) >= lo.x &&
		y+float64(box.Mins[1]) <= hi.y && y+float64(box.Maxs[1]) >= lo.y &&
		z+float64(box.Mins[2]) <= hi.z && z+float64(box.Maxs[2]) >= lo.z
}

// mayReach is touches for a brush model, without the cost of turning it.
func (b *Body) mayReach(m *model, lo, hi vec) bool {
	if !b.turned() {
		return b.touches(&m.bounds, lo, hi)
	}
	radius, angles := vec{m.radius, m.radius, m.radius}, widen(&b.Angles)
	return b.touches(&sharedgame.Box{}, lo.sub(radius), hi.add(radius)) && sane(angles.dot(angles))
}
