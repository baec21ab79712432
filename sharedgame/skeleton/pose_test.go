package skeleton_test

import (
	"encoding/binary"
	"math"
	"path/filepath"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/model"
	"glint/assets/vfs"
	"glint/sharedgame/skeleton"
)

// arm has a shoulder at the origin and an elbow 2 along X. The tests follow its hand, at 3 along X.
func arm() *model.Model {
	joint := func(x, degrees, scale float32) model.Transform {
		return model.Transform{
			Translation: mgl32.Vec3{x, 0, 0},
			Rotation:    mgl32.QuatRotate(mgl32.DegToRad(degrees), mgl32.Vec3{0, 0, 1}),
			Scale:       mgl32.Vec3{scale, 1, 1},
		}
	}
	shoulder, elbow := joint(0, 0, 1), joint(2, 0, 1)
	return &model.Model{
		Joints: []model.Joint{
			{Parent: -1, Bind: shoulder, InverseBind: mgl32.Ident4()},
			{Parent: 0, Bind: elbow, InverseBind: mgl32.Translate3D(-2, 0, 0)},
		},
		Poses: [][]model.Transform{
			{joint(10, 0, 1), elbow},
			{joint(0, 120, 1), elbow},
			{joint(0, 240, 1), elbow},
			{joint(0, 0, 1), elbow},
			{joint(0, 90, 1), joint(4, 90, 3)},
		},
	}
}

func TestPose(t *testing.T) {
	hand := mgl32.Vec3{3, 0, 0}
	turned := func(degrees float64) mgl32.Vec3 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		return mgl32.Vec3{3 * float32(cos), 3 * float32(sin), 0}
	}
	var poser skeleton.Poser
	for name, c := range map[string]struct {
		samples []skeleton.Sample
		want    mgl32.Vec3
	}{
		"bind pose":              {nil, hand},
		"scale, then rotate":     {[]skeleton.Sample{{From: 4, Weight: 1}}, mgl32.Vec3{-3, 4, 0}},
		"constant angular speed": {[]skeleton.Sample{{From: 3, To: 1, Blend: 0.25, Weight: 1}}, turned(30)},
		"shortest arc":           {[]skeleton.Sample{{From: 3, To: 2, Blend: 0.5, Weight: 1}}, turned(-60)},
		// The upper arm is 3 long at 45 degrees, and the forearm 2 long at 90.
		"relative to the parent": {[]skeleton.Sample{{From: 3, To: 4, Blend: 0.5, Weight: 1}}, turned(45).Add(mgl32.Vec3{0, 2, 0})},
		"over the bind pose":     {[]skeleton.Sample{{From: 0, Weight: 0.2}}, mgl32.Vec3{5, 0, 0}},
		"over an earlier sample": {[]skeleton.Sample{{From: 1, Weight: 1}, {From: 2, Weight: 0.25}}, turned(150)},
		"no weight":              {[]skeleton.Sample{{From: 1, Weight: 1}, {From: 2}}, turned(120)},
		"before the first frame": {[]skeleton.Sample{{From: -7, Weight: 1}}, mgl32.Vec3{13, 0, 0}},
		"after the last frame":   {[]skeleton.Sample{{To: 99, Blend: 5, Weight: 1}}, mgl32.Vec3{-3, 4, 0}},
		"not a number":           {[]skeleton.Sample{{From: 1, Blend: float32(math.NaN()), Weight: 1}}, turned(120)},
	} {
		// The matrices go behind those of another model.
		skin := poser.Pose(arm(), c.samples, make([]mgl32.Mat4, 1))
		if got := mgl32.TransformCoordinate(hand, skin[2]); len(skin) != 3 || !(got.Sub(c.want).Len() < 1e-4) {
			t.Errorf("%s: got the hand at %v and %d matrices, want %v and 3", name, got, len(skin), c.want)
		}
	}
	still := arm()
	still.Poses = nil
	if got := poser.Pose(still, []skeleton.Sample{{From: 1, Weight: 1}}, nil); got[1] != mgl32.Ident4() {
		t.Errorf("a model without poses moved: %v", got[1])
	}
}

func TestPoseDoesNotAllocate(t *testing.T) {
	var poser skeleton.Poser
	var skin []mgl32.Mat4
	m, samples := arm(), []skeleton.Sample{{From: 1, To: 4, Blend: 0.5, Weight: 0.5}}
	if allocations := testing.AllocsPerRun(10, func() { skin = poser.Pose(m, samples, skin[:0]) }); allocations > 0 {
		t.Errorf("got %v allocations a pose", allocations)
	}
}

func skinnedBounds(m *model.Model, skin []mgl32.Mat4) (mins, maxs mgl32.Vec3) {
	for vertex, influence := range m.Influences {
		var p mgl32.Vec3
		for i, joint := range influence.Joints {
			moved := mgl32.TransformCoordinate(m.Frames[0].Positions[vertex], skin[joint])
			p = p.Add(moved.Mul(float32(influence.Weights[i]) / 255))
		}
		if vertex == 0 {
			mins, maxs = p, p
		}
		for axis, v := range p {
			mins[axis], maxs[axis] = min(mins[axis], v), max(maxs[axis], v)
		}
	}
	return mins, maxs
}

func TestPosesFillTheBoundsThatExportersMeasured(t *testing.T) {
	for _, name := range []string{
		"iqm/models/mrfixit/mrfixit.iqm", "raylib/models/guy/guy.iqm", "crogine/models/batcat.iqm", "exengine/models/dude.iqm",
	} {
		m := loadReal(t, name)
		const boundsOffsetAt = 104
		data := assettest.ReadCorpus(t, name)
		exported := make([]struct {
			Mins, Maxs mgl32.Vec3
			_          [2]float32
		}, len(m.Poses))
		if _, err := binary.Decode(data[binary.LittleEndian.Uint32(data[boundsOffsetAt:]):], binary.LittleEndian, exported); err != nil {
			t.Fatal(err)
		}
		var poser skeleton.Poser
		margin := m.Maxs.Sub(m.Mins).Len() / 1000
		for frame, want := range exported {
			mins, maxs := skinnedBounds(m, poser.Pose(m, []skeleton.Sample{{From: frame, Weight: 1}}, nil))
			if mins.Sub(want.Mins).Len() > margin || maxs.Sub(want.Maxs).Len() > margin {
				t.Fatalf("%s, frame %d: got %v to %v, want %v to %v", name, frame, mins, maxs, want.Mins, want.Maxs)
			}
			for axis := range 3 {
				if mins[axis] < m.Mins[axis]-margin || maxs[axis] > m.Maxs[axis]+margin {
					t.Fatalf("%s, frame %d: %v to %v leaves the model's bounds, %v to %v", name, frame, mins, maxs, m.Mins, m.Maxs)
				}
			}
		}
	}
}

func loadReal(t *testing.T, name string) *model.Model {
	t.Helper()
	dir, file := filepath.Split(assettest.Corpus(t, name))
	files, err := vfs.Open(dir) // a folder without packs, which leaves nothing to close
	if err != nil {
		t.Fatal(err)
	}
	m, err := assets.NewLibrary(files).Model(file)
	if err != nil {
		t.Fatal(err)
	}
	if len(m.Poses) == 0 {
		t.Fatalf("%s has no poses", name)
	}
	return m
}
