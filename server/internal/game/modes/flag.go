package modes

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

// flagPatience is how long a dropped flag lies before it returns by itself.
const flagPatience = 30 * sharedgame.Second

// flag is a side's flag in a world.
type flag struct {
	*game.TeamFlag
	w    *game.World
	side sharedgame.Team
}

func flagOf(w *game.World, side sharedgame.Team) flag { return flag{w.Match.Flags.Of(side), w, side} }

func (f flag) lies() bool { return f.State == sharedgame.FlagHome || f.State == sharedgame.FlagDropped }

// enter takes the flag from wherever it is, and puts it in a state.
func (f flag) enter(state sharedgame.FlagState) {
	if carrier := f.w.Entity(f.Carrier); carrier != nil {
		carrier.State.Attached[sharedgame.CarriedFlag] = 0
		carrier.State.Effects &^= liveryOf(f.side).glow
	}
	if fallen := f.w.Get(f.Fallen); fallen != nil {
		f.w.Remove(fallen)
	}
	if stand := f.w.Entity(f.Stand); stand != nil {
		stand.Flags.Set(game.FlagNoClient, state != sharedgame.FlagHome)
	}
	f.State, f.Since, f.Carrier, f.Fallen = state, f.w.Time(), game.Handle{}, game.Handle{}
}

func (f flag) goHome() {
	f.enter(sharedgame.FlagHome)
	f.At = f.Base
}

func (f flag) giveTo(p *player.Player) {
	f.enter(sharedgame.FlagCarried)
	f.Carrier, f.At = p.Handle(), p.State.Origin
	p.State.Attached[sharedgame.CarriedFlag], _ = f.w.ModelIndex(liveryOf(f.side).flag) // it has had its index since it spawned
	p.State.Effects |= liveryOf(f.side).glow
}

// drop lets it fall from its carrier. In a level without room for it, keep finds it lost.
func (f flag) drop(from *player.Player) {
	const lift, throw = 200, 200
	f.enter(sharedgame.FlagDropped)
	fallen := &fallenFlag{Side: f.side, Dropper: from.Handle()}
	s := &fallen.State
	s.Box, s.Origin, s.Velocity[2], s.Angles[sharedgame.Yaw] = flagBox(), from.State.Origin, lift, from.State.Angles[sharedgame.Yaw]
	s.Origin[2] = from.Bounds.Mins[2] - s.Box.Mins[2]
	if from.Status == game.Alive {
		s.Velocity = sharedgame.Rotation(s.Angles).Mul3x1(mgl32.Vec3{throw, 0, lift})
	}
	if f.w.Add(fallen) == nil {
		f.Fallen = fallen.Handle()
	}
}

// keep follows the flag through a tick, and brings it home from where nobody has fetched it, or could.
func (f flag) keep() {
	w := f.w
	stand := w.Entity(f.Stand)
	if stand == nil {
		f.enter(sharedgame.FlagAbsent)
		if w.Tick == 1 {
			w.Warnf("it has no %s, so nobody can capture", liveryOf(f.side).class)
		}
		return
	}
	f.Base = stand.State.Origin
	switch carrier, fallen := w.Entity(f.Carrier), w.Entity(f.Fallen); {
	case f.State == sharedgame.FlagHome:
		f.At = f.Base
	case w.Match.Over():
		f.goHome()
	case carrier != nil:
		f.At = carrier.State.Origin
	case fallen != nil && w.Time() < f.Since+flagPatience && !w.Perilous(fallen.Bounds) && fallen.State.Origin[2] > w.Level.Map.Models[0].Mins[2]:
		f.At = fallen.State.Origin
	default:
		f.goHome()
		f.proclaim("ctf/flagret.wav", "The %v flag has returned.\n", f.side)
	}
}
