package fx

import (
	"math"
	"time"

	"glint/cgame/internal/looks"
	"glint/renderer/scene"
	"glint/sharedgame"
)

// shells are the colours that an effect or a render flag gives a model's glowing skin.
var shells = [...]struct {
	effects sharedgame.EntityEffects
	render  sharedgame.RenderFlags
	color   vec
}{
	{sharedgame.EffectsPent, sharedgame.RenderShellRed, crimson},
	{0, sharedgame.RenderShellGreen, vec{0.06, 0.8, 0.06}},
	{sharedgame.EffectsQuad, sharedgame.RenderShellBlue, cobalt},
	{sharedgame.EffectsDouble, sharedgame.RenderShellDouble, vec{0.9, 0.6, 0.03}},
	{sharedgame.EffectsHalfDamage, sharedgame.RenderShellHalfDamage, vec{0.5, 0.55, 0.35}},
}

// Shell returns the radiance of an entity's shell at a time, or zero.
func Shell(e *sharedgame.EntityState, at time.Duration) (color vec) {
	const radiance = 0.09
	for i := range shells {
		if s := &shells[i]; e.Effects&s.effects != 0 || e.Render&s.render != 0 {
			color = color.Add(s.color)
		}
	}
	if color == (vec{}) {
		if e.Effects&sharedgame.EffectsColorShell == 0 {
			return color
		}
		color = grey(0.6)
	}
	return color.Mul(radiance * (0.85 + 0.3*pulse(at)))
}

// pulse swings from 0 to 1 and back in a little under a second.
func pulse(at time.Duration) float32 {
	const period = 900 * time.Millisecond
	return 0.5 + 0.5*onCircle(float32(at%period) / float32(period))[0]
}

// Spin returns the degrees of yaw that an entity's effects add at a time.
func Spin(effects sharedgame.EntityEffects, at time.Duration) float32 {
	const turn = 3600 * time.Millisecond
	if effects&sharedgame.EffectsRotate == 0 {
		return 0
	}
	return 360 * float32(at%turn) / float32(turn)
}

// Transparency returns the share of light that passes through an entity.
func Transparency(e *sharedgame.EntityState) float32 {
	switch {
	case e.Effects&sharedgame.EffectsSphereTrans != 0:
		return 1 - 0.3
	case e.Render&sharedgame.RenderTranslucent != 0:
		return 1 - 0.66
	}
	return 0
}

// Dress gives an instance what its entity's effects and render flags ask for.
func Dress(instance *scene.Instance, e *sharedgame.EntityState, at time.Duration) {
	if e.Effects == 0 && e.Render == 0 {
		return
	}
	has := func(flags sharedgame.RenderFlags) bool { return e.Render&flags != 0 }
	// A ray meets a model twice: on its way in, and out.
	instance.Shell, instance.Transparency = Shell(e, at), float32(math.Sqrt(float64(Transparency(e))))
	switch {
	case has(sharedgame.RenderFullBright):
		instance.Ambient = 2
	case has(sharedgame.RenderGlow):
		instance.Ambient = 0.3 + 0.9*pulse(at)
	case has(sharedgame.RenderMinLight):
		instance.Ambient = 0.25
	}
	switch {
	case has(sharedgame.RenderWeaponModel | sharedgame.RenderDepthHack):
		instance.Role = scene.ViewWeapon
	case has(sharedgame.RenderViewerModel):
		instance.Role = scene.OwnBody
	case has(sharedgame.RenderNoShadow):
		instance.Role = scene.Shadowless
	}
}

// Flare adds what a lens makes of a lamp, of which a share is in sight.
func (p *Painter) Flare(lamp, color vec, share float32) {
	// It is drawn near the eye, and so over all that is around the lamp.
	const depth, width = 7, 0.55
	camera := &p.frame.Camera
	way := lamp.Sub(camera.Eye)
	ahead := way.Dot(camera.Axes.Col(0))
	if ahead < depth || share <= 0 {
		return
	}
	centre, glow := camera.Axes.Col(0).Mul(depth), color.Mul(share*min(600/way.Len(), 1))
	off := way.Mul(depth / ahead).Sub(centre)
	add := func(paint scene.Paint, along, size float32) {
		p.frame.Sprites = append(p.frame.Sprites, scene.Sprite{Paint: paint, Centre: camera.Eye.Add(centre).Add(off.Mul(along)), Size: [2]float32{size * depth, size * depth}})
	}
	add(p.glowing(flare, 0, glow), 1, width)
	for i, along := range [...]float32{0.45, -0.3, -0.75} { // the ghosts
		add(scene.Paint{Glow: glow.Mul(0.012)}, along, 0.06+0.05*float32(i))
	}
}

func (p *Painter) spot(place sharedgame.Pose) {
	const clear = 16 // of its bearer
	origin := place.Origin.Add(sharedgame.Rotation(place.Angles).Col(0).Mul(clear))
	p.frame.Lights = append(p.frame.Lights, looks.Light(origin, place.Angles, sharedgame.Light{Color: white, Strength: 500, Inner: 15, Outer: 25}))
}
