// Package player holds the players and the points where they start.
package player

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
	"glint/sharedgame/weapon"
)

func init() {
	game.Register(game.Class{
		Names: []string{"player"}, Internal: true,
		Help: "The entity of a client.",
		New:  func() game.Actor { return New() },
	})
}

const (
	startHealth = 100
	mass        = 200
	spawnHold   = 112 // milliseconds that a new player stands still
)

// Player is the entity of a client. Other classes push it through State.Velocity and GravityScale, like any entity.
type Player struct {
	game.Entity
	// The server sets these, and the Skin, at every tick.
	Name string
	Ping int // the round trip in milliseconds
	Bot  bool

	Move sharedgame.MoveState
	// Command is the last one run. Clock is the time as of which the player has met the movers.
	Command sharedgame.Command
	Clock   sharedgame.Time

	Hint     sharedgame.UseHint
	HintItem sharedgame.Item
	Holding  game.Handle // what the use key is held on
	Vitals
	Belongings
	Standing
	Chase
	Outfit
	Bearing

	Tidings       sharedgame.Tidings
	HurtAt, HitAt sharedgame.Time // the ticks of the last
}

// New returns a player, to be put in its client's slot.
func New() *Player { return &Player{Name: "player"} }

// Spawn places the player at a start. One who has not come alive from another level begins a new life.
func (p *Player) Spawn(w *game.World) error {
	p.State.Type, p.MoveType, p.Mass, p.GravityScale = sharedgame.EntityPlayer, game.MoveWalk, mass, 1
	if p.Status != game.Alive || p.Health <= 0 {
		p.Life, p.Vitals, p.Chase = game.Life{Health: startHealth, MaxHealth: startHealth}, Vitals{}, Chase{}
		deeds := p.Arms.Deeds
		p.Belongings = startingBelongings(w.Dialect)
		p.inherit(p.Kept)
		p.Arms.Deeds, p.Arms.Spent = deeds, p.Command.Buttons // the key that began this life fires no shot
	}
	p.retime(0, w.Time())
	p.TakeDamage, p.AirUntil = game.DamageAim, w.Time()+breath
	p.Flags &^= game.FlagDeadMonster | game.FlagNoClient
	p.Landed, p.State.Stance = w.Time(), sharedgame.StanceOf(sharedgame.FootingGround, false, weapon.Of(p.Arms.Held).Hold)
	p.Move = sharedgame.MoveState{Dialect: w.Dialect, Gravity: int16(w.Gravity), EventCount: p.Move.EventCount, Events: p.Move.Events}
	origin, yaw := p.findStart(w)
	p.Turn(0, yaw)
	p.Teleport(w, origin)
	switch {
	case w.Match.Over():
		p.Withdraw(w)
	case p.Spectates():
		p.disembody(w, sharedgame.MoveNoclip)
	default:
		p.Move.Flags, p.Move.Timer = sharedgame.MoveTeleported, spawnHold
		p.board(w)
		w.KillBox(p)
	}
	return nil
}

// board has a mover under a new player carry it, though that may have set off before the first command comes.
func (p *Player) board(w *game.World) {
	hit := w.Trace(p.Move.Origin, p.Move.Origin.Sub(mgl32.Vec3{0, 0, 0.25}), p.State.Box, sharedgame.MaskDeadSolid, &p.Entity)
	if ground := w.EntityHit(&hit); ground != nil && !hit.StartSolid && ground.State.Type == sharedgame.EntityPusher {
		p.Move.Ground, p.Move.GroundPose = ground.State.Number, ground.Pose()
		p.Move.Flags |= sharedgame.MoveOnGround | sharedgame.MoveRiding
		p.publish(w)
	}
}

// Continue puts the player where, and as, it was in an earlier version of the level.
func (p *Player) Continue(w *game.World, was *Player) {
	if p.TakeOver(was.Command); was.Status != game.Alive {
		return
	}
	p.carry(was)
	p.retime(0, w.Time())
	dialect, gravity := p.Move.Dialect, p.Move.Gravity
	p.Move = was.Move
	p.Move.Dialect, p.Move.Gravity = dialect, gravity
	p.Move.Flags &^= sharedgame.MoveRiding
	if p.Move.Mode == sharedgame.MoveFrozen {
		p.Move.Mode = sharedgame.MoveNormal
	}
	p.Move.Origin[2] += pmove.Hull(&was.Move).Mins[2] - pmove.Hull(&p.Move).Mins[2]
	p.publish(w)
}

// Run moves the player by the command of a number, among the movers as they are when that ends.
func (p *Player) Run(w *game.World, number int64, command sharedgame.Command) {
	pressed, events := command.Buttons&^p.Command.Buttons, p.Move.EventCount
	p.Command, p.Clock = command, max(p.Clock, sharedgame.CommandEnd(number))
	p.adopt(w)
	result := w.Stage(&p.Entity).Run(&p.Move, command, p.Clock)
	if p.publish(w); p.Status == game.Bodiless {
		p.watch(w, pressed)
		return
	}

	var touched [len(result.Touched)]game.Handle // a callback may free a slot
	for i, number := range result.Touched[:result.Touches] {
		touched[i] = w.At(number).Core().Handle()
	}
	p.block(w, result.Blocked)
	p.feelEvents(w, events)
	if p.Move.Mode != sharedgame.MoveNoclip {
		w.TouchTriggers(&p.Entity)
	}
	for _, handle := range touched[:result.Touches] {
		if other := w.Entity(handle); other != nil {
			w.Bump(&p.Entity, game.Touch{Other: other})
		}
	}
	p.wield(w)
	switch {
	case p.Status != game.Alive && pressed != 0:
		p.respawn(w)
	case pressed&sharedgame.ButtonUseTarget != 0:
		p.pressUseKey(w)
	case pressed&sharedgame.ButtonUseItem != 0:
		p.pressItemKey(w)
	}
}

