// Package player holds the players and the points where they start.
package player

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

const (
	startHealth = 100
	spawnHold   = 112 // milliseconds that a new player stands still
)

// Player is the entity of a client.
type Player struct {
	game.Entity
	Move     sharedgame.MoveState
	God      bool // takes no damage
	NoTarget bool // monsters do not notice it

	commandAngles [2]sharedgame.Angle // of the last command
}

// New returns a player, to be put in its client's slot.
func New() *Player { return &Player{Entity: game.Entity{Classname: "player", Health: startHealth}} }

// Spawn places the player at a start.
func (p *Player) Spawn(w *game.World) error {
	p.State.Type, p.State.Contents = sharedgame.EntityPlayer, bsp.ContentsPlayer
	p.Move = sharedgame.MoveState{Dialect: w.Dialect, Gravity: int16(w.Gravity)}
	origin, yaw := findStart(w, pmove.Hull(&p.Move))
	p.Turn(0, yaw)
	p.Teleport(w, origin)
	p.Move.Flags, p.Move.Timer = sharedgame.MoveTeleported, spawnHold
	return nil
}

// Continue puts the player where, and as, it was in an earlier version of the level.
func (p *Player) Continue(w *game.World, was *Player) {
	p.God, p.NoTarget, p.commandAngles = was.God, was.NoTarget, was.commandAngles
	dialect, gravity := p.Move.Dialect, p.Move.Gravity
	p.Move = was.Move
	p.Move.Dialect, p.Move.Gravity = dialect, gravity
	p.Move.Origin[2] += pmove.Hull(&was.Move).Mins[2] - pmove.Hull(&p.Move).Mins[2]
	p.publish(w)
}

// Run moves the player by one command.
func (p *Player) Run(w *game.World, command sharedgame.Command) {
	p.commandAngles = command.Angles
	pmove.Move(&p.Move, command, sharedgame.CommandLength, w.Solids(p.State.Number))
	p.publish(w)
}

// Teleport puts the player somewhere, at rest.
func (p *Player) Teleport(w *game.World, origin mgl32.Vec3) {
	p.Move.Origin, p.Move.Velocity = origin, mgl32.Vec3{}
	p.Move.Flags &= sharedgame.MoveCrouched | sharedgame.MoveJumpHeld
	p.Move.Timer = 0
	p.State.Teleports++
	p.publish(w)
}

// Turn points the player's view, whatever angles its client's commands have reached.
func (p *Player) Turn(pitch, yaw float32) {
	pitch = mgl32.Clamp(pitch, -sharedgame.MaxPitch, sharedgame.MaxPitch)
	p.Move.ViewAngles = [2]sharedgame.Angle{sharedgame.AngleOf(pitch), sharedgame.AngleOf(yaw)}
	for i, view := range p.Move.ViewAngles {
		p.Move.DeltaAngles[i] = view - p.commandAngles[i]
	}
}

// ToggleNoclip lets the player fly through walls, or no longer, and reports which.
func (p *Player) ToggleNoclip(w *game.World) bool {
	if p.Move.Mode == sharedgame.MoveNoclip {
		p.Move.Mode = sharedgame.MoveNormal
	} else {
		p.Move.Mode = sharedgame.MoveNoclip
	}
	p.publish(w)
	return p.Move.Mode == sharedgame.MoveNoclip
}

// publish copies what others may know from the movement to the entity.
func (p *Player) publish(w *game.World) {
	s := &p.State
	s.Origin, s.Box, s.Solid = p.Move.Origin, pmove.Hull(&p.Move), sharedgame.SolidBox
	s.Angles = sharedgame.Degrees(p.Move.ViewAngles)
	if p.Move.Mode == sharedgame.MoveNoclip {
		s.Solid = sharedgame.SolidNot
	}
	w.Link(&p.Entity)
}

// Eye returns the point that the player sees from.
func (p *Player) Eye() mgl32.Vec3 {
	return p.Move.Origin.Add(mgl32.Vec3{0, 0, pmove.EyeHeight(&p.Move)})
}

// OwnState returns what the player's own client is told.
func (p *Player) OwnState() sharedgame.PlayerState {
	return sharedgame.PlayerState{Move: p.Move, Health: int16(p.Health), Teleports: p.State.Teleports}
}
