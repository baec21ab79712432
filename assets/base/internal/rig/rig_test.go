package rig

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/sculpt"
	"glint/sharedgame/skeleton"
)

// leg has two bones of length 5, and a hose from its root to its end.
type leg struct {
	Rig
	root, thigh, shin, foot Joint
	hip, knee, ankle        mgl32.Vec3
}

func newLeg() *leg {
	l := &leg{hip: mgl32.Vec3{0, 1, 8}, knee: mgl32.Vec3{3, 1, 4}, ankle: mgl32.Vec3{0, 1, 0}}
	bone := func(from, to mgl32.Vec3) sculpt.Shape { return sculpt.Tube(4, 4, 1, from, to).Paint(sculpt.Finish{}) }
	l.root = l.Add("root", None, mgl32.Vec3{0, 0, 9})
	l.thigh = l.Add("thigh", l.root, l.hip, bone(l.hip, l.knee))
	l.shin = l.Add("shin", l.thigh, l.knee, bone(l.knee, l.ankle))
	l.foot = l.Add("foot", l.shin, l.ankle)
	l.Stretch(Anchor{l.root, l.hip}, Anchor{l.foot, l.ankle}, bone(l.hip, l.ankle))
	return l
}

func wantNear(t *testing.T, what string, got, want mgl32.Vec3) {
	t.Helper()
	if !(got.Sub(want).Len() < 1e-3) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func TestReach(t *testing.T) {
	l := newLeg()
	for name, c := range map[string]struct{ target, bend, knee, ankle mgl32.Vec3 }{
		"crouch":       {mgl32.Vec3{0, 1, 2}, mgl32.Vec3{1, 0, 0}, mgl32.Vec3{4, 1, 5}, mgl32.Vec3{0, 1, 2}},
		"knee outward": {mgl32.Vec3{0, 1, 2}, mgl32.Vec3{0, 1, 0}, mgl32.Vec3{0, 5, 5}, mgl32.Vec3{0, 1, 2}},
		"out of reach": {mgl32.Vec3{30, 1, 8}, mgl32.Vec3{0, 0, 1}, mgl32.Vec3{5, 1, 8}, mgl32.Vec3{10, 1, 8}},
	} {
		p := l.Rest()
		p.Turn(l.root, 0, 0, 90)
		p.Move(l.root, 1, 1, 0) // which puts the hip back where it was
		p.Reach(l.foot, c.target, c.bend)
		wantNear(t, name+": knee", p.Where(l.thigh, l.knee), c.knee)
		wantNear(t, name+": ankle", p.Where(l.foot, l.ankle), c.ankle)
	}
}

func TestAim(t *testing.T) {
	l := newLeg()
	p := l.Rest()
	p.Turn(l.thigh, 20, 30, 40)
	knee := p.Where(l.shin, l.knee)
	p.Aim(l.shin, l.ankle, knee.Add(mgl32.Vec3{0, 50, 0}))
	wantNear(t, "ankle", p.Where(l.foot, l.ankle), knee.Add(mgl32.Vec3{0, 5, 0}))
}

func TestVertexFramesMatchTheSkeletonAsTheGamePosesIt(t *testing.T) {
	l := newLeg()
	still := Clip{Name: "stand", Frames: 1, Rate: 10, Pose: func(*Pose, float32) {}}
	kick := Clip{Name: "kick", Frames: 4, Rate: 10, Pose: func(p *Pose, phase float32) {
		p.Move(l.root, 4*phase, 0, 0)
		p.Turn(l.thigh, 10, -90*phase, 0)
	}}
	boned, err := l.Skeletal(64, still, kick)
	if err != nil {
		t.Fatal(err)
	}
	framed, err := l.VertexAnimated(64, still, kick)
	if err != nil {
		t.Fatal(err)
	}
	frame := boned.Model.Clips[1].First + 2
	if name := framed.Model.Frames[frame].Name; name != "kick03" || framed.Model.Skeletal() {
		t.Errorf("frame %d is %q, skeletal %v", frame, name, framed.Model.Skeletal())
	}
	matrices := new(skeleton.Poser).Pose(boned.Model, []skeleton.Sample{{From: frame, Weight: 1}}, nil)
	shared := 0
	for vertex, influence := range boned.Model.Influences {
		var want mgl32.Vec3
		for k, weight := range influence.Weights {
			moved := mgl32.TransformCoordinate(boned.Model.Frames[0].Positions[vertex], matrices[influence.Joints[k]])
			want = want.Add(moved.Mul(float32(weight) / 255))
		}
		wantNear(t, "vertex", framed.Model.Frames[frame].Positions[vertex], want)
		if min(influence.Weights[0], influence.Weights[1]) > 0 {
			shared++
		}
	}
	if shared == 0 {
		t.Error("no vertex of the hose follows two joints")
	}
}

func TestCurveEasesBetweenKeysAndLoops(t *testing.T) {
	curve := Curve{{Phase: 0.2, Value: 0}, {Phase: 0.4, Value: 8, Ease: Accelerate}, {Phase: 0.8, Value: 4, Ease: Decelerate}}
	for phase, want := range map[float32]float32{0.2: 0, 0.3: 2, 0.4: 8, 0.6: 5, 0.9: 3.375, 0: 2, 1.3: 2, -0.6: 8} {
		if got := curve.At(phase); mgl32.Abs(got-want) > 1e-4 {
			t.Errorf("At(%v) = %v, want %v", phase, got, want)
		}
	}
	if got := (Curve{{Phase: 0.5, Value: 3}}).At(0.1); got != 3 {
		t.Errorf("a curve of one key gives %v, want 3", got)
	}
}

func TestTrackStandsStillOutsideItsKeys(t *testing.T) {
	track := Track{{Phase: 0.2, Value: 4}, {Phase: 0.6, Value: 8, Ease: Accelerate}, {Phase: 1, Value: 2}}
	for phase, want := range map[float32]float32{0: 4, 0.2: 4, 0.4: 5, 0.8: 5, 1: 2, 3: 2} {
		if got := track.At(phase); !(mgl32.Abs(got-want) < 1e-4) {
			t.Errorf("at %v: got %v, want %v", phase, got, want)
		}
	}
}

func TestOnlyAClipThatPlaysOnceReachesPhase1(t *testing.T) {
	for once, want := range map[bool]float32{false: 0.75, true: 1} {
		var got float32
		new(Rig).poseAt(Clip{Frames: 4, Once: once, Pose: func(_ *Pose, phase float32) { got = phase }}, 3)
		if got != want {
			t.Errorf("once %v: the last frame is at %v, want %v", once, got, want)
		}
	}
}
