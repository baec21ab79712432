package server

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// broadcast is all that a tick has for clients, worked out once for all of them.
type broadcast struct {
	world      *game.World
	visibility *visibility
	ledger     *protocol.Ledger
	baselines  []sharedgame.EntityState
	// coarse rounds what moves, which takes a third of the bits. A single player has no need of that.
	coarse bool

	tick      int64
	players   int
	sent      []sentEntity           // by number
	effects   []placedEffect         // of this tick, and the notable ones of those just before; the most pressing first
	tracks    []track                // by slot
	retouched sharedgame.EntityState // of the entity at hand
}

type sentEntity struct {
	number sharedgame.EntityNumber
	weight float32
	always bool
	loops  bool
}

// track is what is remembered of a slot from tick to tick.
type track struct {
	place  place
	origin mgl32.Vec3
	sentAt int64
}

func newBroadcast(world *game.World) *broadcast {
	baselines := sentStates(world)
	return &broadcast{
		world: world, visibility: newVisibility(world), baselines: baselines, ledger: protocol.NewLedger(baselines),
		coarse: world.Rules.Mode != sharedgame.ModeSinglePlayer, tick: -1,
	}
}

func sentStates(world *game.World) (states []sharedgame.EntityState) {
	for actor := range world.All() {
		if e := actor.Core(); isSent(e) {
			states = append(states, e.State)
		}
	}
	return states
}

// isSent reports whether a client has any use for an entity.
func isSent(e *game.Entity) bool {
	s := &e.State
	return !e.Flags.Has(game.FlagNoClient) && (s.Model != 0 || s.Type != sharedgame.EntityGeneral || s.Solid == sharedgame.SolidBox || s.Loop != 0)
}

// isAlwaysSent holds for what casts light and large shadows, which reach past the visible set,
// and for the triggers that a prediction may reach before the server's player sees them, and for loops that are heard everywhere.
func isAlwaysSent(s *sharedgame.EntityState) bool {
	switch s.Type {
	case sharedgame.EntityPusher, sharedgame.EntityLight, sharedgame.EntityBeam, sharedgame.EntityPushTrigger, sharedgame.EntityTeleportTrigger:
		return true
	default:
		return s.Loop != 0 && s.LoopAttenuation < 0
	}
}

// weightOf returns how fast a change gains in priority while it waits for room.
func weightOf(kind sharedgame.EntityType) float32 {
	switch kind {
	case sharedgame.EntityPlayer:
		return protocol.Vital
	case sharedgame.EntityPusher, sharedgame.EntityPushTrigger, sharedgame.EntityTeleportTrigger: // prediction counts on these
		return 16
	case sharedgame.EntityMissile:
		return 8
	case sharedgame.EntityMonster, sharedgame.EntityItem:
		return 4
	case sharedgame.EntityGib, sharedgame.EntityPlayerCorpse, sharedgame.EntityMonsterCorpse:
		return 1
	default:
		return 2
	}
}

// take reads the world's present tick. No client counts on a tick before horizon.
func (b *broadcast) take(horizon int64) {
	b.ledger.Begin(b.world.Tick, horizon)
	b.sent, b.players = b.sent[:0], 0
	for actor := range b.world.All() {
		if e := actor.Core(); isSent(e) {
			b.takeEntity(actor, e)
		}
	}
	b.takeEffects()
	b.tick = b.world.Tick
}

func (b *broadcast) takeEntity(actor game.Actor, e *game.Entity) {
	s := &e.State
	t := b.trackOf(s.Number)
	b.ledger.Put(b.stateToTell(actor, e, t))
	t.origin, t.sentAt = s.Origin, b.world.Tick

	always := isAlwaysSent(s)
	b.sent = append(b.sent, sentEntity{number: s.Number, weight: weightOf(s.Type), always: always, loops: s.Loop != 0})
	if !always {
		b.locate(e, &t.place)
	}
	if e.IsPlayer() {
		b.players++
	}
}

func (b *broadcast) trackOf(number sharedgame.EntityNumber) *track {
	if missing := int(number) + 1 - len(b.tracks); missing > 0 {
		b.tracks = append(b.tracks, make([]track, missing)...)
	}
	return &b.tracks[number]
}

// roams reports whether an entity moves freely, in a game that rounds what does.
func (b *broadcast) roams(e *game.Entity) bool {
	s := &e.State
	return b.coarse && !s.Motion.Exists() && (e.IsCreature() || s.Type == sharedgame.EntityMissile || s.Type == sharedgame.EntityGib)
}

func (b *broadcast) locate(e *game.Entity, p *place) {
	switch bounds := b.world.SeenBounds(e); {
	case !b.roams(e):
		b.visibility.locate(p, bounds)
	case e.IsCreature():
		b.visibility.locateOften(p, cellAround(bounds))
	default:
		b.visibility.locate(p, cellAround(bounds))
	}
}

// cellAround returns a box that holds another wherever in its cell of a grid that is, so that it is seldom looked up anew.
func cellAround(box sharedgame.Box) sharedgame.Box {
	const cell = 32
	size := box.Size()
	for i, low := range box.Mins {
		box.Mins[i] = cell * float32(math.Floor(float64(low/cell)))
		box.Maxs[i] = box.Mins[i] + cell + float32(math.Round(float64(size[i])))
	}
	return box
}
