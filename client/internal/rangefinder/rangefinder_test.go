package rangefinder

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/model"
	"glint/renderer/scene"
)

type vec = mgl32.Vec3

// wall is a square of side 20 that faces -X, with a frame for each x.
func wall(material scene.Material, xs ...float32) *scene.Model {
	geometry := &model.Model{Meshes: []model.Mesh{{Triangles: 2}}, Triangles: [][3]uint32{{0, 1, 2}, {0, 2, 3}}}
	for _, x := range xs {
		geometry.Frames = append(geometry.Frames, model.Frame{Positions: []vec{{x, 10, -10}, {x, -10, -10}, {x, -10, 10}, {x, 10, 10}}})
	}
	return &scene.Model{Geometry: geometry, Materials: []scene.Material{material}, OneSided: true}
}

func TestDepth(t *testing.T) {
	var plain scene.Material
	far, upright, turned := wall(plain, 100), mgl32.Ident3(), mgl32.Rotate3DZ(mgl32.DegToRad(45))
	puppet := wall(plain, 0)
	puppet.Geometry.Joints = make([]model.Joint, 2)
	for range 4 {
		puppet.Geometry.Influences = append(puppet.Geometry.Influences, model.Influence{Joints: [4]uint8{0, 1}, Weights: [4]uint8{204, 51}})
	}
	for name, c := range map[string]struct {
		world    *scene.Model
		instance scene.Instance
		want     float32
	}{
		"the nearer":       {far, scene.Instance{Model: wall(plain, 0), Origin: vec{30, 5, 0}, Axes: upright}, 30},
		"beside it":        {far, scene.Instance{Model: wall(plain, 0), Origin: vec{30, 11, 0}, Axes: upright}, 100},
		"behind the eye":   {far, scene.Instance{Model: wall(plain, -5), Axes: upright}, 100},
		"at a slant":       {far, scene.Instance{Model: wall(plain, 0), Origin: vec{30, 5, 0}, Axes: turned}, 35},
		"from behind":      {far, scene.Instance{Model: wall(plain, 0), Origin: vec{30, 0, 0}, Axes: mgl32.Rotate3DZ(3)}, 100},
		"between frames":   {far, scene.Instance{Model: wall(plain, 20, 60), To: 1, Blend: 0.25, Axes: upright}, 30},
		"skinned":          {far, scene.Instance{Model: puppet, FirstBone: 1, Axes: upright}, 0.8*10 + 0.2*60},
		"through glass":    {far, scene.Instance{Model: wall(scene.Material{Kind: scene.Pane, Transparency: 0.9}, 30), Axes: upright}, 100},
		"past the weapon":  {far, scene.Instance{Model: wall(plain, 9), Role: scene.ViewWeapon, Axes: upright}, 100},
		"the sky hides it": {wall(scene.Material{Kind: scene.Opening}, 50), scene.Instance{Model: far, Axes: upright}, infinity()},
	} {
		got := Depth(&scene.Frame{
			World: &scene.World{Model: c.world}, Camera: scene.Camera{Axes: upright}, Instances: []scene.Instance{c.instance},
			Bones: []mgl32.Mat4{{}, mgl32.Translate3D(10, 0, 0), mgl32.Translate3D(60, 0, 0)},
		})
		if got != c.want && !(mgl32.Abs(got-c.want) < 0.001) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
