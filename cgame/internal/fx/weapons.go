package fx

import (
	"time"

	"glint/renderer/scene"
	"glint/sharedgame"
)

// How long a muzzle flash and a rail's trail show.
const (
	FlashLife = 60 * time.Millisecond
	RailLife  = 900 * time.Millisecond
)

// Flame is how a muzzle flashes. The zero one does not.
type Flame glare

// Powder returns the flame of gunpowder, with the strength of a light entity and a size in units.
func Powder(strength, size float32) Flame { return Flame{powder, strength, size} }

// Amber is Powder for a bolt.
func Amber(strength, size float32) Flame { return Flame{amber, strength, size} }

// Ice is Powder in pale blue.
func Ice(strength, size float32) Flame { return Flame{ice, strength, size} }

// Venom is Powder in green.
func Venom(strength, size float32) Flame { return Flame{venom, strength, size} }

// Muzzle is where a shot is seen to leave.
type Muzzle struct {
	Origin, Forward vec
	// Lamp is where its light is, which must not be in a wall.
	Lamp vec
}

// Flash adds the flame and the light of a shot, of which a share is left.
func (p *Painter) Flash(l Flame, shot sharedgame.Deed, m Muzzle, share float32, seed uint64) {
	chance := dice(seed, int(shot.Serial))
	if l.size == 0 {
		return
	}
	if shot.Act == sharedgame.ActFireQuiet {
		l.strength, l.size = l.strength/2, l.size/2
	}
	size, variant := l.size*(0.85+0.3*chance[0])*(1.2-0.2*share), uint8(255*chance[1])
	centre := m.Origin.Add(m.Forward.Mul(size / 5))
	deep := vec{l.color[0] * sqrt(l.color[0]), l.color[1] * sqrt(l.color[1]), l.color[2] * sqrt(l.color[2])} // the film pales what is bright
	p.light(m.Lamp, l.color.Mul(2*share), l.strength)
	// It is meant to be seen next to the eye, so it is not fitted.
	p.frame.Sprites = append(p.frame.Sprites,
		scene.Sprite{Paint: scene.Paint{Glow: l.color.Mul(0.03 * share)}, Centre: centre, Size: [2]float32{1.1 * size, 1.1 * size}},
		scene.Sprite{Paint: p.glowing(star, variant, deep.Mul(0.9*share)), Centre: centre, Size: [2]float32{size, size}, Roll: 360 * chance[2]})
	p.beam(p.glowing(tongue, variant, deep.Mul(1.2*share)), m.Origin, m.Origin.Add(m.Forward.Mul(2*size)), 0.6*size)
}

// Rail adds a trail of which a share is left: a core that dies first, in a coil that widens and frays.
func (p *Painter) Rail(start, end vec, left float32, seed uint64) {
	const step, stepsPerTurn, mostSteps, lights = 3.5, 9, 420, 4
	length := end.Sub(start).Len()
	if !(length > 1) || left <= 0 {
		return
	}
	axes, gone := axesAlong(end.Sub(start)), 1-left
	p.beam(scene.Paint{Glow: ice.Mul(0.15 * left * left)}, start, end, 3+5*gone)
	p.beam(scene.Paint{Glow: vec{0.8, 1.2, 2}.Mul(left * left * left * left)}, start, end, 1.1)
	for i := 0; i < lights && gone < 0.4; i++ {
		p.light(lerp(start, end, (float32(i)+0.5)/lights), ice.Mul(1-gone/0.4), 210)
	}
	coil := func(i int) vec {
		along := step * float32(i)
		round := onCircle(float32(i)/stepsPerTurn + 0.3*gone).Mul(min(along/16, 2.5) + 5*gone*(2-gone)*min(along/64, 1))
		return start.Add(axes.Mul3x1(vec{along, round[0], round[1]}))
	}
	from := coil(0)
	for i := range min(int(length/step), mostSteps) {
		to := coil(i + 1)
		if holds := min(1.6*left-0.6*dice(seed, i)[0], 1, float32(mostSteps-i)/60); holds > 0 {
			p.dash(scene.Paint{Glow: cobalt.Mul(1.3 * holds * holds)}, from, lerp(from, to, min(0.3+holds, 1)), 1.1)
		}
		from = to
	}
}
