package game

import "glint/sharedgame"

// Animate has the client cycle a brush model's textures.
func (e *Entity) Animate(slowly, fast bool) {
	if slowly {
		e.State.Effects |= sharedgame.EffectsAnimAll
	}
	if fast {
		e.State.Effects |= sharedgame.EffectsAnimAllFast
	}
}

// ModelOr returns the name of a model file if that can be read, and otherwise another.
func (w *World) ModelOr(name, other string) string {
	if _, err := w.library.Model(name); err != nil {
		return other
	}
	return name
}
