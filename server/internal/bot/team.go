package bot

import (
	"glint/server/internal/game"
	"glint/server/internal/nav"
	"glint/sharedgame"
)

func (b *Bot) isHostile(e *game.Entity) bool {
	return e != &b.self.Entity && e.IsPlayer() == b.world.Rules.Mode.IsDeathmatch()
}

func (b *Bot) hasMates() bool { return b.world.Rules.Mode != sharedgame.ModeDeathmatch }

func (b *Bot) remoteness(e *game.Entity) float32 { return distance(b.eye, e.State.Origin) }

func (b *Bot) offerDuty(*choice, nav.Place) bool { return false }

func (b *Bot) mayStrayTo(vec, float32) bool { return true }
