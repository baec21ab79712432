package player

import (
	"glint/server/internal/game"
	"glint/sharedgame"
)

const (
	useReach     = 48
	refusalSound = "player/usetarget_invalid.wav"
)

// LookingAt returns the solid entity under the crosshair within a reach, or nil.
func (p *Player) LookingAt(w *game.World, reach float32) *game.Entity {
	eye, forward := p.Eye(), sharedgame.Rotation(sharedgame.Degrees(p.Move.ViewAngles)).Col(0)
	hit := w.Ray(eye, eye.Add(forward.Mul(reach)), sharedgame.MaskPlayerSolid|sharedgame.MaskMonsterSolid, &p.Entity)
	if hit.Entity == sharedgame.WorldEntity {
		return nil
	}
	return w.EntityHit(&hit)
}

func (p *Player) pressUseKey(w *game.World) {
	p.letGo(w)
	switch e := p.LookingAt(w, useReach); {
	case !e.TakesUseKey():
		w.Sound(p, sharedgame.ChannelItem, refusalSound)
	case w.PressUseKey(&p.Entity, e):
		p.Holding = e.Handle()
	}
}

// aim keeps the hint current, and a held entity informed.
func (p *Player) aim(w *game.World) {
	var e *game.Entity
	if p.Status == game.Alive {
		e = p.LookingAt(w, useReach)
	}
	if e.TakesUseKey() && e.Handle() == p.Holding && p.Command.Buttons&sharedgame.ButtonUseTarget != 0 {
		w.HoldUseKey(&p.Entity, e, true)
	} else {
		p.letGo(w)
	}
	p.Hint = w.Hint(e)
}

func (p *Player) letGo(w *game.World) {
	if held := w.Entity(p.Holding); held != nil {
		w.HoldUseKey(&p.Entity, held, false)
	}
	p.Holding = game.Handle{}
}

// Leave takes the player out of the level.
func (p *Player) Leave(w *game.World) {
	if p.letGo(w); w.Script != nil {
		w.Script.ClientLeft(&p.Entity)
	}
	w.Dismiss(p)
}

// Enter puts the player into a client's slot.
func (p *Player) Enter(w *game.World, slot sharedgame.EntityNumber) error {
	err := w.Put(slot, p)
	if err == nil && w.Script != nil {
		w.Script.ClientEntered(&p.Entity)
	}
	return err
}
