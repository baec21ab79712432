package mapc_test

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
	"glint/sharedgame/skeleton"
)

// md2File is a model of some boxes with whole corners within 128 units. Each frame is 50 units above the last.
func md2File(boxes []shape, frames int) string {
	var points []byte
	var triangles []uint16
	for _, s := range boxes {
		for _, face := range s.faces {
			first := uint16(len(points) / 4)
			triangles = append(triangles, first, first+2, first+1, 0, 0, 0, first, first+3, first+2, 0, 0, 0)
			for _, p := range face {
				points = append(points, byte(p[0]+128), byte(p[1]+128), byte(p[2]+128), 0)
			}
		}
	}
	const texels, firstTriangle = 68, 72
	frameSize, firstFrame := int32(40+len(points)), int32(firstTriangle+2*len(triangles))
	end := firstFrame + int32(frames)*frameSize
	data, _ := binary.Append([]byte("IDP2"), binary.LittleEndian, []int32{
		8, 8, 8, frameSize, 0, int32(len(points) / 4), 1, int32(len(triangles) / 6), 0, int32(frames), texels, texels, firstTriangle, firstFrame, end, end, 0,
	})
	data, _ = binary.Append(data, binary.LittleEndian, triangles)
	for i := range frames {
		data, _ = binary.Append(data, binary.LittleEndian, [10]float32{1, 1, 1, -128, -128, float32(50*i - 128)})
		data = append(data, points...)
	}
	return string(data)
}

// bench is a seat on two legs, with its origin at one end.
func bench() []shape {
	return []shape{box(0, -16, 40, 96, 16, 48), box(0, -16, 0, 8, 16, 40), box(88, -16, 0, 96, 16, 40)}
}

func TestSolidPropsFollowTheirModel(t *testing.T) {
	content := files{"bench.md2": md2File(bench(), 2)}
	degrees := mgl64.DegToRad
	for _, c := range []struct {
		keys []string
		turn mgl64.Quat
		lift float64
	}{
		{nil, mgl64.QuatIdent(), 0},
		{[]string{"angle", "90"}, mgl64.QuatRotate(degrees(90), up), 0},
		{[]string{"angles", "20 130 40"}, mgl64.Mat4ToQuat(widenMatrix(sharedgame.Rotation(mgl32.Vec3{20, 130, 40}))), 0},
		{[]string{"frame", "1"}, mgl64.QuatIdent(), 50},
	} {
		keys := append([]string{"model", "Bench.md2", "origin", "10 20 100", "solid", "1"}, c.keys...)
		m := compileCleanly(t, inHall()+entity("misc_model", nil, keys...), content)
		if len(m.Faces) != 6 || m.Visibility.Clusters != 1 || len(m.Brushes) > 6+5 {
			t.Errorf("%q: %d faces, %d clusters and %d brushes", c.keys, len(m.Faces), m.Visibility.Clusters, len(m.Brushes))
		}
		world, origin := collide.New(m), vec{10, 20, 100 + c.lift}
		at := func(p vec) mgl32.Vec3 { return narrow(c.turn.Rotate(p).Add(origin)) }
		for _, part := range bench() {
			for _, face := range part.faces {
				inside := centreOf(face).Sub(normalOf(face).Mul(0.1))
				if hit := world.Trace(at(inside.Add(normalOf(face).Mul(20))), at(inside), sharedgame.Box{}, sharedgame.MaskSolid); hit.Fraction == 1 {
					t.Errorf("%q: a shot reaches %v inside the bench", c.keys, inside)
				}
			}
		}
		for _, free := range []vec{{48, 0, 15}, {48, 0, 50}, {-2, 0, 20}, {48, 18, 44}} {
			if world.Contents(at(free)) != 0 {
				t.Errorf("%q: %v beside the bench is solid", c.keys, free)
			}
		}
		if leaf := world.Leaf(at(vec{48, 0, 44})); leaf.Contents != solidDetail || leaf.Cluster == bsp.None {
			t.Errorf("%q: the seat's leaf is %+v, want solid detail in a cluster", c.keys, leaf)
		}
	}
}

func widenMatrix(m mgl32.Mat3) mgl64.Mat4 {
	return mgl64.Mat3FromCols(widen(m.Col(0)), widen(m.Col(1)), widen(m.Col(2))).Mat4()
}

func TestASkeletalPropIsSolidInItsPose(t *testing.T) {
	const name, frame = "models/batcat.iqm", 20
	content := openFolder(t, assettest.Corpus(t, "crogine"))
	figure, err := assets.ReadModel(content, name)
	if err != nil {
		t.Fatal(err)
	}
	source := entity("worldspawn", room(-4096, -4096, -4096, 4096, 4096, 4096)) +
		entity("misc_model", nil, "model", name, "origin", "0 0 0", "solid", "1", "frame", strconv.Itoa(frame))
	world := collide.New(compileCleanly(t, source, content))
	skin := new(skeleton.Poser).Pose(figure, []skeleton.Sample{{From: frame, To: frame, Weight: 1}}, nil)
	solidAt := func(p mgl32.Vec3) bool {
		return world.Trace(p, p, sharedgame.Box{Mins: mgl32.Vec3{-0.1, -0.1, -0.1}, Maxs: mgl32.Vec3{0.1, 0.1, 0.1}}, bsp.ContentsSolid).StartSolid
	}
	left := 0
	for i, rest := range figure.Frames[0].Positions {
		var posed mgl32.Vec3
		for j, joint := range figure.Influences[i].Joints {
			posed = posed.Add(mgl32.TransformCoordinate(rest, skin[joint]).Mul(float32(figure.Influences[i].Weights[j]) / 255))
		}
		if !solidAt(posed) {
			t.Fatalf("vertex %d, at %v, is outside the collision", i, posed)
		}
		if !solidAt(rest) {
			left++
		}
	}
	if left == 0 {
		t.Error("the collision also holds the whole bind pose")
	}
}

func TestPropsThatGetNoCollision(t *testing.T) {
	content := files{"bench.md2": md2File(bench(), 1), "broken.md2": "IDP2"}
	for warning, keys := range map[string][]string{
		"":                    {"model", "bench.md2"},
		"absent.md2":          {"model", "absent.md2", "solid", "1"},
		"broken.md2":          {"model", "broken.md2", "solid", "1"},
		"has no model":        {"solid", "1"},
		"walks":               {"model", "bench.md2", "solid", "1", "target", "corner"},
		`"yes" is not a numb`: {"model", "bench.md2", "solid", "yes"},
	} {
		m, result := compile(t, inHall()+entity("misc_model", nil, slices.Concat(keys, []string{"origin", "0 0 0"})...), content)
		if got := strings.Join(result.Warnings, "\n"); len(m.Brushes) != 6 || !strings.Contains(got, warning) || (got == "") != (warning == "") {
			t.Errorf("%q: %d brushes and the warnings %q, want 6 and %q", keys, len(m.Brushes), got, warning)
		}
	}
}