func (p *Player) block(w *game.World, mover sharedgame.EntityNumber) {
	if mover != 0 && p.Status != game.Gibbed {
		w.Block(w.At(mover).Core(), &p.Entity, p.Clock-sharedgame.CommandLength)
	}
}

// PostThink does what goes by the tick, whether or not commands come.
func (p *Player) PostThink(w *game.World) {
	if p.Status == game.Bodiless {
		return
	}
	p.adopt(w)
	p.keepUp(w)
	p.feelLiquid(w)
	p.aim(w)
	p.keepBelongings(w)
	p.show(w)
}

// keepUp has the movers carry and shove a player whose client has stalled.
func (p *Player) keepUp(w *game.World) {
	due := w.Time() - sharedgame.MaxStall
	for at := max(p.Clock, due-sharedgame.Tick) + sharedgame.CommandLength; at <= due; at += sharedgame.CommandLength {
		p.Clock = at
		blocked := w.Stage(&p.Entity).Ride(&p.Move, at)
		p.publish(w)
		p.block(w, blocked)
	}
}

// adopt takes what others have done to the entity into the movement.
func (p *Player) adopt(w *game.World) {
	p.Move.Origin, p.Move.Velocity = p.State.Origin, p.State.Velocity
	p.Move.Gravity = int16(mgl32.Clamp(float32(w.Gravity)*p.GravityScale, math.MinInt16, math.MaxInt16))
}

// Teleport puts the player somewhere, at rest.
func (p *Player) Teleport(w *game.World, origin mgl32.Vec3) {
	p.Move.Origin, p.Move.Velocity = origin, mgl32.Vec3{}
	p.Move.Flags &= sharedgame.MoveCrouched | sharedgame.MoveJumpHeld | sharedgame.MoveBodiless
	p.Move.Timer = 0
	p.State.Teleports++
	p.publish(w)
}

// Turn points the player's view, whatever angles its client's commands have reached.
func (p *Player) Turn(pitch, yaw float32) {
	pitch = mgl32.Clamp(pitch, -sharedgame.MaxPitch, sharedgame.MaxPitch)
	p.Move.ViewAngles = [2]sharedgame.Angle{sharedgame.AngleOf(pitch), sharedgame.AngleOf(yaw)}
	for i, view := range p.Move.ViewAngles {
		p.Move.DeltaAngles[i] = view - p.Command.Angles[i]
	}
}

// ToggleNoclip lets a living player fly through walls, or no longer, and reports which.
func (p *Player) ToggleNoclip(w *game.World) bool {
	switch {
	case p.Status != game.Alive:
	case p.Move.Mode == sharedgame.MoveNoclip:
		p.Move.Mode = sharedgame.MoveNormal
	case p.Move.Mode == sharedgame.MoveNormal:
		p.Move.Mode = sharedgame.MoveNoclip
	}
	p.publish(w)
	return p.Move.Mode == sharedgame.MoveNoclip
}

// publish copies what others may know from the movement to the entity.
func (p *Player) publish(w *game.World) {
	s := &p.State
	s.Origin, s.Velocity, s.Box, s.Solid = p.Move.Origin, p.Move.Velocity, pmove.Hull(&p.Move), sharedgame.SolidBox
	if !s.Stance.Dead() { // a body does not turn with the view
		s.Angles = sharedgame.Degrees(p.Move.ViewAngles)
	}
	if p.Move.Mode == sharedgame.MoveNoclip || p.Status == game.Gibbed || p.Status == game.Bodiless {
		s.Solid = sharedgame.SolidNot
	}
	p.WaterLevel, p.Liquid, p.Ground = p.Move.WaterLevel, p.Move.Liquid, game.Handle{}
	p.Flags.Set(game.FlagWaterJump, p.Move.Flags&sharedgame.MoveWaterJump != 0)
	p.Flags.Set(game.FlagInWater, p.WaterLevel != sharedgame.WaterNone)
	if ground := w.At(p.Move.Ground); ground != nil && p.Move.Flags&sharedgame.MoveOnGround != 0 {
		p.Ground = ground.Core().Handle()
	}
	w.Link(p)
}

// Eye returns the point that the player sees from. A spectator's goes with the player whom it chases.
func (p *Player) Eye() mgl32.Vec3 {
	return p.Move.Origin.Add(mgl32.Vec3{0, 0, pmove.EyeHeight(&p.Move)})
}

// OwnState returns what the player's own client is told.
func (p *Player) OwnState() sharedgame.PlayerState {
	move := p.Move
	move.Velocity = p.State.Velocity // it may have been pushed since it last moved
	if p.Chased != (game.Handle{}) {
		seen := p.Seen
		seen.Move, seen.Teleports, seen.Chased = move, p.State.Teleports, p.Chased.Slot
		return seen
	}
	return sharedgame.PlayerState{
		Move: move, Hint: p.Hint, Teleports: p.State.Teleports,
		Health: short(p.Health), MaxHealth: short(p.MaxHealth), Armor: short(max(p.Armor, 0)), Score: short(p.Score),
		Arms: p.Arms, Stock: p.Inventory.Stock, Powers: p.Powers, ArmorKind: p.wornArmor(), Shield: p.Shield, Selected: p.Selected,
		HintItem: p.HintItem, Tidings: p.Tidings, Breathless: p.Breathless,
	}
}

func short(n int) int16 { return int16(min(max(n, math.MinInt16), math.MaxInt16)) }
