package player

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// Bearing is what the player's figure remembers from tick to tick.
type Bearing struct {
	Faced     float32         // the view's yaw
	Backward  bool            // the legs run in reverse
	Shuffling bool            // the feet are catching up with the view
	Crouched  bool            // as it last stood
	Leapt     bool            // the clip of a jump has started
	Fallen    bool            // and that of a death
	Landed    sharedgame.Time // when it last had a footing
}

// Speeds are in units a second, and angles in degrees.
const (
	stillSpeed, jogSpeed, runSpeed = 20, 125, 235
	// The legs point where the player goes, or straight away from that beyond a right angle. Between these they keep their way.
	forwardWithin, backwardBeyond = 95, 110
	// The feet of one who stands stay put until the view has turned so far.
	shuffleBeyond         = 50
	legRate, shuffleRate  = 720, 300
	stairDrop             = 150 * sharedgame.Millisecond // so long in the air is no fall
	leapSpeed, gestureEnd = 100, 80 * sharedgame.Millisecond
)

// animate has the legs follow the movement, and the torso the view and the weapon.
func (p *Player) animate(w *game.World) {
	if p.dress(w); p.State.Model == 0 {
		return
	}
	yaw := p.State.Angles[sharedgame.Yaw]
	turn := wrapped(yaw - p.Faced)
	if p.Move.Flags&sharedgame.MoveTeleported != 0 {
		turn = 0 // the whole body has arrived so
	}
	if p.Faced = yaw; p.Status != game.Alive {
		p.fall(w)
		return
	}
	p.Crouched = p.Move.Flags&sharedgame.MoveCrouched != 0
	p.State.Twist[sharedgame.TwistPitch] = p.Move.ViewAngles[sharedgame.Pitch]
	p.moveLegs(w, turn)
	p.holdWeapon(w)
}

func wrapped(degrees float32) float32 { return sharedgame.AngleOf(degrees).Degrees() }

// either returns the first clip if the figure has it.
func (p *Player) either(w *game.World, first, second string) string {
	if w.Figure(p).Has(first) {
		return first
	}
	return second
}

func (p *Player) moveLegs(w *game.World, turn float32) {
	move := &p.Move
	onGround, climbs := move.Flags&sharedgame.MoveOnGround != 0, move.Flags&sharedgame.MoveOnLadder != 0
	swims := move.Mode == sharedgame.MoveNoclip || !onGround && move.WaterLevel >= sharedgame.WaterWaist
	if onGround || climbs || swims || move.Flags&sharedgame.MoveTeleported != 0 {
		p.Landed, p.Leapt = w.Time(), false
	}
	speed := move.Velocity.Vec2().Len()
	switch {
	case swims:
		w.Animate(p, skeleton.Swim, skeleton.How{})
	case climbs && !onGround:
		w.AnimateGait(p, skeleton.Walk, move.Velocity[2]/2)
	case p.Leapt:
	case !onGround && !p.Crouched && (move.Velocity[2] > leapSpeed || w.Time()-p.Landed > stairDrop):
		p.Leapt = true
		w.Animate(p, skeleton.Jump, skeleton.How{Once: true})
	case speed < stillSpeed:
		p.stand(w, turn)
		return
	default:
		p.stride(w, speed)
		return
	}
	p.TwistToward(sharedgame.TwistLegs, 0, shuffleRate)
}

func (p *Player) stand(w *game.World, turn float32) {
	legs := mgl32.Clamp(p.State.Twist[sharedgame.TwistLegs].Degrees()-turn, -backwardBeyond, backwardBeyond)
	p.State.Twist[sharedgame.TwistLegs] = sharedgame.AngleOf(legs)
	if p.Shuffling = mgl32.Abs(legs) > shuffleBeyond || p.Shuffling && mgl32.Abs(legs) > 1; p.Shuffling {
		p.TwistToward(sharedgame.TwistLegs, 0, shuffleRate)
	}
	clip := skeleton.Stand
	switch {
	case p.Crouched:
		clip = skeleton.Crouch
	case p.Shuffling:
		clip = p.either(w, "shuffle", clip)
	}
	w.Animate(p, clip, skeleton.How{})
}

func (p *Player) stride(w *game.World, speed float32) {
	v := p.Move.Velocity
	course := wrapped(mgl32.RadToDeg(float32(math.Atan2(float64(v[1]), float64(v[0])))) - p.Faced)
	clip, size := skeleton.Run, w.Figure(p).Scale(p.State.Scale)
	switch {
	case p.Crouched:
		clip = skeleton.CrouchWalk
	case speed < jogSpeed*size:
		clip = skeleton.Walk
	case speed < runSpeed*size:
		clip = p.either(w, "jog", clip)
	}
	if p.Backward = mgl32.Abs(course) > backwardBeyond || p.Backward && mgl32.Abs(course) > forwardWithin; p.Backward {
		course, speed = wrapped(course+180), -speed
	}
	p.Shuffling = false
	p.TwistToward(sharedgame.TwistLegs, course, legRate)
	w.AnimateGait(p, clip, speed)
}

// fall plays a death once.
func (p *Player) fall(w *game.World) {
	p.TwistToward(sharedgame.TwistPitch, 0, legRate)
	p.TwistToward(sharedgame.TwistLegs, 0, shuffleRate)
	if p.Fallen {
		return
	}
	deaths := [...]string{skeleton.Death, "death2", "death3"}
	clip := deaths[w.Tick%int64(len(deaths))]
	if p.Fallen = true; p.Crouched {
		clip = skeleton.CrouchDeath
	}
	skeleton.Stop(&p.State.Layers, w.Time())
	w.Animate(p, clip, skeleton.How{Once: true})
}
