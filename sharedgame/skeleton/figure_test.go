package skeleton_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/assets/model"
	"glint/assets/skc"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

type (
	vec    = mgl32.Vec3
	layers = sharedgame.Layers
)

const puppetSetup = `{
	"rootmotionbone": "Root", "rootmotionaxes": ["x", "y", "yaw"], "hipbone": "Root", "torsobone": "Spine", "headbone": "Skull",
	"author": {"of": ["an unknown key"]},
	"attachments": {"muzzle": {"bone": "Spine", "origin": [8, 0, 30]}},
	"clips": {
		"walk": {"events": [{"frame": 0, "name": "step", "at": "Leg"}, {"frame": 5, "name": "step"}]},
		"wave": {"events": [{"frame": 2.5, "name": "fire", "at": "muzzle"}]},
		"dash": {"plays": "walk", "rate": 40}
	}
}`

func about(axis vec, degrees float32) mgl32.Quat {
	return mgl32.QuatRotate(mgl32.DegToRad(degrees), axis)
}

// puppet has a leg 10 below its spine, and a skull 10 above that. Its clips have ten frames, at ten a second:
// walk goes ahead at 20, run at 60, circle goes round a quarter of a circle of radius 50, and wave lifts leg and spine by 6.
func puppet() *model.Model {
	m := &model.Model{Frames: []model.Frame{{Positions: []vec{{0, 0, 0}, {4, 0, 40}}}}, Influences: make([]model.Influence, 2)}
	var rest []model.Transform
	for i, j := range []struct {
		name          string
		parent        int
		offset, pivot float32
	}{{"Root", -1, 0, 0}, {"Leg", 0, 10, 10}, {"Spine", 0, 20, 20}, {"Skull", 2, 10, 30}} {
		rest = append(rest, model.Transform{Translation: vec{0, 0, j.offset}, Rotation: mgl32.QuatIdent(), Scale: vec{1, 1, 1}})
		m.Joints = append(m.Joints, model.Joint{Name: j.name, Parent: j.parent, Bind: rest[i], InverseBind: mgl32.Translate3D(0, 0, -j.pivot)})
	}
	for _, name := range []string{"stand", "walk", "run", "circle", "wave"} {
		m.Clips = append(m.Clips, model.Clip{Name: name, First: len(m.Poses), Count: 10, Rate: 10})
		for frame := range 10 {
			pose, t := append([]model.Transform(nil), rest...), float32(frame)/10
			switch name {
			case "walk":
				pose[0].Translation[0] = 20 * t
			case "run":
				pose[0].Translation[0] = 60 * t
			case "circle":
				pose[0].Rotation = about(vec{0, 0, 1}, 90*t)
				pose[0].Translation = vec{0, 50, 0}.Add(pose[0].Rotation.Rotate(vec{0, -50, 0}))
			case "wave":
				pose[1].Translation[2], pose[2].Translation[2] = 16, 26
			}
			m.Poses = append(m.Poses, pose)
		}
	}
	return m
}

type actor struct {
	*skeleton.Figure
	layers layers
	twist  skeleton.Degrees
	poser  skeleton.Poser
}

func newActor(t testing.TB, setup string) *actor {
	return &actor{Figure: skeleton.Load(assettest.Files{"p/tris.skc": []byte(setup)}.Library(t).Files(), "p/tris.iqm", puppet())}
}

func (a *actor) play(name string, how skeleton.How, now sharedgame.Time) {
	clip, _ := a.Clip(name)
	a.Play(&a.layers, clip, how, now)
}

func (a *actor) find(name string, at sharedgame.Time) (origin, forward vec) {
	a.poser.Place(a.Figure, a.Samples(nil, &a.layers, at.Duration()), a.twist, 0)
	attachment, _ := a.Attachment(name)
	origin, axes := a.poser.Locate(attachment, vec{}, mgl32.Ident3())
	return origin, axes.Col(0)
}

