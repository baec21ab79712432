package main

import "github.com/go-gl/mathgl/mgl32"

// Short names for what the drawings are written in.
type (
	xyz     = mgl32.Vec3
	xy      = mgl32.Vec2
	outline = []mgl32.Vec2
)

// The directions that marks face. Nothing assigns to them.
var (
	front, back = xyz{1, 0, 0}, xyz{-1, 0, 0}
	left, right = xyz{0, 1, 0}, xyz{0, -1, 0}
	up, down    = xyz{0, 0, 1}, xyz{0, 0, -1}
)
