package player

import (
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/pmove"
)

// Chase is a spectator's hold on a player.
type Chase struct {
	Chased game.Handle
	Seen   sharedgame.PlayerState // that player's, as the last tick ended
}

// disembody takes the player out of play, and leaves it a view that moves so.
func (p *Player) disembody(w *game.World, mode sharedgame.MoveMode) {
	p.letGo(w)
	p.Life, p.Vitals, p.Chase = game.Life{Status: game.Bodiless}, Vitals{}, Chase{}
	p.Belongings = Belongings{Arms: sharedgame.Arms{Deeds: p.Arms.Deeds}}
	p.Flags |= game.FlagNoClient
	p.Hint, p.HintItem, p.State.Stance = sharedgame.HintNone, sharedgame.ItemNone, 0
	p.Move.Mode, p.Move.Flags, p.Move.WaterLevel, p.Move.Liquid = mode, sharedgame.MoveBodiless, sharedgame.WaterNone, 0
	p.Teleport(w, p.Move.Origin)
}

// Withdraw puts the player at the intermission's camera: the same one for all, or without any a start.
func (p *Player) Withdraw(w *game.World) {
	p.disembody(w, sharedgame.MoveFrozen)
	cameras := slices.Collect(w.Where(func(e *game.Entity) bool { return e.Classname == intermissionPoint }))
	if len(cameras) > 0 {
		chance := rand.New(&game.Random{Seed: uint64(w.Match.EndedAt)})
		view := cameras[chance.IntN(len(cameras))].Core().Pose()
		view.Origin = view.Origin.Sub(mgl32.Vec3{0, 0, pmove.EyeHeight(&p.Move)})
		w.Teleport(p, view)
	} else if places := startsOf(w); len(places) > 0 {
		w.Teleport(p, sharedgame.Pose{Origin: places[0].origin, Angles: mgl32.Vec3{0, places[0].yaw, 0}})
	}
}

// watch answers the keys of a player without a body.
func (p *Player) watch(w *game.World, pressed sharedgame.Buttons) {
	switch {
	case w.Match.Over():
		p.Ready = p.Ready || pressed != 0 && w.Time() >= w.Match.EndedAt+respawnDelay
	case pressed&sharedgame.ButtonAttack != 0:
		p.chaseNext(w, 1)
	case pressed&sharedgame.ButtonSecondary != 0:
		p.chaseNext(w, -1)
	case pressed&sharedgame.ButtonJump != 0:
		p.flyFree(w)
	}
}

// chaseNext follows the player in the next slot that has one, upward or with a step of -1 downward.
func (p *Player) chaseNext(w *game.World, step int) {
	slots := w.Rules.MaxClients + 1
	for i := 1; i <= slots; i++ {
		slot := (int(p.Chased.Slot) + step*i + slots) % slots
		if other, ok := w.At(sharedgame.EntityNumber(slot)).(*Player); ok && other.Status != game.Bodiless {
			p.Chased, p.Move.Mode = other.Handle(), sharedgame.MoveFrozen
			p.Teleport(w, other.Move.Origin)
			return
		}
	}
	p.flyFree(w)
}

// flyFree lets go of the chased player, and goes on with its view.
func (p *Player) flyFree(w *game.World) {
	if p.Chased == (game.Handle{}) {
		return
	}
	view := sharedgame.Degrees(p.Seen.Move.ViewAngles)
	p.Chase, p.Move.Mode = Chase{}, sharedgame.MoveNoclip
	w.Teleport(p, sharedgame.Pose{Origin: p.Move.Origin, Angles: view})
}

// Follow keeps a spectator with the player whom it chases. It belongs at the end of a tick.
func (p *Player) Follow(w *game.World) {
	if other := w.Entity(p.Chased); p.Chased != (game.Handle{}) && (other == nil || other.Status == game.Bodiless) {
		p.chaseNext(w, 1)
	}
	if other, ok := w.Get(p.Chased).(*Player); ok {
		p.Seen, p.Move.Origin = other.OwnState(), other.Move.Origin
		p.publish(w)
	}
}
