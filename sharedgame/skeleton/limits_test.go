package skeleton

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/assets/skc"
)

func TestClipsThatShareFramesTakeBoundedMemory(t *testing.T) {
	const frames, joints, clips = 8192, 256, 100
	m := &model.Model{Joints: slices.Repeat([]model.Joint{{Name: "root", Parent: -1}}, joints)}
	for frame := range frames {
		m.Poses = append(m.Poses, []model.Transform{{Translation: mgl32.Vec3{float32(frame)}, Rotation: mgl32.QuatIdent()}})
	}
	paced := map[string]skc.Clip{}
	for i := range clips {
		m.Clips = append(m.Clips, model.Clip{Name: fmt.Sprint("clip", i), Count: frames, Rate: 10})
		paced[m.Clips[i].Name] = skc.Clip{Speed: 10}
	}
	for _, setup := range []skc.File{{RootBone: "root"}, {Clips: paced}} {
		f := New(m, setup)
		moving := slices.DeleteFunc(slices.Clone(f.Clips), func(c Clip) bool { return c.Speed == 0 })
		if len(moving) != 2 || len(f.Faults) != clips-2 || !strings.Contains(f.Faults[0].Error(), "stays on the spot") {
			t.Errorf("%d clips move, and the faults are %.200v", len(moving), f.Faults)
		}
	}
}
