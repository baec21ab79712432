// Package brushes holds the obstacles that follow no course of their own: walls, belts, and what falls or breaks.
package brushes

import (
	"slices"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{
		Names: []string{"func_killbox"}, Brushes: true,
		Help: "Is neither seen nor solid. A use kills all inside it that takes damage, in god mode too, and breaks what is breakable.",
		New:  func() game.Actor { return new(killBox) },
	})
}

// clearance shrinks the box of what physics moves. To touch a wall is to be inside it, and mappers put things flush.
const clearance = 1.0 / 16

type killBox struct{ game.Entity }

func (k *killBox) Spawn(w *game.World) error {
	err := w.SetBrushes(k, sharedgame.SolidNot)
	k.Flags |= game.FlagNoClient
	return err
}

func (k *killBox) Use(w *game.World, _ game.Use) {
	w.KillBox(k)
	// KillBox spares brush models, since what appears stands flush with them. Here only a real overlap counts.
	for e := range w.InBox(k.Bounds.Grown(-1)) {
		if e.State.Solid == sharedgame.SolidBrush && w.Overlaps(&k.Entity, e) {
			w.Damage(e, game.Hurt(k, game.Lethal, game.MeansTelefrag))
		}
	}
}

func hidden(e *game.Entity) bool { return e.Flags.Has(game.FlagNoClient) }

func hide(w *game.World, e *game.Entity) {
	e.State.Solid = sharedgame.SolidNot
	e.Flags |= game.FlagNoClient
	w.Link(e)
}

// show makes a hidden brush model seen and solid, and kills what is inside it.
func show(w *game.World, e *game.Entity) {
	if hidden(e) {
		e.State.Solid = sharedgame.SolidBrush
		e.Flags &^= game.FlagNoClient
		w.Link(e)
		w.KillBox(e)
	}
}

// scatter shows the pieces of an entity: the more mass it has, the more.
func scatter(w *game.World, e *game.Entity) {
	const small, large = 16, 8
	if pieces := min(e.Mass/25, small) + min(e.Mass/100, large); pieces > 0 {
		w.Effect(sharedgame.Effect{Kind: sharedgame.EffectDebris, Origin: e.Bounds.Centre(), Direction: e.Bounds.Size().Mul(0.5), Count: uint16(pieces), Style: debrisOf(w, e)})
	}
}

func debrisOf(w *game.World, e *game.Entity) uint8 {
	m := w.Level.Map
	model, isBrush := sharedgame.BrushModel(w.ModelName(e.State.Model))
	if isBrush && slices.ContainsFunc(bsp.Slice(m.Faces, m.Models[model].Faces), func(f bsp.Face) bool {
		return m.TexInfos[f.TexInfo].Flags&(bsp.SurfaceTrans33|bsp.SurfaceTrans66) != 0
	}) {
		return sharedgame.DebrisGlass
	}
	return 0
}
