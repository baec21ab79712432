package hud

import (
	"image"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/cgame"
	"glint/sharedgame"
)

func TestEachTintHasItsColourAndLeavesTheMiddleClear(t *testing.T) {
	const red, green, blue = 0, 1, 2
	h := newHUD(t)
	for name, c := range map[string]struct {
		status    cgame.Status
		strongest int
	}{
		"pain":       {cgame.Status{Pain: 1}, red},
		"low health": {cgame.Status{Weak: 1}, red},
		"a pickup":   {cgame.Status{Gain: 1}, red},
		"quad":       {cgame.Status{Powers: [4]time.Duration{time.Minute}}, blue},
		"the suit":   {cgame.Status{Powers: [4]time.Duration{3: time.Minute}}, green},
		"lava":       {cgame.Status{Liquid: bsp.ContentsLava, WaterLevel: sharedgame.WaterFeet}, red},
		"slime":      {cgame.Status{Liquid: bsp.ContentsSlime, WaterLevel: sharedgame.WaterHead}, green},
		"water":      {cgame.Status{Liquid: bsp.ContentsWater, WaterLevel: sharedgame.WaterHead}, blue},
	} {
		c.status.Air = 1
		var edges, middle mgl32.Vec4
		for _, quad := range h.drawn(image.Pt(320, 180), &c.status, Options{Scale: 1, Tint: 1}).Quads {
			if quad.Texture == nil {
				middle = quad.Color
			} else {
				edges = quad.Color
			}
		}
		if edges[3] < 0.1 || edges[3] > 1 || middle[3] > 0.1 || edges[c.strongest] != max(edges[red], edges[green], edges[blue]) {
			t.Errorf("%s makes the edges %v and the middle %v", name, edges, middle)
		}
		if quads := h.drawn(image.Pt(320, 180), &c.status, Options{Scale: 1}).Quads; len(quads) > 0 {
			t.Errorf("%s is shown with the tints off", name)
		}
	}
}
