// Package puppet animates a player's figure from the little that snapshots say of it. See docs/animation.md.
package puppet

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// Puppet is a player's figure as of one snapshot. The zero Puppet has not been seen yet.
type Puppet struct {
	// State is the snapshot's, with the Layers and the Twist filled in.
	State sharedgame.EntityState

	figure    *skeleton.Figure
	now       sharedgame.Time
	seconds   float32 // since the snapshot before
	seen      int     // in how many snapshots before this one
	gait      gait
	backward  bool // the legs run in reverse
	shuffling bool // the feet are catching up with the view
	leapt     bool // the clip of a jump has started
}

// Cue is what a snapshot has for a puppet.
type Cue struct {
	At       sharedgame.Time
	State    *sharedgame.EntityState
	Figure   *skeleton.Figure
	Velocity mgl32.Vec3          // over the ground
	Effects  []sharedgame.Effect // the player's deeds are among them
}

// Advance takes the puppet on to a later snapshot.
func (p *Puppet) Advance(c Cue) {
	was := p.State
	if p.seen++; p.figure != c.Figure || was.Teleports != c.State.Teleports || was.Stance.Dead() && !c.State.Stance.Dead() {
		*p, was = Puppet{figure: c.Figure, now: c.At}, *c.State
		was.Layers, was.Twist = sharedgame.Layers{}, sharedgame.Twist{}
	}
	p.State, p.now, p.seconds = *c.State, c.At, float32((c.At - p.now).Seconds())
	p.State.Layers, p.State.Twist = was.Layers, was.Twist
	if p.State.Stance.Dead() {
		p.fall(was.Stance)
		return
	}
	var event sharedgame.EventKind
	if was.EventCount != p.State.EventCount {
		event = p.State.Event.Kind
	}
	p.State.Twist[sharedgame.TwistPitch] = c.State.Twist[sharedgame.TwistPitch]
	p.moveLegs(c.Velocity, wrapped(p.State.Angles[sharedgame.Yaw]-was.Angles[sharedgame.Yaw]), event == sharedgame.EventJump)
	p.moveTorso(c.Effects, event == sharedgame.EventPain)
}

// fall plays a death once.
func (p *Puppet) fall(before sharedgame.Stance) {
	p.twistToward(sharedgame.TwistPitch, 0, legRate)
	p.twistToward(sharedgame.TwistLegs, 0, shuffleRate)
	if p.seen == 0 || !before.Dead() {
		skeleton.Stop(&p.State.Layers, p.now)
		p.playOnce(skeleton.DeathOf(p.State.Stance))
	}
}

func (p *Puppet) play(name string, how skeleton.How) {
	if p.seen == 0 { // there is nothing to fade from
		how.Fade = skeleton.Cut
	}
	clip, _ := p.figure.Clip(name)
	p.figure.Play(&p.State.Layers, clip, how, p.now)
}

// playOnce starts a clip on the whole body. One who comes into view has it behind it.
func (p *Puppet) playOnce(name string) {
	how := skeleton.How{Once: true}
	if p.seen == 0 {
		how.Phase = 1
	}
	p.play(name, how)
}

// either returns the first clip if the figure has it.
func (p *Puppet) either(first, second string) string {
	if p.figure.Has(first) {
		return first
	}
	return second
}

// twistToward turns a bone controller toward an angle, by at most so many degrees a second.
func (p *Puppet) twistToward(controller int, degrees, rate float32) {
	twist, most := &p.State.Twist[controller], rate*p.seconds
	*twist = sharedgame.AngleOf(twist.Degrees() + mgl32.Clamp(degrees-twist.Degrees(), -most, most))
}

func wrapped(degrees float32) float32 { return sharedgame.AngleOf(degrees).Degrees() }
