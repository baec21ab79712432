// Package bot plays as people do: all that a bot ever does to the world is to give its player commands.
//
// A bot knows the map, and where its items appear. Of what moves or changes it knows only what it has seen, heard or felt,
// and what its team-mates have. The same world and the same bots always give the same game.
package bot

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/game/items"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

type vec = mgl32.Vec3

// Crew is the bots of one level, and what they share.
type Crew struct {
	world *game.World
	atlas *atlas
	bots  []*Bot
	now   sharedgame.Time

	// What there is to notice in this tick.
	creatures []creature
	missiles  []*game.Entity
	litter    []*items.Item // what has been dropped

	intelligence sharedgame.BySide[intelligence]
	leaders      []track // by the number of a person who is followed

	searches int // that may still be made in this tick
}

// creature is a living player or monster.
type creature struct {
	*game.Entity
	origin  vec // as the tick began, and at hand for searches through all
	cluster int32
}

// searchesPerTick keeps a tick from growing long when many bots want a way at once.
const searchesPerTick = 2

// NewCrew studies a level, which takes about as long as loading it.
func NewCrew(w *game.World) *Crew {
	return &Crew{world: w, atlas: newAtlas(w), leaders: make([]track, 1+w.Rules.MaxClients)}
}

// Add has a bot play a player who is in the level, until that leaves it.
func (c *Crew) Add(p *player.Player, skill Skill) *Bot {
	b := &Bot{
		crew: c, world: c.world, atlas: c.atlas, self: p, talent: talentOf(skill),
		random: game.Random{Seed: c.world.Rules.Seed ^ uint64(p.State.Number)<<32 ^ uint64(p.Generation)},
		notes:  make([]note, len(c.atlas.sites)), visible: make([]byte, c.world.Level.Map.Visibility.RowSize()), cluster: -1,
	}
	c.bots = append(c.bots, b)
	return b
}

// Play runs every bot's commands for the tick that the world is in.
func (c *Crew) Play() {
	w := c.world
	c.bots = slices.DeleteFunc(c.bots, func(b *Bot) bool { return !w.Exists(b.self) })
	if len(c.bots) == 0 {
		return
	}
	c.now, c.searches = w.Time(), searchesPerTick
	c.takeStock()
	c.atlas.keepUp()
	// They take turns to be first, at the searches and at the trigger.
	for i := range c.bots {
		b := c.bots[(i+int(w.Tick))%len(c.bots)]
		command := b.think()
		for n := sharedgame.CommandAt(c.now-sharedgame.Tick) + 1; n <= sharedgame.CommandAt(c.now); n++ {
			b.self.Run(w, n, command)
		}
	}
}

func (c *Crew) takeStock() {
	c.creatures, c.missiles, c.litter = c.creatures[:0], c.missiles[:0], c.litter[:0]
	for actor := range c.world.All() {
		switch e := actor.Core(); {
		case e.IsCreature() && isAlive(e):
			c.creatures = append(c.creatures, creature{e, e.State.Origin, c.world.Collision().Leaf(eyeOf(e)).Cluster})
		case e.State.Type == sharedgame.EntityMissile:
			c.missiles = append(c.missiles, e)
		case e.State.Type == sharedgame.EntityItem:
			if it, ok := actor.(*items.Item); ok && it.Dropped && it.Collectable() {
				c.litter = append(c.litter, it)
			}
		}
	}
}

func isAlive(e *game.Entity) bool {
	return e != nil && e.Status == game.Alive && e.Health > 0 && e.State.Solid == sharedgame.SolidBox
}
