package triggers

import (
	"strings"

	"glint/server/internal/game"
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

// takeFrom takes the item from a player, and from all the others where each has had one of its own.
func (k *keyhole) takeFrom(w *game.World, user *player.Player) {
	shared := w.Mode().Supply(w, item.Named(k.Item)) == game.SupplyShared
	for p := range player.All(w) {
		if shared || p == user {
			p.Inventory.Add(k.Item, -1)
			p.Kept.Add(k.Item, -1) // or it would come back with the dead and the spectators
		}
	}
}

func (k *keyhole) Use(w *game.World, use game.Use) {
	switch p, isPlayer := w.Get(use.Activator).(*player.Player); {
	case !isPlayer:
	case p.Inventory.Count(k.Item) > 0:
		k.takeFrom(w, p)
		w.Sound(p, sharedgame.ChannelAuto, "misc/keyuse.wav")
		w.Retire(k)
		w.UseTargets(k, game.Toggle(use.Activator))
	case w.Time() >= k.NextRefusal:
		k.NextRefusal = w.Time() + 5*sharedgame.Second
		w.CenterPrint(p, "You need the "+strings.ReplaceAll(strings.TrimPrefix(k.Item, "key_"), "_", " "))
		w.Sound(p, sharedgame.ChannelAuto, "misc/keytry.wav")
		w.Report(k, "OnRefused", use.Activator)
	}
}
