package fx

import (
	"glint/renderer/scene"
	"glint/sharedgame"
)

// This file has what an entity shows for as long as it has an effect. None of it is remembered.

// glare is how something that burns shines.
type glare struct {
	color    vec
	strength float32 // as a light entity's
	size     float32
}

func (l *glare) core() vec { return lerp(l.color, white, 0.3) }

// glares are the lights of effects. One with a size has a halo too.
var glares = [...]struct {
	effects sharedgame.EntityEffects
	glare
}{
	{sharedgame.EffectsBlaster, glare{amber, 170, 9}},
	{sharedgame.EffectsHyperblaster, glare{amber, 130, 7}},
	{sharedgame.EffectsBlueHyperblaster, glare{ice, 150, 8}},
	{sharedgame.EffectsIonRipper, glare{vec{1, 0.3, 0.05}, 150, 10}},
	{sharedgame.EffectsBFG, glare{venom, 380, 44}},
	{sharedgame.EffectsTracker, glare{violet, 170, 0}},
	{sharedgame.EffectsFlag1, glare{crimson, 225, 0}},
	{sharedgame.EffectsFlag2, glare{cobalt, 225, 0}},
	{sharedgame.EffectsQuad, glare{cobalt, 200, 0}},
	{sharedgame.EffectsPent, glare{crimson, 200, 0}},
}

// Aura adds the lights and particles that an entity's effects keep about it. seed tells it from others.
// They are fitted to its box, if it has one.
func (p *Painter) Aura(effects sharedgame.EntityEffects, place sharedgame.Pose, box sharedgame.Box, seed uint64) {
	if !sharedgame.InWorld(place.Origin) {
		return
	}
	box = bodyOf(box)
	middle := place.Origin.Add(box.Centre())
	at, has := place.Origin, func(some sharedgame.EntityEffects) bool { return effects&some != 0 }
	forward := sharedgame.Rotation(place.Angles).Col(0)
	for i := range glares {
		if l := glares[i]; has(l.effects) {
			if p.YellowTeam && l.effects == sharedgame.EffectsFlag1 {
				l.color = lemon
			}
			p.shine(&l.glare, at, box.Maxs[2])
		}
	}
	if has(sharedgame.EffectsRocket) {
		p.jet(at.Sub(forward.Mul(9)), forward, seed)
	}
	if has(sharedgame.EffectsBlaster | sharedgame.EffectsHyperblaster | sharedgame.EffectsBlueHyperblaster) {
		color := amber
		if has(sharedgame.EffectsBlueHyperblaster) {
			color = ice
		}
		p.dash(p.glowing(streak, 0, color), at.Sub(forward.Mul(min(40, at.Sub(p.frame.Camera.Eye).Len()/3))), at, 3)
	}
	if has(sharedgame.EffectsBFG) {
		p.corona(at, seed)
	}
	if has(sharedgame.EffectsTracker) {
		p.sprite(p.glowing(ring, 0, violet.Mul(0.5)), at, 17, 360*p.turns(2))
		p.sprite(scene.Paint{Opacity: 1}, at, 22, 0)
	}
	if has(sharedgame.EffectsTrackerTrail) {
		p.swarm(scene.Paint{Opacity: 0.9, Glow: violet.Mul(0.01)}, middle, 60, 32, 6, seed)
	}
	if has(sharedgame.EffectsFlies) {
		p.swarm(scene.Paint{Texture: p.kit.texture(chip, 0), Opacity: 1, Color: grey(0.02)}, middle, 40, 26, 1.5, seed)
	}
	if has(sharedgame.EffectsTeleporter) {
		p.fountain(at, seed)
	}
	if has(sharedgame.EffectsPowerScreen) {
		facing := onCircle(place.Angles[sharedgame.Yaw] / 360)
		p.disc(p.glowing(screen, 0, venom.Mul(0.1+0.05*p.flicker(seed, 20)[0])), middle.Add(facing.Mul(box.Size()[0]/2+6)), facing, box.Size()[2]+2, 0)
	}
	if has(sharedgame.EffectsSpotlight) {
		p.spot(place)
	}
}

