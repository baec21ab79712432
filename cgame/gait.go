package cgame

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

const (
	runSpeed = 300
	// At a run the head rises and falls by bobHeight to either side, rocks by bobRoll degrees, and leans into a sidestep by leanRoll.
	bobHeight = 0.7
	bobRoll   = 0.15
	leanRoll  = 1
	// A landing takes the head down by dipPerSeverity, at most maxDip, within dipTime, and nods it by dipNod degrees a unit.
	dipPerSeverity = 0.22
	maxDip         = 14
	dipTime        = 75 * time.Millisecond
	dipNod         = 0.3
)

// gait is how the player's body swings. The head and the weapon share it.
type gait struct {
	clock    frameClock
	steps    float64 // from 0 to 2; a foot comes down at each whole number
	pace     float32 // from 0 at rest to 1 at a run
	lean     float32 // 1 in a full sidestep to the right
	events   uint8   // the count of those that have been seen
	landings [2]landing
}

type landing struct {
	at    time.Duration
	depth float32
}

// follow takes the movement as it was at a time, for a frame at another.
func (g *gait) follow(move *sharedgame.MoveState, then, now time.Duration, yaw float32) {
	const settle, fallInStep = 9, 6 // rates, a second
	if !g.clock.started {
		g.events = move.EventCount
	}
	seconds := g.clock.advance(now)
	g.noteLandings(move, now)

	var pace, lean float32
	if move.Mode == sharedgame.MoveNormal {
		right := sharedgame.Rotation(mgl32.Vec3{0, yaw, 0}).Col(1).Mul(-1)
		lean = mgl32.Clamp(move.Velocity.Dot(right)/runSpeed, -1, 1)
		if move.Flags&sharedgame.MoveOnGround != 0 {
			pace = min(move.Velocity.Vec2().Len()/runSpeed, 1)
		}
	}
	g.pace, g.lean = ease(g.pace, pace, settle, seconds), ease(g.lean, lean, settle, seconds)

	stride := pmove.RunStride * sharedgame.Millisecond.Duration()
	g.steps += seconds / stride.Seconds() * math.Sqrt(float64(pace))
	if pace*runSpeed > pmove.FootstepSpeed {
		heard := float64(sharedgame.Time(move.Stride).Duration()+now-then) / float64(stride)
		g.steps += math.Remainder(heard-g.steps, 1) * -math.Expm1(-fallInStep*seconds)
	}
	g.steps = math.Mod(g.steps+2, 2)
}

// noteLandings takes each event once, even if a corrected prediction takes the count back.
func (g *gait) noteLandings(move *sharedgame.MoveState, now time.Duration) {
	kept := int8(len(move.Events))
	if ahead := int8(move.EventCount - g.events); ahead > kept || ahead < -kept {
		g.events = move.EventCount - uint8(max(min(ahead, kept), 0))
	}
	for ; int8(move.EventCount-g.events) > 0; g.events++ {
		switch event := move.Events[int(g.events)%len(move.Events)]; event.Kind {
		case sharedgame.EventFootstep, sharedgame.EventFallShort, sharedgame.EventFallMedium, sharedgame.EventFallFar:
			if event.Parm > 0 {
				g.landings = [2]landing{g.landings[1], {now, min(float32(event.Parm)*dipPerSeverity, maxDip)}}
			}
		default:
		}
	}
}

// side swings from -1 to 1 and back in two steps at a run, and less at a walk.
func (g *gait) side() float32 { return float32(math.Sin(math.Pi*g.steps)) * g.pace }

// dip is how far landings have the head down.
func (g *gait) dip() (depth float32) {
	for _, l := range g.landings {
		depth += l.depth * swell(g.clock.at-l.at, dipTime)
	}
	return depth
}

// head returns how the view is raised and turned. Only a landing takes it off the aim.
func (g *gait) head() (rise float32, turn mgl32.Vec3) {
	dip := g.dip()
	turn[sharedgame.Pitch], turn[sharedgame.Roll] = dipNod*dip, bobRoll*g.side()+leanRoll*g.lean
	return -bobHeight*g.pace*g.pace*float32(math.Cos(2*math.Pi*g.steps)) - dip, turn
}
