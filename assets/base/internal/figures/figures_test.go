package main

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/foundry"
	"glint/assets/internal/iqm"
	"glint/assets/model"
	"glint/assets/skc"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// bakeAll paints small skins, since skins are the slow part of a bake.
var bakeAll = sync.OnceValues(func() (*foundry.Output, error) {
	entries := catalogue()
	for i := range entries {
		entries[i].SkinSize = 384
	}
	return foundry.Bake(entries)
})

// baked is a figure as the game reads it.
type baked struct {
	*skeleton.Figure
	model *model.Model
	poser skeleton.Poser
}

func forEach(t *testing.T, test func(t *testing.T, name string, f *baked)) {
	out, err := bakeAll()
	if err != nil {
		t.Fatal(err)
	}
	files := slices.DeleteFunc(slices.Sorted(maps.Keys(out.Files)), func(file string) bool { return path.Ext(file) != ".iqm" })
	if len(files) != 7 {
		t.Fatalf("the figures are %q", files)
	}
	for _, file := range files {
		name := path.Base(path.Dir(file))
		t.Run(name, func(t *testing.T) {
			m, _, err := iqm.Decode(out.Files[file])
			setup, badSetup := skc.Decode(out.Files[skc.Beside(file)])
			if err != nil || badSetup != nil {
				t.Fatal(err, badSetup)
			}
			test(t, name, &baked{Figure: skeleton.New(m, setup), model: m})
		})
	}
}

func loops(clip string) bool {
	return strings.HasSuffix(clip, "stand") || strings.HasSuffix(clip, "walk") || strings.HasPrefix(clip, "strafe") ||
		slices.Contains([]string{"run", "jog", "charge", "crouch", "swim", "shuffle"}, clip)
}

func (f *baked) playing(clip string) *sharedgame.Layers {
	index, _ := f.Clip(clip)
	layers := new(sharedgame.Layers)
	f.Play(layers, index, skeleton.How{Once: !loops(clip)}, 0)
	return layers
}

// points returns where some vertices are in the world, with the entity moved as the clip's root says.
func (f *baked) points(layers *sharedgame.Layers, at sharedgame.Time, vertices []int) (points []xyz) {
	f.poser.Place(f.Figure, f.Samples(nil, layers, at.Duration()), skeleton.Degrees{}, 1)
	skin := f.poser.Skin(f.model, nil)
	origin, yaw := f.Motion(layers, 0, at)
	for _, vertex := range vertices {
		p := mgl32.TransformCoordinate(f.model.Frames[0].Positions[vertex], skin[f.model.Influences[vertex].Joints[0]])
		points = append(points, origin.Add(yawed(yaw).Rotate(p)))
	}
	return points
}

// vertices returns one vertex for each place that a test accepts.
func (f *baked) vertices(accept func(joint string, p xyz) bool) (vertices []int) {
	seen := map[xyz]bool{}
	for vertex, p := range f.model.Frames[0].Positions {
		if influence := f.model.Influences[vertex]; !seen[p] && influence.Weights[0] == 255 && accept(f.model.Joints[influence.Joints[0]].Name, p) {
			seen[p], vertices = true, append(vertices, vertex)
		}
	}
	return vertices
}

func TestEachFigureHasItsClipsAndItsDetail(t *testing.T) {
	own := map[string]string{
		"soldier": "strafe_left strafe_right melee turn_left turn_right", "tank": "attack2 melee", "charger": "windup charge stun melee",
		"dummy": "death3", "flyer": "melee", "swimmer": "pain2", "ranger": "jump swim crouch crouch_walk pistol_stand fists_stand throw",
	}
	forEach(t, func(t *testing.T, name string, f *baked) {
		if triangles := len(f.model.Triangles); triangles < 4000 || triangles > 6000 || len(f.Faults) > 0 {
			t.Errorf("%d triangles, and the faults %v", triangles, f.Faults)
		}
		for clip := range strings.FieldsSeq("stand walk run attack pain death death2 " + own[name]) {
			if !f.Has(clip) {
				t.Errorf("there is no clip %q", clip)
			}
		}
	})
}

func TestPlantedFeetDoNotSlide(t *testing.T) {
	const contact, mostSlip, step = 0.1, 0.3, 3 * sharedgame.Millisecond
	forEach(t, func(t *testing.T, name string, f *baked) {
		soles := f.vertices(func(_ string, p xyz) bool { return p[2] < 0.01 })
		if name == "flyer" || name == "swimmer" {
			return
		}
		var worst float32
		for _, clip := range f.model.Clips {
			if strings.Contains(clip.Name, "death") || clip.Name == "jump" || clip.Name == "swim" {
				continue
			}
			layers, planted, touches := f.playing(clip.Name), map[int]xyz{}, 0
			var slip float32
			for at := sharedgame.Time(0); at < 3*f.Left(&layers[0], 0)/2; at += step {
				for i, p := range f.points(layers, at, soles) {
					first, down := planted[i]
					switch {
					case p[2] > contact:
						delete(planted, i)
					case !down:
						planted[i], touches = p, touches+1
					default:
						slip = max(slip, p.Sub(first).Vec2().Len())
					}
				}
			}
			if worst = max(worst, slip); slip > mostSlip || touches < len(soles)/2 {
				t.Errorf("%s: a sole slides by %.2f, and %d points of %d touch the floor", clip.Name, slip, touches, len(soles))
			}
		}
		t.Logf("the worst slip is %.2f", worst)
	})
}

