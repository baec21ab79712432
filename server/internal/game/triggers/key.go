package triggers

import (
	"strings"

	"glint/server/internal/game"
	"glint/server/internal/game/items"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/item"
)

func init() {
	game.Register(game.Class{
		Names: []string{"trigger_key"}, Needs: []string{"item"}, Reports: []string{"OnRefused"},
		Help: "When used by a player who has an item, takes that and fires, once. Anyone else is told what is missing.",
		New:  func() game.Actor { return new(keyhole) },
	})
}

type keyhole struct {
	game.Entity
	Item string `key:"item" help:"the classname of the item, such as key_red_key"`

	NextRefusal sharedgame.Time
}

// bearer returns who has the item: the user, or else another who stands in the same trigger. That fires for only one of them.
func (k *keyhole) bearer(w *game.World, user *player.Player, sender *game.Entity) *player.Player {
	if user.Inventory.Count(k.Item) > 0 {
		return user
	}
	if sender == nil || sender.State.Solid != sharedgame.SolidTrigger {
		return nil
	}
	for p := range player.All(w) {
		if reach := p.Bounds.Grown(1); p.Status == game.Alive && p.Inventory.Count(k.Item) > 0 && reach.Touches(&sender.Bounds) {
			return p
		}
	}
	return nil
}

// takeFrom takes the item from a player. Where each has had one of its own it takes them all, and the one that waits for the rest.
func (k *keyhole) takeFrom(w *game.World, user *player.Player) {
	shared := w.Mode().Supply(w, item.Named(k.Item)) == game.SupplyShared
	if shared {
		items.Spend(w, item.Named(k.Item))
	}
	for p := range player.All(w) {
		if shared || p == user {
			p.Inventory.Add(k.Item, -1)
			p.Kept.Add(k.Item, -1) // or it would come back with the dead and the spectators
		}
	}
}

func (k *keyhole) Use(w *game.World, use game.Use) {
	p, isPlayer := w.Get(use.Activator).(*player.Player)
	if !isPlayer {
		return
	}
	switch bearer := k.bearer(w, p, w.Entity(use.Other)); {
	case bearer != nil:
		k.takeFrom(w, bearer)
		w.Sound(bearer, sharedgame.ChannelAuto, "misc/keyuse.wav")
		w.Retire(k)
		w.UseTargets(k, game.Toggle(bearer.Handle()))
	case w.Time() >= k.NextRefusal:
		k.NextRefusal = w.Time() + 5*sharedgame.Second
		w.CenterPrint(p, "You need the "+strings.ReplaceAll(strings.TrimPrefix(k.Item, "key_"), "_", " "))
		w.Sound(p, sharedgame.ChannelAuto, "misc/keytry.wav")
		w.Report(k, "OnRefused", use.Activator)
	}
}
