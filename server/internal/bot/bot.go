package bot

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

// Bot is the mind of one player.
type Bot struct {
	crew   *Crew
	world  *game.World
	atlas  *atlas
	self   *player.Player
	talent talent
	random game.Random

	notes   []note // by site
	visible []byte // the clusters that may be seen from cluster
	cluster int32

	now       sharedgame.Time
	feet, eye vec
	facing    vec
	life
}

// life is what a bot forgets when it dies.
type life struct {
	senses
	hand
	errand errand
	leash  leash
	legs
	footwork
	part
	chore chore
	plight
	nextChoice, offDutyUntil sharedgame.Time
	forsaken                 game.Handle // what it has last failed to get to
}

// intent is what a bot means to do in a tick.
type intent struct {
	move    vec // level; of length 1 for full speed
	look    vec // a direction; zero leaves the view as it is
	buttons sharedgame.Buttons
	// needsView is set if the move cannot be made while looking elsewhere.
	needsView bool
}

// lookPeriod is in how many ticks a bot looks round and thinks things over once.
const lookPeriod = 4

func (b *Bot) think() sharedgame.Command {
	p := b.self
	b.now, b.feet, b.eye = b.crew.now, feetOf(&p.Entity), p.Eye()
	if p.Status != game.Alive {
		return b.awaitLife()
	}
	if p.Move.Mode != sharedgame.MoveNormal {
		return sharedgame.Command{Angles: p.Command.Angles}
	}
	view := sharedgame.Degrees(p.Move.ViewAngles)
	b.facing = directionOf(view)
	b.feel()
	if (b.world.Tick+int64(p.State.Number))%lookPeriod == 0 {
		b.lookRound()
		b.chooseWeapon()
		b.reconsider()
		if b.despairs() {
			p.Kill(b.world) // as a person's kill command does
			return b.awaitLife()
		}
	}
	will := b.travel()
	b.weave(&will)
	b.attend(&will)
	return b.command(&will, b.turn(view, will.look))
}

// awaitLife lies for a moment, and then taps a key.
func (b *Bot) awaitLife() sharedgame.Command {
	const mourning = 1500 * sharedgame.Millisecond
	b.life = life{}
	command := sharedgame.Command{Angles: b.self.Command.Angles}
	if b.now >= b.self.DiedAt+mourning {
		command.Buttons = b.tap(sharedgame.ButtonAttack)
	}
	return command
}

// tap returns buttons unless they are down, so that each press counts.
func (b *Bot) tap(buttons sharedgame.Buttons) sharedgame.Buttons {
	return buttons &^ b.self.Command.Buttons
}

func (b *Bot) command(will *intent, view vec) sharedgame.Command {
	command := sharedgame.Command{Buttons: will.buttons, Weapon: b.weapon}
	for i := range command.Angles {
		command.Angles[i] = sharedgame.Angle(int32(view[i]*(65536.0/360))) - b.self.Move.DeltaAngles[i]
	}
	// The harder of the two pushes sets the speed.
	heading := headingOf(view[sharedgame.Yaw])
	forward, right := dot(will.move, heading), dot(will.move, rightOf(heading))
	scale := sharedgame.FullMove * min(length(will.move), 1) / (max(mgl32.Abs(forward), mgl32.Abs(right)) + 1e-6)
	command.Forward, command.Right = int8(forward*scale), int8(right*scale)
	return command
}

// within returns a random time between two.
func (b *Bot) within(least, most sharedgame.Time) sharedgame.Time {
	return least + sharedgame.Time(b.random.IntN(int(most-least)+1))
}

func (b *Bot) onGround() bool { return b.self.Move.Flags&sharedgame.MoveOnGround != 0 }

func (b *Bot) swims() bool { return b.self.Move.WaterLevel >= sharedgame.WaterWaist }

// afloat is also true for one who bobs at the surface.
func (b *Bot) afloat() bool {
	return b.swims() || b.self.Move.WaterLevel > sharedgame.WaterNone && !b.onGround()
}
