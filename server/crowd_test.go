package server

import (
	"fmt"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

type crowded struct {
	*table
	client *peer
	moves  protocol.Moves
	packet []byte
}

// crowd serves one hall of entities, in sets of 40. Five of each set move for ever: a train, the barrel on it, a rotator,
// a barrel that a trigger keeps throwing, and a door that its own wires keep going. The others are corners, triggers, walls and barrels.
func crowd(t testing.TB, count int) *crowded {
	entities := []bsp.Entity{entity("worldspawn", "dialect", "xp"), entity("info_player_start", "origin", "-5000 0 40"), entity("trigger_always", "target", "door")}
	for i := range count {
		set := fmt.Sprint(i / 40)
		add := func(class string, z int, pairs ...string) {
			entities = append(entities, entity(class, append(pairs, "origin", fmt.Sprint(i%90*100-4500, i/90*100-4500, z))...))
		}
		switch place := i % 40; {
		case place == 0:
			add("path_corner", 10, "targetname", "low"+set, "target", "high"+set)
			add("path_corner", 90+i%77, "targetname", "high"+set, "target", "low"+set)
			add("func_train", 10, "model", "*1", "target", "low"+set, "spawnflags", "16")
			add("misc_explobox", 26)
			add("trigger_push", 300, "model", "*1", "angle", "-1", "speed", "5")
			add("misc_explobox", 300)
		case place < 6:
		case place == 8:
			add("func_rotating", 10, "model", "*1", "spawnflags", "1")
		case place == 24:
			add("func_door", 10, "model", "*1", "targetname", "door", "angle", "-1", "lip", "-99", "OnOpened", "!self Close", "OnClosed", "!self Open")
		case place%4 == 1:
			add("trigger_multiple", 10, "model", "*1", "targetname", "zone"+set)
		case place%4 == 2:
			add("func_wall", 10, "model", "*1")
		default:
			add("misc_explobox", 10)
		}
	}
	with := settings()
	with.MaxEntities = sharedgame.MaxEntities
	slab := []assettest.Brush{{Mins: vec{-24, -24, 0}, Maxs: vec{24, 24, 16}}}
	tb := serve(t, assettest.BoxMap(entities, assettest.Room(vec{-8000, -8000, 0}, vec{8000, 8000, 600}), slab), with)
	c := &crowded{table: tb, client: tb.join(), moves: protocol.Moves{Commands: make([]sharedgame.Command, 5)}}
	for range 200 {
		c.play()
	}
	return c
}

// play runs a tick, for a client who stands still and acknowledges each snapshot unread.
func (c *crowded) play() {
	c.moves.Level, c.moves.AckedTick, c.moves.First = c.level, c.world.Tick, 5*c.world.Tick+1
	c.packet = protocol.AppendMoves(c.packet[:0], &c.moves)
	c.must(c.client.channel.Send(c.now, c.packet))
	c.Step(sharedgame.Tick)
	for more := true; more; {
		_, more, _ = c.client.channel.Receive(c.now)
	}
}

// moving plays a tick, and counts the entities that it has moved or turned.
func (c *crowded) moving() (count int) {
	before := map[game.Actor]sharedgame.Pose{}
	for actor := range c.world.All() {
		before[actor] = actor.Core().Pose()
	}
	c.play()
	for actor, pose := range before {
		if actor.Core().Pose() != pose {
			count++
		}
	}
	return count
}

func TestABusyTickAllocatesNothing(t *testing.T) {
	c := crowd(t, 400)
	// A run is a round of the doors. There are many, since the runtime fills its caches of type assertions at random times.
	if allocations := testing.AllocsPerRun(30, func() {
		for range 100 {
			c.play()
		}
	}); allocations != 0 {
		t.Errorf("100 ticks allocate %v times", allocations)
	}
	if moving := c.moving(); moving != 50 || c.log.Len() > 0 || c.clients[0].feed.Acked() != c.world.Tick-1 {
		t.Errorf("%d move, want 50; tick %d of %d is acknowledged\n%s", moving, c.clients[0].feed.Acked(), c.world.Tick, &c.log)
	}
}
