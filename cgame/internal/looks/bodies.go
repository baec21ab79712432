package looks

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// body is what a surface is the outside of.
type body uint8

// The liquids come last, the stronger later: where two meet, the face belongs to the stronger.
const (
	wall    body = iota // whatever is none of the others
	skin                // a model file
	mist                // seen from both sides, and not solid: foliage, or a painted shaft of light
	block               // a thick brush, see-through on every side
	skyLamp             // a sky brush that floats in a room
	inner               // a liquid's surface as seen from below, for which the outer face stands too
	water
	slime
	lava
)

const (
	// probeDepth is how far from a face its two sides are looked at.
	probeDepth = 0.125
	// Windows are drawn up to this thick, and are meant to be thin.
	thickestPane = 16
	skyLampFlags = bsp.SurfaceSky | bsp.SurfaceLight | bsp.SurfaceNoDraw
)

func liquidOf(contents bsp.Contents) body {
	switch {
	case contents&bsp.ContentsLava != 0:
		return lava
	case contents&bsp.ContentsSlime != 0:
		return slime
	case contents&bsp.ContentsWater != 0:
		return water
	}
	return wall
}

// bodyOf tells by the contents on both sides of a face of one of the map's models.
func (l *Looks) bodyOf(model int, face *bsp.Face) body {
	m := l.level.Map
	var centre mgl32.Vec3
	for _, corner := range bsp.Slice(m.Corners, face.Corners) {
		centre = centre.Add(m.Vertices[corner.Vertex])
	}
	centre = centre.Mul(1 / float32(face.Corners.Count))
	step, flags := faceNormal(m, face).Mul(probeDepth), m.TexInfos[face.TexInfo].Flags
	inside := centre.Sub(step)
	front, behind := l.space.ModelLeaf(model, centre.Add(step)).Contents, l.space.ModelLeaf(model, inside).Contents

	switch {
	case flags&skyLampFlags == skyLampFlags:
		if brush := l.brushAt(model, inside, ^bsp.Contents(0)); model > 0 || brush != nil && l.floats(brush) {
			return skyLamp
		}
	case behind&sharedgame.MaskSolid != 0:
		if flags&seeThrough == 0 {
			return wall
		}
		if brush := l.brushAt(model, inside, sharedgame.MaskSolid); brush != nil && l.isBlock(brush) {
			return block
		}
	case liquidOf(behind) > liquidOf(front):
		return liquidOf(behind)
	case liquidOf(front) == lava && liquidOf(behind) != lava: // it glows to one side only
		return lava
	case liquidOf(front) > liquidOf(behind):
		return inner
	case (front|behind)&(bsp.ContentsMist|bsp.ContentsAux) != 0:
		return mist
	}
	return wall
}

// brushAt returns a brush with some of the contents in mask that holds a point, or nil.
func (l *Looks) brushAt(model int, p mgl32.Vec3, mask bsp.Contents) *bsp.Brush {
	m := l.level.Map
next:
	for _, index := range bsp.Slice(m.LeafBrushes, l.space.ModelLeaf(model, p).Brushes) {
		brush := &m.Brushes[index]
		for _, side := range bsp.Slice(m.BrushSides, brush.Sides) {
			if plane := &m.Planes[side.Plane]; plane.Normal.Dot(p) > plane.Dist {
				continue next
			}
		}
		if brush.Contents&mask != 0 {
			return brush
		}
	}
	return nil
}

// isBlock reports whether a ray that enters a brush through glass must leave through glass, some way further on.
func (l *Looks) isBlock(brush *bsp.Brush) bool {
	m := l.level.Map
	sides := bsp.Slice(m.BrushSides, brush.Sides)
	for _, side := range sides {
		if side.TexInfo != bsp.None {
			if flags := m.TexInfos[side.TexInfo].Flags; flags&seeThrough == 0 || flags&(unseen|bsp.SurfaceLight) != 0 {
				return false
			}
		}
		for _, other := range sides {
			a, b := &m.Planes[side.Plane], &m.Planes[other.Plane]
			if a.Normal.Dot(b.Normal) < -0.9999 && a.Dist+b.Dist <= thickestPane+probeDepth {
				return false
			}
		}
	}
	return !l.touchesWindow(brush)
}

// touchesWindow reports whether a brush may run into another of glass, with no face between them.
func (l *Looks) touchesWindow(brush *bsp.Brush) bool {
	touches, known := l.windows.touching[brush]
	if !known {
		touches = l.windows.touch(brush, l.boxOf(brush))
		l.windows.touching[brush] = touches
	}
	return touches
}

// windows are the brushes of glass, which are few among the others.
type windows struct {
	brushes  []*bsp.Brush
	boxes    []sharedgame.Box
	touching map[*bsp.Brush]bool
}

func (l *Looks) findWindows() windows {
	w := windows{touching: map[*bsp.Brush]bool{}}
	for i := range l.level.Map.Brushes {
		if brush := &l.level.Map.Brushes[i]; brush.Contents&bsp.ContentsWindow != 0 {
			w.brushes, w.boxes = append(w.brushes, brush), append(w.boxes, l.boxOf(brush))
		}
	}
	return w
}

func (w *windows) touch(brush *bsp.Brush, box sharedgame.Box) bool {
	for i, beside := range w.boxes {
		touches := w.brushes[i] != brush
		for axis := range 3 {
			touches = touches && beside.Mins[axis] <= box.Maxs[axis]+probeDepth && box.Mins[axis] <= beside.Maxs[axis]+probeDepth
		}
		if touches {
			return true
		}
	}
	return false
}

// floats reports whether a brush of the world has room below it and on at least three of its other five sides.
// A sky that closes a map, parts two yards or caps a roof has not.
func (l *Looks) floats(brush *bsp.Brush) bool {
	box := l.boxOf(brush)
	// The void around a map that leaks is no room: nothing lies beyond it.
	hasRoom := func(axis int, sign float32) bool {
		start := box.Mins.Add(box.Maxs).Mul(0.5)
		start[axis] += sign * ((box.Maxs[axis]-box.Mins[axis])/2 + 1)
		end := start
		end[axis] = float32(math.Copysign(sharedgame.WorldExtent, float64(sign)))
		return l.space.Contents(start)&bsp.ContentsSolid == 0 && l.space.Trace(start, end, sharedgame.Box{}, bsp.ContentsSolid).Fraction < 1
	}
	free := 0
	for side := range 6 {
		if hasRoom(side/2, float32(side%2*2-1)) {
			free++
		}
	}
	return free >= 4 && hasRoom(2, -1)
}

func (l *Looks) boxOf(brush *bsp.Brush) sharedgame.Box {
	m := l.level.Map
	var box sharedgame.Box
	for _, side := range bsp.Slice(m.BrushSides, brush.Sides) { // compilers give every brush the sides of its box
		for axis, along := range m.Planes[side.Plane].Normal {
			switch along {
			case 1:
				box.Maxs[axis] = m.Planes[side.Plane].Dist
			case -1:
				box.Mins[axis] = -m.Planes[side.Plane].Dist
			}
		}
	}
	return box
}