func TestNoBodySinksIntoTheFloorAndTheDeadLieOnIt(t *testing.T) {
	forEach(t, func(t *testing.T, name string, f *baked) {
		trunk := []string{"pelvis", "chest", "head", "hull", "body"}
		solid := f.vertices(func(joint string, _ xyz) bool {
			return slices.Contains(trunk, joint) || strings.HasPrefix(joint, "foot") || strings.HasPrefix(joint, "toes")
		})
		height := func(points []xyz, pick func([]xyz, func(a, b xyz) int) xyz) float32 {
			return pick(points, func(a, b xyz) int { return int(1000 * (a[2] - b[2])) })[2]
		}
		standing := height(f.points(f.playing("stand"), 0, solid), slices.MaxFunc)
		for _, clip := range f.model.Clips {
			layers := f.playing(clip.Name)
			end := f.Left(&layers[0], 0)
			for at := sharedgame.Time(0); at <= end; at += 20 {
				if lowest := height(f.points(layers, at, solid), slices.MinFunc); lowest < -0.8 {
					t.Errorf("%s at %d ms: it is %.1f under the floor", clip.Name, at, -lowest)
					break
				}
			}
			if top := height(f.points(layers, end, solid), slices.MaxFunc); strings.Contains(clip.Name, "death") && name != "swimmer" && top > 0.6*standing {
				t.Errorf("%s: the corpse is %.0f high, of %.0f", clip.Name, top, standing)
			}
		}
	})
}

// A clip that jumps has a frame that is much further from the next than its neighbours are.
func TestNoClipJumpsBetweenFramesOrAsItLoops(t *testing.T) {
	forEach(t, func(t *testing.T, _ string, f *baked) {
		some := f.vertices(func(joint string, p xyz) bool {
			return joint != "glare" && joint != "bait" && int(p.Len()*1000)%16 == 0
		})
		for _, clip := range f.model.Clips {
			layers, steps, slack := f.playing(clip.Name), []float32{0}, float32(8) // a blow or a recoil starts at once
			if loops(clip.Name) {
				steps, slack = nil, 0.3
			}
			before := f.points(layers, 0, some)
			for frame := 1; frame <= clip.Count+2; frame++ {
				after := f.points(layers, sharedgame.Seconds(float64(frame)/float64(clip.Rate)), some)
				var furthest float32
				for i := range after {
					furthest = max(furthest, after[i].Sub(before[i]).Len())
				}
				steps, before = append(steps, furthest), after
			}
			for i := 1; i+1 < len(steps); i++ {
				if steps[i] > 1.5*max(steps[i-1], steps[i+1])+slack {
					t.Errorf("%s, about frame %d: a point moves by %.1f", clip.Name, i, steps[i-1:i+2])
				}
			}
		}
	})
}

func TestMonstersWindUpAndThenShootAhead(t *testing.T) {
	shots := map[string]int{"soldier attack": 1, "tank attack": 2, "tank attack2": 3, "flyer attack": 2}
	forEach(t, func(t *testing.T, name string, f *baked) {
		for _, clip := range []string{"attack", "attack2", "melee"} {
			if name == "ranger" || !f.Has(clip) {
				continue
			}
			layers, strikes := f.playing(clip), 0
			for at := sharedgame.Tick; at <= 3*sharedgame.Second; at += sharedgame.Tick {
				for _, event := range f.Events(nil, layers, at-sharedgame.Tick, at) {
					if event.Name != skeleton.Strike {
						continue
					}
					strikes++
					muzzle, _ := f.Attachment(event.At)
					f.poser.Place(f.Figure, f.Samples(nil, layers, at.Duration()), skeleton.Degrees{}, 1)
					_, axes := f.poser.Locate(muzzle, xyz{}, mgl32.Ident3())
					if at < 400 || shots[name+" "+clip] > 0 && axes.Col(0).Sub(front).Len() > 0.05 {
						t.Errorf("%s strikes at %d ms, along %v", clip, at, axes.Col(0))
					}
				}
			}
			if want := max(shots[name+" "+clip], 1); strikes != want {
				t.Errorf("%s strikes %d times, want %d", clip, strikes, want)
			}
		}
	})
}
