// Package brush is the map compiler's convex solid, and what its contents mean.
package brush

import (
	"errors"
	"fmt"
	"slices"

	"glint/assets/bsp"
	"glint/assets/mapc/internal/geom"
)

const (
	// MaxCoordinate bounds a brush on each axis. Beyond it, 32-bit numbers are coarser than geom.Epsilon.
	MaxCoordinate = 1 << 16
	// minThickness keeps opposite sides from counting as one plane.
	minThickness = 1.0 / 32
)

// Groups of contents.
const (
	Liquid  = bsp.ContentsLava | bsp.ContentsSlime | bsp.ContentsWater
	Visible = bsp.ContentsSolid | bsp.ContentsWindow | bsp.ContentsAux | Liquid | bsp.ContentsMist
	Clip    = bsp.ContentsPlayerClip | bsp.ContentsMonsterClip | bsp.ContentsProjectileClip
)

// Brush is a convex volume with something in it.
type Brush struct {
	Shape    geom.Polyhedron
	Sides    []Side // by face of Shape
	Bounds   geom.Box
	Contents bsp.Contents // none in a brush of hints

	Portal   int  // the number of the area portal that it is, or 0
	TwoSided bool // its faces are seen from inside too
	// Its faces are shaded as one with those that they meet at less than SmoothAngle, in degrees.
	SmoothAngle float64
}

// Side is the look of one face.
type Side struct {
	TexInfo int32
	Flags   bsp.Surface
}

// New returns the brush behind some planes, without those that bound nothing. Side i goes with plane i.
func New(planes []geom.Plane, sides []Side) (*Brush, error) {
	shape := geom.Intersect(planes, 4*MaxCoordinate)
	b := &Brush{Shape: shape[:0], Sides: make([]Side, 0, len(sides))}
	for i, face := range shape {
		if face.Polygon.Area() > geom.Epsilon*geom.Epsilon {
			b.Shape, b.Sides = append(b.Shape, face), append(b.Sides, sides[i])
		}
	}
	b.Bounds = b.Shape.Bounds()
	limits := geom.Box{}.Grown(MaxCoordinate + geom.Epsilon)
	if len(b.Shape) > 0 && !limits.Holds(&b.Bounds) {
		return nil, fmt.Errorf("it is open on one side, or reaches beyond %d units from the origin", MaxCoordinate)
	}
	flat := func(f geom.Face) bool { return b.Shape.Side(&f.Plane, minThickness-geom.Exact) == geom.On }
	if len(b.Shape) < 4 || slices.ContainsFunc(b.Shape, flat) {
		return nil, errors.New("its faces enclose no volume")
	}
	return b, nil
}

// Solid reports whether nothing can be inside the brush.
func (b *Brush) Solid() bool { return b.Contents&bsp.ContentsSolid != 0 }

// Seals reports whether the brush keeps the outside out and blocks the view.
func (b *Brush) Seals() bool { return b.Solid() && b.Contents&bsp.ContentsDetail == 0 }

// Drawn reports whether a side is seen. Sky is, whatever other flags it has.
func (b *Brush) Drawn(side int) bool {
	const unseen = bsp.SurfaceNoDraw | bsp.SurfaceHint | bsp.SurfaceSkip
	flags := b.Sides[side].Flags
	return b.Contents&Visible != 0 && (flags&bsp.SurfaceSky != 0 || flags&unseen == 0)
}

// Seen reports whether any side is drawn.
func (b *Brush) Seen() bool {
	for side := range b.Sides {
		if b.Drawn(side) {
			return true
		}
	}
	return false
}

// NewIndex indexes the bounds of some brushes.
func NewIndex(brushes []*Brush, budget *geom.Budget) *geom.Index {
	boxes := make([]geom.Box, len(brushes))
	for i, b := range brushes {
		boxes[i] = b.Bounds
	}
	return geom.NewIndex(boxes, budget)
}

// Bounds returns the box around some brushes, or the origin if there are none.
func Bounds(brushes []*Brush) geom.Box {
	if len(brushes) == 0 {
		return geom.Box{}
	}
	box := geom.EmptyBox()
	for _, b := range brushes {
		box.Add(b.Bounds.Min, b.Bounds.Max)
	}
	return box
}
