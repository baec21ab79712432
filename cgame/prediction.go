package cgame

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/pmove"
	"glint/sharedgame/protocol"
	"glint/sharedgame/weapon"
)

// predictedCommands is how many commands are remembered: over two seconds' worth.
const predictedCommands = 512

// Prediction runs the player's commands as the server will, without waiting for it.
type Prediction struct {
	// Checked counts the snapshots that could be compared with a prediction,
	// and Misses those that differed although the server had not moved the player on purpose.
	Checked, Misses int

	world   surroundings
	state   course // after the newest command
	eye     eye
	history [predictedCommands]predicted // by number
	newest  int64
	early   predicted                                                                   // the unfinished command, if it holds a click
	onDeed  func(outcome *weapon.Outcome, move *sharedgame.MoveState, at time.Duration) // also hears of a deed again
	shownAt time.Duration                                                               // the time of the last Sight

	started   bool
	confirmed int64  // the last command that the server has run
	server    course // after that command
}

// course is the part of a player's state that is predicted.
type course struct {
	sharedgame.MoveState
	teleports uint8
	arms      sharedgame.Arms
	stock     sharedgame.Stock
}

type predicted struct {
	number  int64
	command sharedgame.Command
	after   course
	outcome weapon.Outcome
}

// Sight is what a prediction adds to a frame.
type Sight struct {
	Eye, Origin mgl32.Vec3
	// Turn is the yaw, in degrees, that the ground has added to the view since the newest command.
	Turn float32
	// At is the server's time that it is for.
	At time.Duration
}

// State returns the player's movement after the newest command.
func (p *Prediction) State() *sharedgame.MoveState { return &p.state.MoveState }

// Run predicts a finished command. Numbers rise, and may leave gaps.
func (p *Prediction) Run(number int64, command sharedgame.Command) {
	before, entry := p.state, &p.history[number%predictedCommands]
	entry.number, entry.command = number, command
	result := p.finish(entry)
	p.eye = p.follow(&before, &p.state, number, result.Step)
	p.newest = number
}

func (p *Prediction) finish(entry *predicted) pmove.Result {
	result := p.advance(&p.state, entry.number, entry.command)
	if result.Blocked != 0 {
		p.world.hold(result.Blocked, sharedgame.CommandEnd(entry.number-1))
	}
	entry.after = p.state
	p.wield(entry)
	p.state = entry.after
	return result
}

func (p *Prediction) advance(c *course, number int64, command sharedgame.Command) pmove.Result {
	end := sharedgame.CommandEnd(number)
	result := p.world.around(&c.MoveState, end).Run(&c.MoveState, command, end)
	if p.world.trigger(&c.MoveState, command) {
		c.teleports++
	}
	return result
}

// follow returns the eye after a command.
func (p *Prediction) follow(before, after *course, number int64, stepped float32) eye {
	e := p.eye
	if before.teleports != after.teleports {
		e.snap(&after.MoveState)
		return e
	}
	e.follow(&after.MoveState, stepped)
	if riddenBy(&before.MoveState) != riddenBy(&after.MoveState) {
		// A mover that is catching up holds its rider back, and that must neither start nor end with a jump.
		was, wasTurned := p.carried(before, sharedgame.CommandEnd(number-1).Duration())
		is, isTurned := p.carried(after, sharedgame.CommandEnd(number).Duration())
		e.hide(was.Sub(before.Origin).Sub(is.Sub(after.Origin)), wasTurned-isTurned)
	}
	return e
}

// riddenBy returns the brush model that a player stands on, or 0.
func riddenBy(s *sharedgame.MoveState) sharedgame.EntityNumber {
	if s.Flags&sharedgame.MoveRiding == 0 {
		return 0
	}
	return s.Ground
}

// carried returns a player's origin on the ground as that is drawn at a time, and how far that turns the player.
func (p *Prediction) carried(c *course, at time.Duration) (origin mgl32.Vec3, turn float32) {
	ground, moves := p.world.shown(riddenBy(&c.MoveState), at)
	if !moves {
		return c.Origin, 0
	}
	return c.GroundPose.Carry(c.Origin, ground), turnBetween(c.GroundPose.Angles, ground.Angles)[sharedgame.Yaw]
}

// Sight returns where the player sees from, a share of the way through an unfinished command.
func (p *Prediction) Sight(unfinished sharedgame.Command, share float32) Sight {
	p.shownAt = sharedgame.CommandEnd(p.newest).Duration() + time.Duration(share*float32(sharedgame.CommandLength.Duration()))
	from, turn := p.carried(&p.state, p.shownAt)
	sight := Sight{from.Add(p.eye.offset()), from.Add(p.eye.miss), turn + p.eye.turn, p.shownAt}

	next := p.state
	result := p.advance(&next, p.newest+1, unfinished)
	p.anticipate(&next, unfinished)
	if next.teleports == p.state.teleports {
		eye := p.follow(&p.state, &next, p.newest+1, result.Step)
		to, _ := p.carried(&next, p.shownAt)
		sight.Eye, sight.Origin = lerp(sight.Eye, to.Add(eye.offset()), share), lerp(sight.Origin, to.Add(eye.miss), share)
	}
	return sight
}

func (p *Prediction) reconcile(s *protocol.Snapshot, gamestate *protocol.Gamestate) {
	agrees := p.check(s)
	at := max(p.shownAt, sharedgame.CommandEnd(p.newest).Duration())
	before := p.state
	was, wasTurned := p.carried(&before, at)

	changed := p.world.take(s, gamestate)
	if changed || !agrees {
		p.replay()
	}
	p.world.settle(at)

	if !p.started || p.state.teleports != before.teleports {
		p.started = true
		p.eye.snap(p.State())
		return
	}
	is, isTurned := p.carried(&p.state, at)
	var turned float32
	if riddenBy(&before.MoveState) != 0 || riddenBy(p.State()) != 0 {
		turned = (before.DeltaAngles[sharedgame.Yaw] - p.state.DeltaAngles[sharedgame.Yaw]).Degrees() + wasTurned - isTurned
	}
	p.eye.hide(was.Sub(is), turned)
}

// check takes the server's word for the player, and reports whether that was foreseen.
func (p *Prediction) check(s *protocol.Snapshot) bool {
	told := course{s.Player.Move, s.Player.Teleports, s.Player.Arms, s.Player.Stock}
	expected, known := p.server, p.started
	if s.LastCommand != p.confirmed {
		entry := &p.history[s.LastCommand%predictedCommands]
		if expected, known = entry.after, entry.number == s.LastCommand; known {
			p.Checked++
		}
	}
	unasked := told.teleports != p.server.teleports && told.teleports != expected.teleports
	intended := !p.started || unasked || told.Mode != p.server.Mode
	agrees := known && expected == told
	// No pickup is foreseen, so only the movement counts.
	if known && (expected.MoveState != told.MoveState || expected.teleports != told.teleports) && !intended {
		p.Misses++
	}
	p.confirmed, p.server = s.LastCommand, told
	return agrees
}

// replay runs the unconfirmed commands again, from the server's state.
func (p *Prediction) replay() {
	p.state = p.server
	for number := max(p.confirmed, p.newest-predictedCommands) + 1; number <= p.newest; number++ {
		if entry := &p.history[number%predictedCommands]; entry.number == number {
			p.finish(entry)
		}
	}
}

func lerp(a, b mgl32.Vec3, share float32) mgl32.Vec3 { return a.Add(b.Sub(a).Mul(share)) }
