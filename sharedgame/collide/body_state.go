package collide

import "glint/sharedgame"

// BodyOf returns the body with which an entity blocks others, if it does. brushModel is the
// model of the map that its state names, or 0. Both sides use it, so that they collide alike.
func BodyOf(s *sharedgame.EntityState, brushModel int) (Body, bool) {
	switch {
	case s.Solid == sharedgame.SolidBox:
		return Body{Entity: s.Number, Origin: s.Origin, Box: s.Box, Contents: s.Contents}, true
	case s.Solid == sharedgame.SolidBrush && brushModel > 0:
		return Body{Entity: s.Number, Model: brushModel, Origin: s.Origin, Angles: s.Angles}, true
	}
	return Body{}, false
}
