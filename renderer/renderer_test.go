package renderer

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/assettest"
	"glint/renderer/scene"
)

func TestQuadsAreDrawnInOrder(t *testing.T) {
	r := onOneAPI(t)
	halves := pattern(2, func(x, _ int) color.NRGBA { return color.NRGBA{0, uint8(255 * x), 0, 255} })
	picture := r.picture(&scene.Frame{Size: image.Pt(side, side), Quads: []scene.Quad{
		{Area: image.Rect(2, 2, 10, 6), Color: mgl32.Vec4{1, 0, 0, 1}},
		{Area: image.Rect(8, 2, 12, 6), Color: mgl32.Vec4{0, 0, 1, greyAlbedo}},
		{Area: image.Rect(20, 20, 21, 22), Color: mgl32.Vec4{1, 1, 1, 1}, Texture: halves, Source: image.Rect(1, 0, 2, 2)},
	}}, 1)
	for at, want := range map[image.Point]color.NRGBA{
		{1, 2}: {0, 0, 0, 255}, {2, 2}: {255, 0, 0, 255}, {2, 6}: {0, 0, 0, 255},
		{9, 5}: {187, 0, 188, 255}, {20, 21}: {0, 255, 0, 255},
	} {
		got := picture.NRGBAAt(at.X, at.Y)
		if off := (vec{float32(got.R) - float32(want.R), float32(got.G) - float32(want.G), float32(got.B) - float32(want.B)}); off.Len() > 2 || got.A != 255 {
			t.Errorf("pixel %v is %v, want %v", at, got, want)
		}
	}
}

func TestExposureAdaptsButKeepsNightDarker(t *testing.T) {
	r := onOneAPI(t)
	shown := func(radiance float32) float64 {
		return float64(r.picture(ahead(worldOf(screen(100, shining(black, radiance)))), 6).NRGBAAt(16, 16).G) / 255
	}
	dim, bright := shown(0.001), shown(1)
	if dim < 0.25 || bright > 0.75 || bright <= dim {
		t.Errorf("scenes a thousand times apart show as %.2f and %.2f; want both middling, and in order", dim, bright)
	}
}

func TestAnySizeIsDrawn(t *testing.T) {
	r := onOneAPI(t)
	frame := ahead(worldOf(screen(100, shining(black, 1))))
	frame.Camera.FOV = 1
	for _, size := range []image.Point{{1, 1}, {67, 13}, {9, 70}} {
		frame.Size = image.Point{}
		r.draw(frame, 1)
		frame.Size = size
		if picture := r.radiance(frame, 3); picture.Size != size || math.Abs(picture.mean()-1) > 0.01 {
			t.Errorf("at %v the picture is %v with radiance %.3f, want 1", size, picture.Size, picture.mean())
		}
	}
}

func TestSteadyFrameAllocatesNothing(t *testing.T) {
	for _, api := range APIs()[1:] {
		t.Run(api, func(t *testing.T) { checkSteadyFrame(t, api) })
	}
}

func checkSteadyFrame(t *testing.T, api string) {
	r, err := New(Options{API: api})
	if err != nil {
		assettest.Skip(t, err.Error())
	}
	defer r.Close()
	frame := ahead(worldOf(floor(grey), overhead(vec{0, 0, 100}, 10, shining(black, 1))))
	frame.Instances = []scene.Instance{
		{ID: 1, Model: slidingCard(), Axes: mgl32.Ident3()},
		{ID: 2, Model: jointedCard(), Axes: mgl32.Ident3()},
		{ID: 3, Model: modelOf(overhead(vec{}, 5, shining(black, 1))), Axes: mgl32.Ident3()},
	}
	frame.Bones = []mgl32.Mat4{mgl32.Ident4(), mgl32.Ident4()}
	frame.Lights = []scene.Light{{Position: vec{0, 0, 50}, Intensity: vec{1, 1, 1}}}
	frame.Quads = []scene.Quad{{Area: image.Rect(0, 0, 4, 4), Texture: white}}
	steady := rig{r, t}
	steady.draw(frame, 6)
	if allocations := testing.AllocsPerRun(10, func() { steady.draw(frame, 1) }); allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
	if err := r.Finish(); err != nil {
		t.Fatal(err)
	}
	if times := r.TakePassTimes(); times["primary"] <= 0 || times["indirect"] <= 0 {
		t.Errorf("the passes took %v", times)
	}
}

func TestTexturesLastUntilALevelHasLittleUseForThem(t *testing.T) {
	r := openRig(t, Options{})
	for i, c := range []struct {
		world *scene.World
		tiles int // each texture here has one
	}{
		{worldOf(floor(grey), screen(10, black)), 2}, {nil, 2}, {worldOf(floor(grey)), 2}, {worldOf(floor(scene.Material{Color: white})), 1},
	} {
		if r.draw(ahead(c.world), 1); r.textures.Tiles.Len() != c.tiles {
			t.Errorf("after frame %d there are %d tiles, want %d", i, r.textures.Tiles.Len(), c.tiles)
		}
	}
}

func TestTooLargeAPictureIsAnError(t *testing.T) {
	if err := openRig(t, Options{}).Draw(&scene.Frame{Size: image.Pt(1<<20, 1)}); err == nil {
		t.Error("a picture a million pixels wide is drawn")
	}
}
