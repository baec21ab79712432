package renderer

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

// poison puts a value that is not finite, or a shape that is none, into a frame of the hall.
type poison struct {
	what   string
	traced bool // it reaches the structures, so the way of tracing matters
	add    func(frame *scene.Frame, bad float32)
}

func poisons() []poison {
	withModel := func(spoil func(*scene.Instance, float32)) func(*scene.Frame, float32) {
		return func(frame *scene.Frame, bad float32) {
			bumpy := shining(glossy(grey.Color, 0.4), 1)
			bumpy.Normals, bumpy.Bump = grey.Color, 1
			frame.Instances = []scene.Instance{instanceOf(upright(vec{40, 0, -20}, 20, bumpy))}
			spoil(&frame.Instances[0], bad)
		}
	}
	return []poison{
		{"a light's intensity", false, func(f *scene.Frame, bad float32) { f.Lights = []scene.Light{{Intensity: even(bad)}} }},
		{"a light's place", false, func(f *scene.Frame, bad float32) { f.Lights = []scene.Light{{Position: even(bad), Intensity: even(1)}} }},
		{"the sun", false, func(f *scene.Frame, bad float32) { f.Sun = scene.Sun{Direction: even(bad), Irradiance: even(bad)} }},
		{"a sprite's glow", false, func(f *scene.Frame, bad float32) {
			f.Sprites = spriteAt(vec{}, scene.Paint{Glow: even(bad), Opacity: bad})
		}},
		{"a sprite's place", true, func(f *scene.Frame, bad float32) { f.Sprites = spriteAt(vec{bad, 0, 0}, redGlow) }},
		{"a model's glow", false, withModel(func(i *scene.Instance, bad float32) { i.Model.Materials[0].Emission = even(bad) })},
		{"texture coordinates", false, withModel(func(i *scene.Instance, bad float32) { i.Model.Geometry.UVs[0] = mgl32.Vec2{bad, bad} })},
		{"an instance's place", true, withModel(func(i *scene.Instance, bad float32) { i.Origin[1] = bad })},
		{"a vertex", true, withModel(func(i *scene.Instance, bad float32) { i.Model.Geometry.Frames[0].Positions[0][1] = bad })},
		{"degenerate triangles and normals", true, withModel(func(i *scene.Instance, bad float32) {
			pose := &i.Model.Geometry.Frames[0]
			pose.Positions[1], pose.Normals = pose.Positions[0], slices.Repeat([]vec{even(1 / bad)}, 4)
		})},
	}
}

func TestWhatHasNoPlaceIsLeftOut(t *testing.T) {
	r, nan := onOneAPI(t), float32(math.NaN())
	frame := hall()
	r.draw(frame, 1)
	want := len(r.level.records)
	lost, flattened := instanceOf(floor(grey)), instanceOf(floor(grey))
	lost.Origin[0], flattened.Axes[4] = nan, 0
	frame.Instances, frame.Sprites = append(frame.Instances, lost, flattened), spriteAt(vec{nan, 0, 0}, redGlow)
	if r.draw(frame, 1); len(r.level.records) != want {
		t.Errorf("%d instances reach the device, want %d", len(r.level.records), want)
	}
}

func TestBadNumbersLeaveNothingBehind(t *testing.T) {
	const before, during, after = 4, 2, 6
	onEveryAPI(t, func(r rig) {
		clean := hall()
		want := r.realTime(clean, before+during+after)
		shown := r.picture(clean, 0).NRGBAAt(16, 8).G
		for _, p := range poisons() {
			if !p.traced && r.API() != usualAPI() {
				continue
			}
			for name, bad := range map[string]float32{"NaN": float32(math.NaN()), "infinity": float32(math.Inf(1))} {
				r.realTime(clean, before)
				spoilt := *clean
				p.add(&spoilt, bad)
				r.draw(&spoilt, during)
				what := "after " + name + " in " + p.what
				r.expectAlike(what, r.radiance(clean, after), want, 0.1, 0.2)
				if got := r.picture(clean, 0).NRGBAAt(16, 8).G; !near(float64(got), float64(shown), 30) {
					r.t.Errorf("%s: the wall is shown as %d, want %d", what, got, shown)
				}
			}
		}
	})
}
