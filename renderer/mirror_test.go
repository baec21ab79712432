package renderer

import (
	"fmt"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
)

// facingBackdrop looks closely along +X at a blue wall 200 units away, with a small mirror behind the eye.
func facingBackdrop() *scene.Frame { return facing(screen(200, colored(blue))) }

func facing(panels ...panel) *scene.Frame {
	return peering(worldOf(append(panels, upright(vec{-10, 0, 0}, 2, mirror).reversed())...), vec{}, vec{1, 0, 0})
}

// turnedToMirror is a frame of facing with the eye turned round.
func turnedToMirror(frame *scene.Frame) *scene.Frame {
	turned := *frame
	turned.Camera.Axes = mgl32.Rotate3DZ(math.Pi)
	return &turned
}

func (r rig) expectViews(what string, frame *scene.Frame, direct, mirrored vec) {
	r.t.Helper()
	const samples = 2 // little is left to chance
	for _, s := range r.shoot(what, frame, samples) {
		s.expect(s.bounds(), direct)
	}
	for _, s := range r.shoot(what+" in a mirror", turnedToMirror(frame), samples) {
		s.expect(s.bounds(), mirrored)
	}
}

func TestMirrorsReflectSeveralDeep(t *testing.T) {
	r := onOneAPI(t)
	tinted := scene.Material{Kind: scene.Mirror, Color: flat(color.NRGBA{255, 188, 255, 255})}
	// Each pair takes the ray a step to the left, and on toward a wall with an irradiance of π.
	var panels []panel
	for pairs := 1; pairs <= 3; pairs++ {
		x := 50 * float32(pairs)
		second := panel{vec{x, x, 0}, vec{3, 3, 0}, vec{0, 0, 3}, tinted}
		first := second.reversed()
		first.centre[1] -= 50
		panels = append(panels, first, second)
		world := worldOf(append(panels, upright(vec{x + 100, x, 0}, 10, grey))...)
		world.Lights = []scene.Light{{Position: vec{x + 50, x, 0}, Intensity: even(2500 * math.Pi)}}
		want := vec{1, float32(math.Pow(greyAlbedo, float64(2*pairs))), 1}.Mul(greyAlbedo)
		r.expectColor(fmt.Sprint("after ", 2*pairs, " mirrors"), peering(world, vec{}, vec{1, 0, 0}), want)
	}
}

func TestMonitorShowsItsCamera(t *testing.T) {
	r := onOneAPI(t)
	monitor := scene.Material{Kind: scene.Monitor, Color: black.Color, Camera: &scene.Camera{Eye: vec{0, 0, 1000}, Axes: mgl32.Ident3(), FOV: 90}}
	frame := ahead(worldOf(screen(100, monitor), upright(vec{100, 0, 1000}, 100, showing(quarters(64)))))
	const throughItsGlass = 0.96
	for _, s := range r.shoot("a monitor", frame, 32) {
		s.tolerance = realTimeTolerance // four pixels have few paths
		s.expect(around(12, 12), vec{})
		s.expect(around(20, 12), red.Mul(throughItsGlass))
		s.expect(around(12, 20), green.Mul(throughItsGlass))
	}
}
