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
