package client

import (
	"testing"

	"glint/assets/assettest"
	"glint/assets/base"
	"glint/renderer/scene"
)

// facingWall is a player of the built-in game in the yard, who faces a wall with a weapon in hand.
func facingWall(t *testing.T, weapon string) *player {
	if base.Files() == nil {
		assettest.Skip(t, "the built-in game is not baked")
	}
	p := start(t, "../assets/base/baked")
	p.do("map yard; god; give all; setpos -1500 200 24 0 90; use " + weapon + "; wait 60")
	return p
}

func TestAShotLeavesAHoleAndACasingUntilTheNextLevel(t *testing.T) {
	p := facingWall(t, "weapon_machinegun")
	before, lit := len(p.look().Instances), false
	lights := len(p.look().Lights)
	p.film("+attack; wait 1; -attack", 2.5, func(f *scene.Frame) { lit = lit || len(f.Lights) > lights })
	f := p.look()
	if !lit || len(f.Decals) != 1 || f.Decals[0].Centre[1] < 511 || f.Decals[0].Texture == nil || len(f.Instances) != before+1 {
		t.Fatalf("flash: %t, marks: %+v, %d instances after %d", lit, f.Decals, len(f.Instances), before)
	}
	if casing := f.Instances[before]; casing.Origin[2] < 0 || casing.Origin[2] > 1 || casing.Origin[0] < -1490 || casing.Axes.Col(0)[2] > 0.01 {
		t.Errorf("the casing is at %v along %v, want it lying on the floor to the right", casing.Origin, casing.Axes.Col(0))
	}
	p.do("map yard; wait 4")
	if f := p.look(); len(f.Decals) > 0 {
		t.Errorf("the next level has the marks %+v", f.Decals)
	}
}

func TestARocketsTrailRunsFromTheMuzzleToTheWall(t *testing.T) {
	p := facingWall(t, "weapon_rocketlauncher")
	var covered [6]bool // by 48 units from 224 on
	p.film("+attack; wait 1; -attack", 0.45, func(f *scene.Frame) {
		for _, s := range f.Sprites {
			if part := int(s.Centre[1]-224) / 48; s.Opacity > 0 && part >= 0 && part < len(covered) {
				covered[part] = true
			}
		}
	})
	if covered != [6]bool{true, true, true, true, true, true} {
		t.Errorf("there is smoke in the parts %v", covered)
	}
}
