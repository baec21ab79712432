package puppet

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// Speeds are in units a second, and angles in degrees.
const (
	stillSpeed, jogSpeed, runSpeed = 20, 125, 235
	// A gait lasts down to this share of the speed at which it starts, since a speed from snapshots wavers.
	gaitLasts = 0.85
	// The legs point where the player goes, or straight away from that beyond a right angle. Between these they keep their way.
	forwardWithin, backwardBeyond = 95, 110
	// The feet of one who stands stay put until the view has turned so far.
	shuffleBeyond        = 50
	legRate, shuffleRate = 720, 300
)

type gait uint8

const (
	standing gait = iota
	walking
	jogging
	running
)

// gaitAt returns the gait that follows another at a speed, for a figure of a size.
func gaitAt(speed, size float32, was gait) gait {
	starts := [...]float32{walking: stillSpeed, jogging: jogSpeed * size, running: runSpeed * size}
	for g := running; g > standing; g-- {
		if speed >= starts[g] || g <= was && speed >= gaitLasts*starts[g] {
			return g
		}
	}
	return standing
}

// moveLegs follows a velocity, under a view that has turned by some degrees.
func (p *Puppet) moveLegs(velocity mgl32.Vec3, turn float32, jumped bool) {
	footing := p.State.Stance.Footing()
	// The ground between two hops may be in no snapshot.
	p.leapt = p.leapt && footing == sharedgame.FootingAir && !jumped
	p.gait = gaitAt(velocity.Vec2().Len(), p.figure.Scale(p.State.Scale), p.gait)
	switch {
	case footing == sharedgame.FootingWater:
		p.play(skeleton.Swim, skeleton.How{})
	case footing == sharedgame.FootingLadder:
		p.playAt(skeleton.Walk, velocity[2]/2)
	case p.leapt:
	case footing == sharedgame.FootingAir && !p.State.Stance.Crouched():
		p.leapt = true
		p.playOnce(skeleton.Jump)
	case p.gait == standing:
		p.stand(turn)
		return
	default:
		p.stride(velocity)
		return
	}
	p.twistToward(sharedgame.TwistLegs, 0, shuffleRate)
}

func (p *Puppet) stand(turn float32) {
	legs := mgl32.Clamp(p.State.Twist[sharedgame.TwistLegs].Degrees()-turn, -backwardBeyond, backwardBeyond)
	p.State.Twist[sharedgame.TwistLegs] = sharedgame.AngleOf(legs)
	if p.shuffling = mgl32.Abs(legs) > shuffleBeyond || p.shuffling && mgl32.Abs(legs) > 1; p.shuffling {
		p.twistToward(sharedgame.TwistLegs, 0, shuffleRate)
	}
	clip := skeleton.Stand
	switch {
	case p.State.Stance.Crouched():
		clip = skeleton.Crouch
	case p.shuffling:
		clip = p.either("shuffle", clip)
	}
	p.play(clip, skeleton.How{})
}

func (p *Puppet) stride(v mgl32.Vec3) {
	course := wrapped(mgl32.RadToDeg(float32(math.Atan2(float64(v[1]), float64(v[0])))) - p.State.Angles[sharedgame.Yaw])
	clip, speed := skeleton.Run, v.Vec2().Len()
	switch {
	case p.State.Stance.Crouched():
		clip = skeleton.CrouchWalk
	case p.gait == walking:
		clip = skeleton.Walk
	case p.gait == jogging:
		clip = p.either("jog", clip)
	}
	if p.backward = mgl32.Abs(course) > backwardBeyond || p.backward && mgl32.Abs(course) > forwardWithin; p.backward {
		course, speed = wrapped(course+180), -speed
	}
	p.shuffling = false
	p.twistToward(sharedgame.TwistLegs, course, legRate)
	p.playAt(clip, speed)
}

// playAt loops a gait at the pace that keeps planted feet from sliding.
func (p *Puppet) playAt(name string, speed float32) {
	clip, _ := p.figure.Clip(name)
	pace, _ := p.figure.PaceFor(clip, speed, p.State.Scale)
	p.play(name, skeleton.How{Pace: pace})
}
