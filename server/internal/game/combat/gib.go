package combat

import (
	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{Names: []string{"gib"}, Internal: true, Help: "A piece of a body.", New: func() game.Actor { return new(gib) }})
	game.Register(game.Class{Names: []string{"corpse"}, Internal: true, Help: "What a player leaves behind.", New: func() game.Actor { return new(corpse) }})
}

const (
	// CorpseTime is how long a body lies.
	CorpseTime = 30 * sharedgame.Second
	maxCorpses = 16
	// A gib lies for between gibTime and twice that. Beyond maxGibs the oldest goes.
	gibTime = 8 * sharedgame.Second
	maxGibs = 48
)

type gib struct{ game.Entity }

// Gib bursts a body under a blow. It marks the entity as gibbed, and leaves it to the caller to remove or hide it.
func Gib(w *game.World, body *game.Entity, blow game.Damage) {
	const massPerPiece, fewest = 25, 3
	body.Status, body.TakeDamage = game.Gibbed, game.DamageNo
	pieces, trail, burst := sharedgame.Gibs(false), sharedgame.EffectsGib, sharedgame.EffectGibs
	if body.Flags.Has(game.FlagMechanical) {
		pieces, trail, burst = sharedgame.Gibs(true), 0, sharedgame.EffectDebris
	}
	pieces = pieces[:min(max(fewest+body.Mass/massPerPiece, fewest), len(pieces))]
	w.Effect(sharedgame.Effect{Kind: burst, Origin: body.Bounds.Centre(), Count: uint16(len(pieces))})
	if w.Rules.Mode.IsDeathmatch() { // each piece costs clients as much as a player
		pieces = pieces[:fewest]
	}

	force := mgl32.Clamp(float32(blow.Amount)*2, 120, 300)
	push := mgl32.Vec3{0, 0, 120 + force/2}
	if blow.Direction.Len() > 0 {
		push = push.Add(blow.Direction.Normalize().Mul(force / 2))
	}
	game.Thin(w, maxGibs-len(pieces), func(*gib) bool { return true })
	for _, piece := range pieces {
		g, within := new(gib), scattered(w)
		g.MoveType, g.Spin = game.MoveBounce, scattered(w).Mul(500)
		g.State = sharedgame.EntityState{
			Type: sharedgame.EntityGib, Effects: trail, Box: sharedgame.Box{}.Grown(2),
			Origin: body.Bounds.Centre(), Angles: scattered(w).Mul(180), Velocity: push.Add(within.Mul(force)),
		}
		for i, size := range body.Bounds.Size() {
			g.State.Origin[i] += within[i] * size / 4
		}
		if w.Add(g) != nil {
			return // a level without room does without them
		}
		if w.WearAsset(g, piece) != nil {
			w.Remove(g)
		}
		w.RemoveIn(g, gibTime+sharedgame.Time(w.Random.IntN(int(gibTime))))
	}
}

func scattered(w *game.World) mgl32.Vec3 {
	return mgl32.Vec3{w.Random.Signed(), w.Random.Signed(), w.Random.Signed()}
}

type corpse struct{ game.Entity }

// LeaveCorpse puts a copy of a dead player's body in its place, for when the player lives again.
func LeaveCorpse(w *game.World, body *game.Entity) {
	c := new(corpse)
	c.State, c.Life, c.Model, c.Mass = body.State, body.Life, body.Model, body.Mass
	c.State.Type, c.State.Event, c.State.Loop, c.State.Effects = sharedgame.EntityPlayerCorpse, sharedgame.Event{}, 0, 0
	c.State.Angles[sharedgame.Pitch], c.MoveType, c.Flags = 0, game.MoveToss, game.FlagDeadMonster
	if body.Status == game.Dead && w.Add(c) == nil {
		w.RemoveIn(c, CorpseTime)
		game.Thin(w, maxCorpses, func(*corpse) bool { return true })
	}
}

func (c *corpse) Die(w *game.World, blow game.Damage) {
	if c.Health < game.GibHealth {
		Gib(w, &c.Entity, blow)
		w.Remove(c)
	}
}
