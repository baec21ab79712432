// Package source reads .map files, in the Quake2 and Valve 220 formats.
package source

import (
	"fmt"
	"math"

	"glint/assets/bsp"
	"glint/assets/mapc/internal/geom"
)

// Entity is keys and brushes.
type Entity struct {
	Place    Place
	Keys     bsp.Entity
	KeyLines []int
	Brushes  []Brush
}

// Brush is the volume behind all its faces.
type Brush struct {
	Place Place
	Faces []Face
}

// Face is one line of a brush.
type Face struct {
	Line       int
	Points     [3]geom.Vec
	Texture    string
	Projection Projection
	Attributes *Attributes // nil if the line leaves them to the texture
}

// Attributes are the three numbers that may end a face's line.
type Attributes struct {
	Contents bsp.Contents
	Flags    bsp.Surface
	Value    int32
}

// Place is a spot in a source. Entities and their brushes count from 0, as in the editor's comments.
type Place struct {
	File          string
	Line          int
	Entity, Brush int // -1 outside any
}

func (p Place) String() string {
	text := fmt.Sprintf("%s:%d", p.File, p.Line)
	if p.Entity >= 0 {
		text += fmt.Sprintf(": entity %d", p.Entity)
	}
	if p.Brush >= 0 {
		text += fmt.Sprintf(", brush %d", p.Brush)
	}
	return text
}

// At returns the place with another line.
func (p Place) At(line int) Place {
	p.Line = line
	return p
}

// Plane returns the face's plane, facing out of the brush, unless its points lie in a line.
func (f *Face) Plane() (plane geom.Plane, ok bool) {
	normal := f.Points[0].Sub(f.Points[1]).Cross(f.Points[2].Sub(f.Points[1]))
	if normal.Len() < 1e-9 {
		return geom.Plane{}, false
	}
	plane.Normal = normal.Normalize()
	// What an editor has turned by right angles is meant to be axial again.
	if axis, _ := plane.Axis(); math.Abs(plane.Normal[(axis+1)%3])+math.Abs(plane.Normal[(axis+2)%3]) < 1e-7 {
		sign := math.Copysign(1, plane.Normal[axis])
		plane.Normal = geom.Vec{}
		plane.Normal[axis] = sign
	}
	plane.Dist = plane.Normal.Dot(f.Points[1])
	if whole := math.Round(plane.Dist); math.Abs(plane.Dist-whole) < 1e-6 {
		plane.Dist = whole
	}
	return plane, true
}
