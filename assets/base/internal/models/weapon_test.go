package main

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/sharedgame/skeleton"
)

// halfHeight is the tangent of half the picture's height at the default field of view.
const halfHeight = 0.75

// posed returns a model's vertices in a frame of a clip. A negative frame counts from its end.
func posed(t *testing.T, m *model.Model, name string, frame int) (points []xyz) {
	t.Helper()
	clip := clipOf(t, m, name)
	frame = clip.First + (frame+clip.Count)%clip.Count
	matrices := new(skeleton.Poser).Pose(m, []skeleton.Sample{{From: frame, To: frame, Weight: 1}}, nil)
	for vertex, p := range m.Frames[0].Positions {
		points = append(points, mgl32.TransformCoordinate(p, matrices[m.Influences[vertex].Joints[0]]))
	}
	return points
}

func clipOf(t *testing.T, m *model.Model, name string) model.Clip {
	t.Helper()
	i := slices.IndexFunc(m.Clips, func(c model.Clip) bool { return c.Name == name })
	if i < 0 {
		t.Fatalf("there is no clip %s", name)
	}
	return m.Clips[i]
}

func inSight(p xyz) bool { return p[0] > 0 && p[2] > -halfHeight*p[0] }

func hasJoints(m *model.Model, names ...string) bool {
	return !slices.ContainsFunc(names, func(name string) bool {
		return !slices.ContainsFunc(m.Joints, func(j model.Joint) bool { return j.Name == name })
	})
}

// checkNoJump fails if something in sight at the start of one clip was not near there at the end of another.
// A rotor ends with each barrel in another's place, so any vertex will do.
func checkNoJump(t *testing.T, m *model.Model, from, to string) {
	t.Helper()
	before := posed(t, m, from, -1)
	for i, p := range posed(t, m, to, 0) {
		near := func(q xyz) bool { return q.Sub(p).LenSqr() < 0.3*0.3 }
		if inSight(p) && !near(before[i]) && !slices.ContainsFunc(before, near) {
			t.Fatalf("from %s to %s, joint %s jumps to %v", from, to, m.Joints[m.Influences[i].Joints[0]].Name, p)
		}
	}
}

func TestWeapons(t *testing.T) {
	for name, c := range map[string]struct {
		fire  float32  // seconds
		chain []string // clips that follow each other, between two idles
	}{
		"fists":   {0.45, []string{"fire", "fire2"}},
		"pistol":  {0.25, []string{"fire", "reload", "aim_in", "aim_idle", "aim_fire", "aim_out"}},
		"grenade": {0.5, []string{"charge", "hold", "fire", "raise"}},
		"bfg":     {1.7, []string{"charge", "fire"}},
		"blaster": {0.5, []string{"fire"}}, "shotgun": {1.2, []string{"fire"}}, "supershotgun": {1.2, []string{"fire"}},
		"machinegun": {0.1, []string{"fire"}}, "chaingun": {0.1, []string{"fire", "spin_down"}}, "hyperblaster": {0.1, []string{"fire", "spin_down"}},
		"grenadelauncher": {1.2, []string{"fire"}}, "rocketlauncher": {0.9, []string{"fire"}}, "railgun": {1.6, []string{"fire"}},
	} {
		t.Run(name, func(t *testing.T) {
			m := decode(t, everything(t), "models/view/"+name+"/tris.iqm")
			if fire := clipOf(t, m, "fire"); float32(fire.Count-1)/fire.Rate != c.fire {
				t.Errorf("fire is %+v, want %v seconds", fire, c.fire)
			}
			if len(m.Triangles) < 2000 || len(m.Triangles) > 4500 || !hasJoints(m, "muzzle") {
				t.Errorf("it has %d triangles, or no muzzle", len(m.Triangles))
			}
			if reach := m.Maxs[0]; reach > 64 { // the renderer's limit for a view weapon
				t.Errorf("it reaches %v units ahead", reach)
			}
			idle := posed(t, m, "idle", 0)
			if slices.ContainsFunc(idle, func(p xyz) bool { return p[0] > 0 && p[2] > -0.1*p[0] }) || !slices.ContainsFunc(idle, inSight) {
				t.Error("at rest it is out of sight, or near the height of the crosshair")
			}
			if i := slices.IndexFunc(posed(t, m, "lower", -1), inSight); i >= 0 {
				t.Errorf("lowered, joint %s still shows", m.Joints[m.Influences[i].Joints[0]].Name)
			}
			chain := slices.Concat([]string{"lower", "raise", "idle"}, c.chain, []string{"idle", "lower"})
			for i := 1; i < len(chain); i++ {
				checkNoJump(t, m, chain[i-1], chain[i])
			}
			if name != "fists" {
				world := decode(t, everything(t), "models/weapons/"+name+"/tris.iqm")
				if world.Skeletal() || !hasJoints(world, "grip", "support", "muzzle") || world.Mins.Add(world.Maxs).Len() > 0.01 {
					t.Errorf("its world model spans %v to %v, or lacks a joint", world.Mins, world.Maxs)
				}
			}
		})
	}
}

func TestTheAimedPistolsSightsMeetTheCrosshair(t *testing.T) {
	points := posed(t, decode(t, everything(t), "models/view/pistol/tris.iqm"), "aim_idle", 0)
	top := slices.MaxFunc(points, func(a, b xyz) int { return int(1e4 * (a[2] - b[2])) })
	if mgl32.Abs(top[2]) > 0.01 || mgl32.Abs(top[1]) > 0.4 {
		t.Errorf("its highest point is %v", top)
	}
}
