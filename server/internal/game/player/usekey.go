package player

import (
	"glint/server/internal/game"
	"glint/server/internal/game/items"
	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

const (
	useReach     = 48
	itemReach    = 96 // from the eye to the floor, and a step ahead
	refusalSound = "player/usetarget_invalid.wav"
)

// LookingAt returns the solid entity under the crosshair within a reach, or nil.
func (p *Player) LookingAt(w *game.World, reach float32) *game.Entity {
	eye, forward := weapon.Aim(&p.Move)
	hit := w.Ray(eye, eye.Add(forward.Mul(reach)), sharedgame.MaskPlayerSolid|sharedgame.MaskMonsterSolid, &p.Entity)
	if hit.Entity == sharedgame.WorldEntity {
		return nil
	}
	return w.EntityHit(&hit)
}

// itemInReach returns the nearest item under the crosshair, or nil.
func (p *Player) itemInReach(w *game.World) (found *items.Item) {
	eye, forward := weapon.Aim(&p.Move)
	nearest := float32(itemReach)
	for e := range w.InBox(sharedgame.Box{}.Swept(eye, eye.Add(forward.Mul(itemReach)))) {
		if it, ok := w.Get(e.Handle()).(*items.Item); ok && it.Collectable() {
			if depth, meets := e.Bounds.Entry(eye, forward); meets && depth <= nearest {
				found, nearest = it, depth
			}
		}
	}
	if found == nil || w.Ray(eye, eye.Add(forward.Mul(nearest)), sharedgame.MaskPlayerSolid, &p.Entity).Fraction < 1 {
		return nil
	}
	return found
}

func (p *Player) pressUseKey(w *game.World) {
	p.letGo(w)
	switch e := p.LookingAt(w, useReach); {
	case !e.TakesUseKey():
		if it := p.itemInReach(w); it == nil || !it.OfferTo(w, &p.Entity) {
			w.Sound(p, sharedgame.ChannelItem, refusalSound)
		}
	case w.PressUseKey(&p.Entity, e):
		p.Holding = e.Handle()
	}
}

// aim keeps the hint current, and a held entity informed.
func (p *Player) aim(w *game.World) {
	if p.Bot && p.Holding == (game.Handle{}) {
		return // it has no screen to show a hint on
	}
	var e *game.Entity
	if p.Status == game.Alive {
		e = p.LookingAt(w, useReach)
	}
	if e.TakesUseKey() && e.Handle() == p.Holding && p.Command.Buttons&sharedgame.ButtonUseTarget != 0 {
		w.HoldUseKey(&p.Entity, e, true)
	} else {
		p.letGo(w)
	}
	p.Hint, p.HintItem = w.Hint(e), sharedgame.ItemNone
	if p.Status == game.Alive && !e.TakesUseKey() {
		if it := p.itemInReach(w); it != nil {
			p.Hint, p.HintItem = sharedgame.HintPickup, it.Is
		}
	}
}

func (p *Player) letGo(w *game.World) {
	if held := w.Entity(p.Holding); held != nil {
		w.HoldUseKey(&p.Entity, held, false)
	}
	p.Holding = game.Handle{}
}

// Leave takes the player out of the level.
func (p *Player) Leave(w *game.World) {
	w.Mode().Leave(w, p)
	if p.letGo(w); w.Script != nil {
		w.Script.ClientLeft(&p.Entity)
	}
	w.Dismiss(p)
}

// Enter puts the player into a client's slot.
func (p *Player) Enter(w *game.World, slot sharedgame.EntityNumber) error {
	w.Mode().Join(w, p)
	err := w.Put(slot, p)
	if err == nil && w.Script != nil {
		w.Script.ClientEntered(&p.Entity)
	}
	return err
}
