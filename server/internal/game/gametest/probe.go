package gametest

import (
	"glint/server/internal/game"
	"glint/sharedgame"
)

func init() {
	game.Register(game.Class{Names: []string{"test_probe"}, Internal: true, New: func() game.Actor { return new(Probe) }})
}

// Probe is a solid cube, 16 wide, that keeps what happens to it.
type Probe struct {
	game.Entity
	Uses          []game.Use
	Signals       []game.Signal
	Pains, Deaths []game.Damage
	Touches       int
}

// Probe adds one, with 100 health and a mass of 100.
func (g *Game) Probe(name string, origin Vec, moves game.MoveType) *Probe {
	p := new(Probe)
	p.Targetname, p.MoveType, p.Mass, p.Health, p.TakeDamage = name, moves, 100, 100, game.DamageYes
	p.State.Origin, p.State.Solid, p.State.Box = origin, sharedgame.SolidBox, sharedgame.Box{}.Grown(8)
	if err := g.Add(p); err != nil {
		g.T.Fatal(err)
	}
	return p
}

// Use keeps the use.
func (p *Probe) Use(_ *game.World, use game.Use) { p.Uses = append(p.Uses, use) }

// OnSignal keeps the signal.
func (p *Probe) OnSignal(_ *game.World, signal game.Signal) { p.Signals = append(p.Signals, signal) }

// Pain keeps the damage.
func (p *Probe) Pain(_ *game.World, damage game.Damage) { p.Pains = append(p.Pains, damage) }

// Die keeps the damage.
func (p *Probe) Die(_ *game.World, damage game.Damage) { p.Deaths = append(p.Deaths, damage) }

// Touch counts.
func (p *Probe) Touch(*game.World, game.Touch) { p.Touches++ }