// bodyOf returns an entity's box, or a man's for one that has none.
func bodyOf(box sharedgame.Box) sharedgame.Box {
	if box.Mins[2] < box.Maxs[2] && sharedgame.InWorld(box.Mins) && sharedgame.InWorld(box.Maxs) {
		return box
	}
	return sharedgame.Box{Mins: vec{-16, -16, -soles}, Maxs: vec{16, 16, 32}}
}

// shine takes how far its bearer reaches above a point.
func (p *Painter) shine(l *glare, at vec, top float32) {
	if l.size == 0 { // it would be inside its bearer
		at = at.Add(up.Mul(top + 8))
	} else {
		p.sprite(scene.Paint{Glow: l.color.Mul(0.5)}, at, 1.5*l.size, 0)
		p.sprite(scene.Paint{Glow: l.core().Mul(3)}, at, 0.5*l.size, 0)
	}
	p.light(at, l.color, l.strength)
}

// jet is a rocket's flame.
func (p *Painter) jet(nozzle, forward vec, seed uint64) {
	chance := p.flicker(seed, 40)
	variant := uint8(255 * chance[0])
	p.light(nozzle.Sub(forward.Mul(6)), powder.Mul(0.8+0.4*chance[1]), 230)
	p.sprite(p.glowing(star, variant, powder.Mul(2)), nozzle, 16+6*chance[2], 360*chance[3])
	p.dash(p.glowing(tongue, variant, powder.Mul(3)), nozzle, nozzle.Sub(forward.Mul(22+10*chance[1])), 8)
}

// corona is the churning skin of a BFG's ball.
func (p *Painter) corona(at vec, seed uint64) {
	for i := range 3 {
		p.sprite(p.glowing(smoke, uint8(i), venom.Mul(0.25)), at, 46+8*float32(i), 360*p.turns(0.7*float32(i)-0.9))
	}
	chance := p.flicker(seed, 25)
	p.sprite(p.glowing(star, uint8(255*chance[0]), venom), at, 70+25*chance[1], 360*chance[2])
	p.swarm(scene.Paint{Glow: venom.Mul(2)}, at, 30, 32, 2, seed)
}

// swarm has so many things each go round a point in its own way.
func (p *Painter) swarm(paint scene.Paint, centre vec, count int, radius, size float32, seed uint64) {
	for i := range count {
		rate, phase := dice(seed, 2*i), dice(seed, 2*i+1)
		var offset vec
		for axis := range offset {
			offset[axis] = onCircle(p.turns(0.4+1.2*rate[axis]) + phase[axis])[0]
		}
		offset[2] *= 0.7
		p.sprite(paint, centre.Add(offset.Mul(radius*(0.4+0.5*rate[3]))), size, 360*phase[3])
	}
}

// fountain is the motes that rise from a teleporter.
func (p *Painter) fountain(origin vec, seed uint64) {
	const count, radius, height, below = 48, 20, 64, 16
	base := origin.Sub(up.Mul(below))
	for i := range count {
		chance := dice(seed, i)
		risen := p.turns(0.5+0.4*chance[0]) + chance[1]
		risen -= float32(int(risen))
		at := base.Add(onCircle(chance[2] + 0.3*risen).Mul(radius * sqrt(chance[3]))).Add(up.Mul(height * risen * risen))
		p.dash(p.glowing(streak, 0, ice.Mul(4*risen*(1-risen))), at.Sub(up.Mul(2+6*risen)), at, 1)
	}
	pulse := p.turns(0.7)
	p.disc(p.glowing(ring, 0, ice.Mul(1.2*pulse*(1-pulse)*(1-pulse))), base.Add(up.Mul(4+height*0.7*pulse)), up, 2.4*radius, 0)
}
