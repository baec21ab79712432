package looks

import (
	"slices"

	"glint/renderer/scene"
)

type twinKey struct {
	of *scene.Model
	n  int
}

// Twin returns the model for the nth instance of m in a frame, from 0. The renderer shows all instances of one model
// at the same texture frame, so each needs a model of its own if that is animated.
func (l *Looks) Twin(m *scene.Model, n int) *scene.Model {
	if n == 0 || !slices.ContainsFunc(m.Materials, func(m scene.Material) bool { return len(m.Animation) > 0 }) {
		return m
	}
	key := twinKey{m, n}
	if l.twins[key] == nil {
		twin := *m
		l.twins[key], l.worn[&twin] = &twin, l.worn[m]
	}
	return l.twins[key]
}
