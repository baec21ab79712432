package cgame

import (
	"strings"

	"glint/cgame/internal/fx"
	"glint/cgame/internal/looks"
	"glint/sharedgame"
	"glint/sharedgame/item"
	"glint/sharedgame/protocol"
	"glint/sharedgame/weapon"
)

// loaded is what LoadLooks waits for.
type loaded struct {
	looks *looks.Looks
	kit   *fx.Kit
}

// ReloadLooks makes LoadLooks read the textures, materials and models again.
func (g *Game) ReloadLooks() {
	g.stale, g.hands = true, hands{}
	clear(g.picked)
	clear(g.floors)
}

// LoadLooks loads what Draw needs beside the caller, unless told to wait, and reports whether Draw can be called.
// During a reload it can: the old looks last until the new are there.
func (g *Game) LoadLooks(wait bool) bool {
	if g.pending == nil && (g.looks == nil || g.stale) {
		g.stale, g.pending = false, make(chan loaded, 1)
		go func(done chan<- loaded, skyName string, expected []looks.Expected) {
			l := looks.New(g.library, g.Level, g.Collision, skyName, g.log)
			kit := fx.LoadKit(l)
			for _, name := range kit.ModelNames() {
				expected = append(expected, looks.Expected{Name: name})
			}
			l.Expect(expected, kit.Textures())
			done <- loaded{l, kit}
		}(g.pending, g.stream.Gamestate.Configstrings.Get(protocol.ConfigSky), append(g.expectedOfLevel(), g.expectedOfFights()...))
	}
	if g.pending != nil && (wait || len(g.pending) > 0) {
		result := <-g.pending
		g.looks, g.effects.kit, g.pending = result.looks, result.kit, nil
		g.puppets = puppets{} // their clips are those of the old models
	}
	return g.looks != nil
}

// expectedOfLevel lists the models that the server has named, in the skins that its entities began with.
// It leaves out the brushes of triggers, whose textures need not exist.
func (g *Game) expectedOfLevel() (expected []looks.Expected) {
	unseen := map[string]bool{"": true}
	for _, keys := range g.Level.Map.Entities {
		if strings.HasPrefix(keys.Get("classname"), "trigger_") {
			unseen[keys.Get("model")] = true
		}
	}
	for i, name := range g.fixtures.names {
		expected = append(expected, looks.Expected{Name: name, Skin: g.fixtures.models[i].Skin})
	}
	for index := sharedgame.ModelIndex(1); index < sharedgame.MaxModels && g.ModelName(index) != ""; index++ {
		// A monster may come in a later wave, or change its skin when it is hurt.
		if name := g.ModelName(index); !unseen[name] {
			expected = append(expected, looks.Expected{Name: name, EverySkin: strings.HasPrefix(name, "models/monsters/")})
		}
	}
	for i := range g.stream.Gamestate.Baselines {
		e := &g.stream.Gamestate.Baselines[i]
		name, custom := g.ModelName(e.Model), e.Render&sharedgame.RenderCustomSkin != 0
		if !unseen[name] && e.Render&sharedgame.RenderBeam == 0 && (e.Skin != 0 || custom) {
			expected = append(expected, looks.Expected{Name: name, Skin: e.Skin, Custom: custom})
		}
	}
	return expected
}

// expectedOfFights lists what the server names only when it first appears: projectiles, gibs,
// and the weapons that the player has or can find in the level.
func (g *Game) expectedOfFights() (expected []looks.Expected) {
	expect := func(asset sharedgame.Asset, viewWeapon bool) {
		if asset.BuiltIn != "" && g.pickModel(asset) != "" {
			expected = append(expected, looks.Expected{Name: g.pickModel(asset), ViewWeapon: viewWeapon})
		}
	}
	var inReach sharedgame.Stock
	if newest := g.stream.Snapshots.Newest(); newest != nil {
		inReach = newest.Player.Stock
	}
	for _, keys := range g.Level.Map.Entities {
		inReach[item.Named(keys.Get("classname"))] = 1
	}
	for which, spec := range weapon.All() {
		if inReach[which] > 0 {
			expect(spec.View(), true)
			expect(sharedgame.Asset{BuiltIn: spec.Model().BuiltIn}, false)
		}
	}
	for kind := sharedgame.MissileBolt; kind <= sharedgame.MissileBFG; kind++ {
		expect(weapon.MissileOf(kind).Model, false)
	}
	for _, mechanical := range []bool{false, true} {
		for _, gib := range sharedgame.Gibs(mechanical) {
			expect(gib, false)
		}
	}
	return expected
}
