package playtest_test

import (
	"iter"
	"slices"

	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

// join brings another player into the level, with a pilot of its own.
func (p pilot) join(newcomer *player.Player) pilot {
	slot := sharedgame.EntityNumber(1)
	for p.At(slot) != nil {
		slot++
	}
	if err := newcomer.Enter(p.World, slot); err != nil {
		p.T.Fatal(err)
	}
	return pilot{Game: &gametest.Game{World: p.World, T: p.T, Library: p.Library, Player: newcomer}}
}

// Ticks plays so many ticks, in step with the others of a party.
func (p pilot) Ticks(count int) {
	if p.pass == nil {
		p.Game.Ticks(count)
		return
	}
	for range count {
		p.pass()
	}
}

func (p pilot) Run(seconds float64) { p.Ticks(int(sharedgame.Seconds(seconds) / sharedgame.Tick)) }

func (p pilot) Press(buttons sharedgame.Buttons) {
	p.Input.Buttons |= buttons
	p.Ticks(1)
	p.Input.Buttons &^= buttons
	p.Ticks(1)
}

// party is the pilots of one level.
type party []pilot

// disbanded ends the part of a pilot whose party has stopped.
type disbanded struct{}

// play has them all play at once, each as a coroutine that yields for a tick, until all have finished.
func (all party) play(part func(pilot)) {
	var turns []func() (struct{}, bool)
	for _, p := range all {
		turn, stop := iter.Pull(func(yield func(struct{}) bool) {
			defer func() {
				if cause := recover(); cause != nil && cause != (disbanded{}) {
					panic(cause)
				}
			}()
			p.pass = func() {
				if !yield(struct{}{}) {
					panic(disbanded{})
				}
			}
			part(p)
		})
		defer stop()
		turns = append(turns, turn)
	}
	finishes := func(turn func() (struct{}, bool)) bool {
		_, playing := turn()
		return !playing
	}
	for turns = slices.DeleteFunc(turns, finishes); len(turns) > 0; turns = slices.DeleteFunc(turns, finishes) {
		all.tick()
	}
}

func (all party) tick() {
	w := all[0].World
	w.Step(func() {
		for _, p := range all {
			for n := sharedgame.CommandAt(w.Time()-sharedgame.Tick) + 1; n <= sharedgame.CommandAt(w.Time()); n++ {
				p.Player.Run(w, n, p.Input)
			}
		}
	})
	for _, line := range w.Outbox.Prints {
		for _, p := range all {
			if line.To == (game.Handle{}) || line.To == p.Player.Handle() {
				p.Prints = append(p.Prints, line.Text)
			}
		}
	}
	w.Outbox.Empty()
}

// revive ends the player's life, unless something else has, and begins the next.
func (p pilot) revive() {
	p.Player.Kill(p.World)
	p.Input.Forward, p.Input.Right, p.Input.Buttons = 0, 0, 0
	p.Run(1.1)
	p.Press(sharedgame.ButtonJump)
	p.Run(0.2)
}

// queue waits while a partner has the place at a switch, and reports whether that is still to be worked.
func (p pilot) queue(at vec, undone func() bool) bool {
	if p.T.Helper(); p.isTaken(at) {
		p.await("a turn", func() bool { return !undone() || !p.isTaken(at) })
		p.walk(at)
	}
	return undone()
}

// isTaken reports whether another player stands where this one would, and is nearer to it.
func (p pilot) isTaken(feet vec) bool {
	origin := feet.Sub(vec{0, 0, p.Player.State.Box.Mins[2]})
	room, off := p.Player.State.Box.At(origin), p.Player.Move.Origin.Sub(origin).Len()
	for mate := range player.All(p.World) {
		if mate.Status == game.Alive && mate.Bounds.Touches(&room) && mate.Move.Origin.Sub(origin).Len() < off {
			return true
		}
	}
	return false
}
