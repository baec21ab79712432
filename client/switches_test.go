package client

import (
	"testing"

	"glint/renderer/scene"
)

func TestWallsLightsAndLasersAreSeenToSwitch(t *testing.T) {
	p := onStage(t, 25, 75, "0 0 40",
		block("func_wall", vec{100, -64, 0}, vec{116, 64, 128}, "targetname", "all", "spawnflags", "3"),
		point("light", "targetname", "all", "origin", "1 0 200", "style", "32", "spawnflags", "1"),
		point("light_spotlight", "targetname", "all", "origin", "2 0 200", "spawnflags", "1"),
		point("target_laser", "targetname", "all", "origin", "3 0 200"))
	for _, on := range []bool{false, true, false} {
		f := p.look()
		var shining [3]bool
		for _, light := range f.Lights {
			if light.Position[2] == 200 && f.Styles[light.Style] > 0 {
				shining[min(int(light.Position[0]), 3)-1] = true
			}
		}
		if len(f.Instances) > 0 != on || len(f.Beams) > 0 != on || shining != [...]bool{on, on, on} {
			t.Errorf("switched to %v there are %d walls and %d beams; light, spot and laser shine: %v", on, len(f.Instances), len(f.Beams), shining)
		}
		if x := p.do("+forward; wait 30; -forward; wait 30").Player.Origin[0]; x < 84 != on {
			t.Errorf("switched to %v the player gets to x = %v", on, x)
		}
		p.do("setpos 0 0 37; ent_use all; wait 12")
	}
	if p.misses() > 0 {
		t.Errorf("%d misses", p.misses())
	}
}

func TestAButtonShowsThatItIsPressed(t *testing.T) {
	p := onStage(t, 25, 0, "0 0 40", block("func_button", vec{40, -16, 50}, vec{48, 16, 82}, "spawnflags", "65536", "wait", "-1"))
	for _, want := range [][5]bool{{2: true, 3: true}, {0: true, 1: true}} {
		var shown [5]bool
		if p.film("", 1.2, func(f *scene.Frame) { shown[f.Instances[0].TextureFrame] = true }); shown != want {
			t.Errorf("it shows the frames %v, want %v", shown, want)
		}
		p.do("+usetarget; wait 2; -usetarget; wait 20")
	}
}
