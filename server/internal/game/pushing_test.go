package game_test

import (
	"math/rand/v2"
	"testing"

	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/server/internal/game/gametest"
	"glint/sharedgame"
)

// sweepYard has a bar slide and turn about an axis through a walled yard, among crates and a player who runs about.
// It reports whether a crate on the floor has been shoved.
func sweepYard(t *testing.T, seed uint64, axis int) (shoved bool) {
	r := rand.New(rand.NewPCG(seed, 0))
	within := func(reach float32) float32 { return (2*r.Float32() - 1) * reach }
	g := gametest.Setup{Brushes: assettest.Room(vec{-160, -160, 0}, vec{160, 160, 300})}.Start(t,
		gametest.Brush("func_wall", vec{-130, -8, -30}, vec{130, 8, 10}, "targetname", "bar", "origin", "0 0 31"),
		gametest.Point("info_player_start", "origin", "0 -90 40"))
	bar, bodies := g.The("bar"), []*game.Entity{&g.Player.Entity}
	bar.MoveType = game.MovePush
	for _, at := range []vec{{-60, 30, 9}, {-40, 40, 9}, {60, -40, 9}, {90, 0, 50}, {90, 0, 67}} {
		crate := g.Probe("", at, []game.MoveType{game.MoveStep, game.MoveToss}[r.IntN(2)])
		crate.ClipMask, bodies = sharedgame.MaskMonsterSolid, append(bodies, &crate.Entity)
	}
	for tick := range 240 {
		if tick%40 == 10 {
			var rate vec
			rate[axis] = within(200)
			g.SpinAt(bar, rate, 0)
			g.GlideTo(bar, vec{within(30), within(100), 21 + 20*r.Float32()}, sharedgame.Pace{Speed: 150})
			g.Input.Forward, g.Input.Right = int8(within(100)), int8(within(100))
		}
		wasFree := len(g.Held) == 0
		g.Ticks(1)
		for _, e := range bodies {
			if e.IsPlayer() && wasFree && len(g.Held) > 0 {
				continue // its commands could not know of this block, and the next one frees it
			}
			if hit := g.Trace(e.State.Origin, e.State.Origin, e.State.Box.Grown(-0.1), sharedgame.MaskPlayerSolid, e); hit.StartSolid {
				t.Errorf("seed %d, tick %d: %v is inside %v", seed, tick, e, g.EntityHit(&hit))
				return false
			}
		}
	}
	return bodies[1].State.Origin.Sub(vec{-60, 30, 9}).Len() > 10
}

func TestNoMoverLeavesAnythingInsideASolid(t *testing.T) {
	shoved := 0
	for seed := range uint64(18) {
		if sweepYard(t, seed, int(seed%3)) {
			shoved++
		}
	}
	if shoved < 6 {
		t.Errorf("the bar has shoved the first crate in only %d games", shoved)
	}
}
