package skeleton_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/model"
	"glint/assets/skc"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

func sydney(t *testing.T) *actor {
	const name = "players/sydney/tris.md2"
	files := assettest.Files{}.Library(t, assettest.Corpus(t, "aqtion")).Files()
	m, err := assets.ReadModel(files, name)
	if err != nil {
		t.Fatal(err)
	}
	return &actor{Figure: skeleton.Load(files, name, m)}
}

func TestAQuakePlayerAnswersToTheStandardNames(t *testing.T) {
	a := sydney(t)
	// The frames are the same in every player model of Quake II's.
	for name, want := range map[string][2]int{
		"stand": {0, 40}, "idle": {0, 40}, "run": {40, 6}, "walk": {40, 6}, "attack": {46, 8}, "melee": {46, 8},
		"pain": {54, 4}, "pain3": {62, 4}, "pain7": {54, 4}, "jump": {66, 2}, "Wave": {112, 11},
		"crouch": {135, 19}, "crouch_walk": {154, 6}, "crouch_attack": {160, 9}, "crouch_pain": {169, 4}, "crouch_death": {173, 5},
		"death": {178, 6}, "death2": {184, 6}, "death3": {190, 8},
	} {
		index, found := a.Clip(name)
		if c := a.Clips[index]; !found || [2]int{c.First, c.Count} != want {
			t.Errorf("%s: got %+v, want the frames %v", name, c.Clip, want)
		}
	}
}

func TestWholeFramesFadeFromOneToOne(t *testing.T) {
	a := sydney(t)
	torso, _ := a.Bone(skeleton.Torso)
	a.play("stand", skeleton.How{}, 0)
	a.play("run", skeleton.How{}, 500)
	a.play("pain", skeleton.How{Once: true, Bone: torso}, 600)
	fading := a.layers
	a.layers = layers{}
	a.play("stand", skeleton.How{}, 0)
	a.play("run", skeleton.How{}, 500)
	for at, want := range map[sharedgame.Time]string{550: "5 41 0.5", 650: "41 42 0.5"} {
		if s := a.Frames(skeleton.Sample{}, &a.layers, at.Duration()); fmt.Sprint(s.From, s.To, s.Blend) != want {
			t.Errorf("at %d ms: got %+v, want %s", at, s, want)
		}
	}
	for at, want := range map[sharedgame.Time]string{650: "41 55 0.5", 750: "55 56 0.5", 850: "56 44 0.5", 950: "44 45 0.5"} {
		if s := a.Frames(skeleton.Sample{}, &fading, at.Duration()); fmt.Sprint(s.From, s.To, s.Blend) != want {
			t.Errorf("in pain at %d ms: got %+v, want %s", at, s, want)
		}
	}
}

func TestEveryFigureCanFightWhateverItLacks(t *testing.T) {
	for clips, want := range map[string]string{
		"": "- - - - -",
		"attak1 attak2 stand1 walk1 run pain1 death1": "stand1 run attak1 attak1 death1",
		"flpbit flphor flpver flppn1 flpdth":          "flphor flpver flpbit flpbit flpdth",
		"stand standb walkc run att_a att_b att_c":    "stand run att_b att_c -",
		"Take 001": "- - - - -",
	} {
		m := &model.Model{Frames: make([]model.Frame, 100)}
		for i, name := range strings.Fields(clips) {
			m.Clips = append(m.Clips, model.Clip{Name: name, First: 10 * i, Count: 10, Rate: 10})
		}
		a := &actor{Figure: skeleton.New(m, skc.File{})}
		var got []string
		for _, name := range []string{skeleton.Stand, skeleton.Run, skeleton.Attack, skeleton.Melee, skeleton.Death} {
			index, found := a.Clip(name)
			if got = append(got, a.Clips[index].Name); !found {
				got[len(got)-1] = "-"
			}
			a.play(name, skeleton.How{Once: true}, 0)
			strikes := slices.ContainsFunc(a.Events(nil, &a.layers, 200, 900), func(e skeleton.Event) bool { return e.Name == skeleton.Strike })
			if strikes != (name == skeleton.Attack || name == skeleton.Melee) {
				t.Errorf("with %q, %s strikes: %v", clips, name, strikes)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("with %q: got %q, want %s", clips, got, want)
		}
	}
}
