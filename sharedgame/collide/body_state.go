package collide

import "glint/sharedgame"

// BodyOf returns the body with which an entity blocks others, if it does. brushModel is the
// model of the map that its state names, or 0. Both sides use it, so that they collide alike.
func BodyOf(s *sharedgame.EntityState, brushModel int) (b Body, blocks bool) {
	blocks = b.fill(s, brushModel)
	return b, blocks
}

// Add appends the BodyOf an entity, and reports whether it has one. It builds that in place, since Go copies it slowly.
func (s *Scene) Add(state *sharedgame.EntityState, brushModel int) bool {
	last := len(s.Bodies)
	if s.Bodies = append(s.Bodies, Body{}); !s.Bodies[last].fill(state, brushModel) {
		s.Bodies = s.Bodies[:last]
	}
	return len(s.Bodies) > last
}

func (b *Body) fill(s *sharedgame.EntityState, brushModel int) bool {
	switch {
	case s.Solid == sharedgame.SolidBox:
		b.Box, b.Contents = s.Box, s.Contents
	case s.Solid == sharedgame.SolidBrush && brushModel > 0:
		b.Model, b.Angles = brushModel, s.Angles
	default:
		return false
	}
	b.Entity, b.Origin = s.Number, s.Origin
	return true
}