func wantNear(t *testing.T, what string, got, want vec) {
	t.Helper()
	if !(got.Sub(want).Len() < 0.01) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestControllersTurnBonesAboutTheirPivots(t *testing.T) {
	half := float32(math.Sqrt(0.5))
	for _, c := range []struct {
		setup, bone     string
		twist           skeleton.Degrees
		origin, forward vec
	}{
		{puppetSetup, "muzzle", skeleton.Degrees{}, vec{8, 0, 30}, vec{1, 0, 0}},
		{puppetSetup, "muzzle", skeleton.Degrees{sharedgame.TwistYaw: 90}, vec{0, 8, 30}, vec{0, 1, 0}},
		{puppetSetup, "muzzle", skeleton.Degrees{sharedgame.TwistLegs: 90, sharedgame.TwistHead: 90}, vec{8, 0, 30}, vec{1, 0, 0}},
		{puppetSetup, "leg", skeleton.Degrees{sharedgame.TwistLegs: 90}, vec{0, 0, 10}, vec{0, 1, 0}},
		{puppetSetup, "skull", skeleton.Degrees{sharedgame.TwistYaw: 45, sharedgame.TwistHead: 45}, vec{0, 0, 30}, vec{0, 1, 0}},
		// The torso bows by 45 degrees to the left, and the head by the other 30.
		{puppetSetup, "skull", skeleton.Degrees{sharedgame.TwistYaw: 90, sharedgame.TwistPitch: 75}, vec{0, 10 * half, 20 + 10*half}, vec{0, 0.2588, -0.9659}},
		{`{"controllers": {"pitch": {"spine": -1, "skull": 0.5}}}`, "skull", skeleton.Degrees{sharedgame.TwistPitch: 90}, vec{-10, 0, 20}, vec{half, 0, half}},
	} {
		a := newActor(t, c.setup)
		a.twist = c.twist
		origin, forward := a.find(c.bone, 0)
		wantNear(t, fmt.Sprint(c.bone, c.twist), origin, c.origin)
		wantNear(t, fmt.Sprint(c.bone, c.twist, " points"), forward, c.forward)
	}
}

func TestEachFaultOfAnSKCIsNamedAndHasAStandIn(t *testing.T) {
	for setup, want := range map[string]string{
		"{\n\"hipbone\": \"Root\",\n}": "line 3: invalid character '}'",
		"{\n\"hipbone\": 7}":           `line 2: "hipbone" cannot be a JSON number`,
		"":                             "line 1: unexpected end",
		"[]":                           "it holds a JSON array, not an object",
		strings.Repeat(" ", 1<<20+1):   "it has 1048577 bytes",
		"{\"attachments\":\n{\"a\": {\"origin\": [1,5, 2, 3]}}}":             `line 2: "[1,5, 2, 3]" is not three numbers`,
		`{"rootmotionbone": "pelvis"}`:                                       `rootmotionbone: the model has no bone "pelvis"`,
		`{"rootmotionaxes": ["w"]}`:                                          `rootmotionaxes: "w" is none of`,
		`{"controllers": {"roll": {"Spine": 1}}}`:                            `controllers: "roll" is none of`,
		`{"controllers": {"yaw": {"Tail": 1}}}`:                              `controller yaw: the model has no bone "Tail"`,
		`{"attachments": {"muzzle": {"bone": "Gun"}}}`:                       `attachment muzzle: the model has no bone "Gun"`,
		`{"attachments": {"muzzle": {"origin": [1e30, 0, 0]}}}`:              "attachment muzzle: its origin",
		`{"clips": {"fly": {}}}`:                                             `clip fly: the model has no animation "fly"`,
		`{"clips": {"run": {"rate": -1}}}`:                                   "clip run: its rate -1",
		`{"clips": {"run": {"speed": 1e9}}}`:                                 "clip run: its speed 1e+09",
		`{"clips": {"run": {"events": [{"name": "step", "frame": 10}]}}}`:    `clip run: event "step" is at frame 10, not from 0 to 9`,
		`{"clips": {"run": {"events": [{"name": "fire", "at": "nozzle"}]}}}`: `clip run: event "fire" is at "nozzle"`,
		`{"clips": {"run": {"events": [{"name": "shoot"}]}}}`:                `clip run: event "shoot" is none of`,
		`{"clips": {"run": {"events": [{"frame": 3}]}}}`:                     `clip run: event "" is none of`,
	} {
		a := newActor(t, setup)
		if len(a.Faults) != 1 || !strings.Contains(a.Faults[0].Error(), "p/tris.skc: "+want) {
			t.Errorf("%.60s: got %v, want %s", setup, a.Faults, want)
		}
		if muzzle, _ := a.find("muzzle", 0); muzzle != (vec{4, 0, 28}) || !a.Has("run") {
			t.Errorf("%.60s: the muzzle is at %v, not on the chest", setup, muzzle)
		}
	}
}

func TestAnSKCOfAnotherModelGivesOneFault(t *testing.T) {
	a := newActor(t, `{"hipbone": "a", "torsobone": "b", "headbone": "c", "clips": {"d": {}, "e": {}}}`)
	const want = `[p/tris.skc: hipbone: the model has no bone "a"; torsobone: the model has no bone "b"; headbone: the model has no bone "c"; and 2 more]`
	if got := fmt.Sprint(a.Faults); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAnSKCReadsTheSameHoweverItIsSaved(t *testing.T) {
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(puppetSetup)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	want := fmt.Sprint(newActor(t, puppetSetup).Clips)
	for _, setup := range []string{"\ufeff" + puppetSetup, strings.ReplaceAll(puppetSetup, "\n", "\r\n"), string(wide)} {
		if a := newActor(t, setup); len(a.Faults) > 0 || fmt.Sprint(a.Clips) != want || !a.Has("dash") {
			t.Errorf("%.20q: %v", setup, a.Faults)
		}
	}
}

func FuzzSKC(f *testing.F) {
	f.Add([]byte(puppetSetup))
	f.Add([]byte(`{"rootmotionbone": "skull", "grounded": true, "controllers": {"legs": {"leg": 2}}, "clips": {"attack": {"plays": "run", "speed": 9}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		setup, _ := skc.Decode(data)
		a := &actor{Figure: skeleton.New(puppet(), setup), twist: skeleton.Degrees{10, 20, 30, 40}}
		for clip := range min(len(a.Clips), 40) {
			now := sharedgame.Time(clip) * 70
			a.Play(&a.layers, uint16(clip), skeleton.How{Once: clip%2 == 0}, now)
			stride, yaw := a.Motion(&a.layers, now, now+70)
			origin, forward := a.find("muzzle", now+70)
			if a.Events(nil, &a.layers, now, now+70); !(stride.Len()+origin.Len()+forward.Len()+mgl32.Abs(yaw) < 1e7) {
				t.Fatalf("clip %d: stride %v, yaw %v, muzzle %v along %v", clip, stride, yaw, origin, forward)
			}
		}
	})
}
