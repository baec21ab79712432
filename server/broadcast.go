package server

import (
	"cmp"
	"math"
	"slices"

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

	tick    int64
	players int
	sent    []sentEntity   // by number
	effects []placedEffect // of this tick, and the notable ones of those just before; the most pressing first
	tracks  []track        // by slot
	state   sharedgame.EntityState
}

type sentEntity struct {
	number sharedgame.EntityNumber
	weight float32
	always bool
	loops  bool
}

type placedEffect struct {
	sharedgame.Effect
	place      place
	everywhere bool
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

// take reads the world's present tick, unless it has. No client counts on a tick before horizon.
func (b *broadcast) take(horizon int64) {
	if b.tick == b.world.Tick {
		return
	}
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
	number, s := e.State.Number, &e.State
	if missing := int(number) + 1 - len(b.tracks); missing > 0 {
		b.tracks = append(b.tracks, make([]track, missing)...)
	}
	t := &b.tracks[number]
	var told *sharedgame.EntityState
	if t.sentAt == b.world.Tick-1 {
		told = b.ledger.Latest(number)
	}
	carrier := carrierOf(b.world, e)
	vehicle, forecasts := actor.(forecaster)
	roams := b.coarse && !s.Motion.Exists() && (e.IsCreature() || s.Type == sharedgame.EntityMissile || s.Type == sharedgame.EntityGib)
	if carrier != s.Carrier || forecasts || roams { // most are sent as they are
		b.state = *s
		s, b.state.Carrier = &b.state, carrier
	}
	if forecasts {
		s.Onward = onwardOf(b.world, vehicle, s, told)
	}
	if roams {
		protocol.Coarsen(s, t.origin == s.Origin && s.Solid == sharedgame.SolidBox)
		keepFlight(s, told, b.world.Time())
	}
	if t.origin, t.sentAt = e.State.Origin, b.world.Tick; e.IsPlayer() {
		b.players++
	}
	b.ledger.Put(s)

	sent := sentEntity{number: number, weight: weightOf(s.Type), always: isAlwaysSent(s), loops: s.Loop != 0}
	if b.sent = append(b.sent, sent); sent.always {
		return
	}
	bounds := b.world.SeenBounds(e)
	if roams {
		bounds = cellAround(bounds)
	}
	b.visibility.locate(&t.place, bounds)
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

// keepFlight leaves a projectile as it was told, for as long as it flies straight on from there.
func keepFlight(s, told *sharedgame.EntityState, now sharedgame.Time) {
	const stray = 2
	if s.Type != sharedgame.EntityMissile || s.Missile.Gravity != 0 {
		return
	}
	s.Missile.At = now
	if told != nil && told.Teleports == s.Teleports && told.Velocity == s.Velocity && told.OriginAt(now.Duration()).Sub(s.Origin).Len() < stray {
		s.Origin, s.Missile.At = told.Origin, told.Missile.At
	}
}

// carrierOf returns the entity that a client must draw e with, or 0.
func carrierOf(w *game.World, e *game.Entity) sharedgame.EntityNumber {
	if e.State.Motion.Exists() {
		if parent := w.Entity(e.Parent); parent != nil && isSent(parent) {
			return parent.State.Number
		}
	} else if ground := w.Entity(e.Ground); ground != nil && ground.State.Motion.Exists() {
		return ground.State.Number
	}
	return 0
}

// forecaster is a mover that knows where it will go next, so that clients need not wait to hear of it.
type forecaster interface {
	NextTravel(w *game.World) sharedgame.Trajectory
}

// onwardOf asks once for each travel, since the answer takes a search.
func onwardOf(w *game.World, mover forecaster, state, told *sharedgame.EntityState) sharedgame.Trajectory {
	switch {
	case told == nil || told.Motion.Travel != state.Motion.Travel:
		return mover.NextTravel(w)
	case told.Onward.Start > w.Time():
		return told.Onward
	}
	return sharedgame.Trajectory{}
}

// rank orders effects for a snapshot that has no room for all.
func rank(e *sharedgame.Effect) int {
	switch e.Kind {
	case sharedgame.EffectGunshot, sharedgame.EffectSplash, sharedgame.EffectSparks, sharedgame.EffectBulletSparks,
		sharedgame.EffectLaserSparks, sharedgame.EffectBubbles, sharedgame.EffectBoltHit:
		return rankMark
	case sharedgame.EffectBlood, sharedgame.EffectMoreBlood, sharedgame.EffectPunch, sharedgame.EffectShield, sharedgame.EffectBFGLash:
		return rankHit
	default:
		return rankNotable
	}
}

const (
	rankNotable = iota
	rankHit
	rankMark
)

func (b *broadcast) takeEffects() {
	const offTheWall = 8
	kept := 0
	for i := range b.effects {
		if e := &b.effects[i]; e.Age < protocol.Repeats && rank(&e.Effect) == rankNotable && b.tick == b.world.Tick-1 {
			e.Age++
			b.effects[kept], b.effects[i] = b.effects[i], b.effects[kept] // each keeps memory of its own
			kept++
		}
	}
	fresh := b.world.Outbox.Effects
	b.effects = slices.Grow(b.effects[:kept], len(fresh))[:kept+len(fresh)]
	for i, effect := range fresh {
		e := &b.effects[kept+i]
		e.everywhere = effect.Kind == sharedgame.EffectQuake || effect.Kind == sharedgame.EffectSound &&
			(effect.Sound.Channel&sharedgame.ChannelEverywhere != 0 || effect.Sound.Attenuation == sharedgame.AttenuationNone)
		e.Effect = effect
		e.Sound.Channel &^= sharedgame.ChannelEverywhere
		b.visibility.locate(&e.place, sharedgame.Box{}.At(e.Origin).Grown(offTheWall))
		if b.coarse {
			protocol.CoarsenEffect(&e.Effect)
		}
	}
	if b.coarse {
		slices.SortStableFunc(b.effects, func(x, y placedEffect) int {
			return cmp.Or(rank(&x.Effect)-rank(&y.Effect), int(x.Age)-int(y.Age))
		})
	}
	for i := range b.effects {
		b.ledger.PutEffect(&b.effects[i].Effect)
	}
}
