package renderer

import (
	"errors"
	"image"
	"testing"

	"glint/assets/assettest"
	"glint/renderer/scene"
)

func TestTexturesLastUntilALevelHasLittleUseForThem(t *testing.T) {
	r := openRig(t, Options{API: usualAPI()})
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

func TestMemoryIsBoundedAndFreed(t *testing.T) {
	r := openValidated(Options{API: usualAPI()}).lend(t)
	defer func() {
		if r.Close(); r.Memory() != 0 {
			t.Errorf("%d bytes outlast Close", r.Memory())
		}
	}()
	var held []int
	for range 20 {
		r.radiance(bustle(), 1)
		held = append(held, r.Memory())
	}
	if held[19] > held[4] {
		t.Errorf("memory grows over changes of level: %v", held)
	}

	r.photo(bustle(), 1)
	r.forget(image.Pt(1920, 1080))
	if err := r.Finish(); err != nil {
		t.Fatal(err)
	}
	if r.Memory() > 1500e6 {
		t.Errorf("at 1920x1080 it holds %d MB, want at most 1500", r.Memory()/1e6)
	}
}

func TestMemoryLimitEndsInAnErrorAndFreesAll(t *testing.T) {
	r := openRig(t, Options{API: usualAPI()})
	r.radiance(bustle(), 1)
	for _, limit := range []int{r.Memory() / 100, r.Memory() / 2, r.Memory() - 100_000} {
		v := openValidated(Options{API: usualAPI(), MemoryLimit: limit})
		if errors.Is(v.err, ErrOutOfMemory) {
			continue
		}
		limited := v.lend(t)
		if err := limited.Draw(bustle()); !errors.Is(err, ErrOutOfMemory) || limited.Memory() > limit {
			t.Errorf("with a limit of %d bytes it takes %d, and the error is %v", limit, limited.Memory(), err)
		}
		if limited.Close(); limited.Memory() != 0 {
			t.Errorf("with a limit of %d bytes, %d outlast Close", limit, limited.Memory())
		}
	}
}

func TestLoadingALevelTakesLittleMoreThanItsTextures(t *testing.T) {
	const count, size = 24, 1024
	const bytes = count * size * size * 4 * 4 / 3 // with their mip levels
	textured := func() *scene.Frame {
		panels := make([]panel, count)
		for i := range panels {
			panels[i] = screen(float32(10+i), scene.Material{Color: image.NewNRGBA(image.Rect(0, 0, size, size))})
		}
		return ahead(worldOf(panels...))
	}
	r := openRig(t, Options{API: usualAPI()})
	r.radiance(bustle(), 1)
	r.gpu.MemoryLimit = r.Memory() + bytes*3/2 // with gaps, and room to grow
	for range 2 {
		r.radiance(textured(), 3)
	}
}

// openUnvalidated is for measuring: the validation layer takes time and allocates.
func openUnvalidated(t testing.TB, api string) rig {
	r, err := New(Options{API: api})
	if err != nil {
		assettest.Skip(t, err.Error())
	}
	t.Cleanup(r.Close)
	return rig{r, t}
}

func TestSteadyFrameAllocatesNothing(t *testing.T) {
	for _, api := range APIs()[1:] {
		t.Run(api, func(t *testing.T) {
			r, frame := openUnvalidated(t, api), bustle()
			step := func() {
				frame.Time += 0.025
				frame.Instances[2].TextureFrame++
				frame.Instances[3].Blend += 0.01
				frame.Lights[0].Position[0]++
				r.draw(frame, 1)
			}
			for range 6 {
				step()
			}
			if allocations := testing.AllocsPerRun(5, step); allocations != 0 {
				t.Errorf("a frame allocates %v times", allocations)
			}
			if err := r.Finish(); err != nil {
				t.Fatal(err)
			}
			if times := r.TakePassTimes(); times["primary"] <= 0 || times["indirect"] <= 0 {
				t.Errorf("the passes took %v", times)
			}
		})
	}
}
