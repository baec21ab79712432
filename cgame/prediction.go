package cgame

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/pmove"
	"glint/sharedgame/protocol"
)

// predictedCommands is how many commands are remembered: over two seconds' worth.
const predictedCommands = 512

// Prediction runs the player's commands as the server will, without waiting for it.
type Prediction struct {
	// Checked counts the snapshots that could be compared with a prediction,
	// and Misses those that differed although the server had not moved the player on purpose.
	Checked, Misses int

	stage   pmove.Stage
	state   sharedgame.MoveState // after the newest command
	eye     eye
	history [predictedCommands]predicted // by number
	newest  int64

	started   bool
	confirmed int64                  // the last command that the server has run
	server    sharedgame.PlayerState // after that command
}

type predicted struct {
	number  int64
	command sharedgame.Command
	after   sharedgame.MoveState
}

// State returns the player's movement after the newest command.
func (p *Prediction) State() *sharedgame.MoveState { return &p.state }

// Run predicts a finished command. Numbers rise, and may leave gaps.
func (p *Prediction) Run(number int64, command sharedgame.Command) {
	result := p.stage.Run(&p.state, command, sharedgame.CommandEnd(number))
	p.eye.follow(&p.state, result.Step)
	p.history[number%predictedCommands] = predicted{number, command, p.state}
	p.newest = number
}

// Eye returns where the player sees from, a share of the way through an unfinished command.
func (p *Prediction) Eye(unfinished sharedgame.Command, share float32) mgl32.Vec3 {
	state, eye := p.state, p.eye
	result := p.stage.Run(&state, unfinished, sharedgame.CommandEnd(p.newest+1))
	eye.follow(&state, result.Step)
	return lerp(p.eye.position(&p.state), eye.position(&state), share)
}

func (p *Prediction) reconcile(s *protocol.Snapshot) {
	teleported := !p.started || s.Player.Teleports != p.server.Teleports
	intended := teleported || s.Player.Move.Mode != p.server.Move.Mode
	expected, known := &p.server.Move, p.started
	if s.LastCommand != p.confirmed {
		entry := &p.history[s.LastCommand%predictedCommands]
		if expected, known = &entry.after, entry.number == s.LastCommand; known {
			p.Checked++
		}
	}
	agrees := known && *expected == s.Player.Move
	if known && !agrees && !intended {
		p.Misses++
	}
	p.started, p.confirmed, p.server = true, s.LastCommand, s.Player
	if agrees && !teleported {
		return
	}

	shown := p.state.Origin
	p.replay()
	if teleported {
		p.eye.snap(&p.state)
	} else {
		p.eye.hide(shown.Sub(p.state.Origin))
	}
}

// replay runs the unconfirmed commands again, from the server's state.
func (p *Prediction) replay() {
	p.state = p.server.Move
	for number := max(p.confirmed, p.newest-predictedCommands) + 1; number <= p.newest; number++ {
		if entry := &p.history[number%predictedCommands]; entry.number == number {
			p.stage.Run(&p.state, entry.command, sharedgame.CommandEnd(number))
			entry.after = p.state
		}
	}
}

func lerp(a, b mgl32.Vec3, share float32) mgl32.Vec3 { return a.Add(b.Sub(a).Mul(share)) }
