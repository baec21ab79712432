package cgame

import (
	"time"

	"glint/renderer/scene"
	"glint/sharedgame"
)

// How long each frame of an animated texture lasts.
const (
	textureStep     = 500 * time.Millisecond
	fastTextureStep = 100 * time.Millisecond
)

// textureFrame returns the frame that a brush model's textures show, by its effects and its own frame.
func textureFrame(effects sharedgame.EntityEffects, frame uint16, at time.Duration) int {
	step := int(max(at, 0) / textureStep)
	switch {
	case effects&sharedgame.EffectsAnimCycle2 != 0:
		return int(frame) + step%2
	case effects&sharedgame.EffectsAnim01 != 0:
		return step % 2
	case effects&sharedgame.EffectsAnim23 != 0:
		return 2 + step%2
	case effects&sharedgame.EffectsAnimAll != 0:
		return step
	case effects&sharedgame.EffectsAnimAllFast != 0:
		return int(max(at, 0) / fastTextureStep)
	}
	return int(frame)
}

func (g *Game) animateTextures(instance *scene.Instance, e *sharedgame.EntityState, at time.Duration) {
	model := instance.Model
	instance.Model, instance.TextureFrame = g.looks.Twin(model, g.uses[model]), textureFrame(e.Effects, e.Frame, at)
	g.uses[model]++
}
