package cgame

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/cgame/internal/fx"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// cycles are the effects that step through frames.
const cycles = sharedgame.EffectsAnimCycle2 | sharedgame.EffectsAnim01 | sharedgame.EffectsAnim23 | sharedgame.EffectsAnimAll | sharedgame.EffectsAnimAllFast

// cycled returns the frames, of so many, that an entity's cycle shows. With RenderFrameLerp it glides from each to the next.
func cycled(e *sharedgame.EntityState, frames int, at time.Duration) skeleton.Sample {
	step := textureStep
	if e.Effects&cycles == sharedgame.EffectsAnimAllFast {
		step = fastTextureStep
	}
	shown := skeleton.Sample{From: textureFrame(e.Effects, e.Frame, at) % frames, To: textureFrame(e.Effects, e.Frame, at+step) % frames, Weight: 1}
	if e.Render&sharedgame.RenderFrameLerp != 0 {
		shown.Blend = float32(max(at, 0)%step) / float32(step)
	}
	return shown
}

// drawSprite shows an .sp2 or an .spj, in twice the mean light of the picture wherever it is.
func (g *Game) drawSprite(frame *scene.Frame, name string, origin mgl32.Vec3, e *sharedgame.EntityState, at time.Duration) {
	const brightness = 2
	frames := g.looks.Sprite(name)
	f, scale := &frames[textureFrame(e.Effects, e.Frame, at)%len(frames)], float32(1)
	if e.Scale > 0 {
		scale = e.Scale
	}
	frame.Sprites = append(frame.Sprites, scene.Sprite{
		Paint:  scene.Paint{Texture: f.Texture, Opacity: 1 - fx.Transparency(e), Color: mgl32.Vec3{brightness, brightness, brightness}},
		Centre: origin.Add(frame.Camera.Axes.Mul3x1(mgl32.Vec3{0, f.OriginX - f.Width/2, f.Height/2 - f.OriginY}.Mul(scale))),
		Size:   mgl32.Vec2{f.Width, f.Height}.Mul(scale),
	})
}
