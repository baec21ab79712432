package cgame

import (
	"glint/sharedgame"
	"glint/sharedgame/protocol"
	"glint/sharedgame/weapon"
)

// maxPrefetches is how many models are decoded side by side. Any more wait for their first frame.
const maxPrefetches = 4

// prefetcher decodes what LoadLooks could not foresee beside the frames, between its naming and its first sight:
// the figure of a player who joins, or a weapon that a script gives.
type prefetcher struct {
	running chan struct{}
	had     [sharedgame.Items]bool
}

func (g *Game) prefetch(update protocol.Update) {
	switch {
	case g.looks == nil:
	case update.Kind == protocol.UpdateConfigstring && update.Index >= protocol.ConfigModel(1) && update.Index <= protocol.ConfigModel(sharedgame.MaxModels-1):
		g.prefetchModel(sharedgame.Asset{BuiltIn: g.stream.Gamestate.Configstrings.Get(update.Index)})
	case update.Kind == protocol.UpdateSnapshot:
		for which, spec := range weapon.All() {
			if had := &g.prefetcher.had[which]; !*had && update.Snapshot.Player.Stock[which] > 0 {
				*had = true
				g.prefetchModel(spec.View())
			}
		}
	}
}

func (g *Game) prefetchModel(asset sharedgame.Asset) {
	if g.looks.Has(asset.BuiltIn) || g.looks.Has(asset.Classic) {
		return
	}
	select {
	case g.prefetcher.running <- struct{}{}:
		go func() {
			g.library.Prefetch(asset.Pick(func(name string) bool { _, err := g.library.Model(name); return err == nil }))
			<-g.prefetcher.running
		}()
	default:
	}
}
