package cgame

import (
	"bytes"
	"image"
	"image/png"
	"runtime"
	"slices"
	"testing"

	"glint/assets/assettest"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
	"glint/sharedgame/weapon"
)

func TestWhatAFightShowsIsInTheRepertoire(t *testing.T) {
	const monster = "models/monsters/m/tris.md2"
	md2, texel := assettest.ReadCorpus(t, "assimp/models/faerie/faerie.md2"), []byte{2: 2, 12: 1, 14: 1, 16: 24, 20: 0}
	rocket, gib := weapon.MissileOf(sharedgame.MissileRocket).Model.Classic, sharedgame.Gibs(false)[0].Classic
	th := newTheatre(t, assettest.Files{
		monster: md2, "models/monsters/m/skin.tga": texel, rocket: md2, gib: md2, "sprites/fx_smoke1.tga": texel,
	}, monster)
	th.stream.Gamestate.Configstrings.Set(protocol.ConfigModel(3), rocket)
	th.stream.Gamestate.Configstrings.Set(protocol.ConfigModel(4), gib)
	th.entities = []state{slab, {Number: 3, Model: 2}, {Number: 4, Model: 3}, {Number: 5, Model: 4}}
	th.step(everyEffect()...)
	frame := th.run(100 * ms)

	repertoire := frame.World.Repertoire
	for i, instance := range frame.Instances {
		if !slices.Contains(repertoire.Models, instance.Model) {
			t.Errorf("the model of instance %d is not in the repertoire", i)
		}
	}
	if !frame.World.HasLiquids {
		t.Error("the renderer is not told of the pool")
	}
	textured := 0
	for _, sprite := range frame.Sprites {
		if sprite.Texture != nil {
			if textured++; !slices.Contains(repertoire.Textures, sprite.Texture) {
				t.Fatal("a sprite's texture is not in the repertoire")
			}
		}
	}
	if len(frame.Instances) != len(th.entities) || textured == 0 {
		t.Errorf("the frame has %d instances and %d sprites with a texture", len(frame.Instances), textured)
	}
}

func TestAModelThatIsNamedLateIsDecodedBeforeItsFirstFrame(t *testing.T) {
	const name, side = "late/tris.md2", 512
	var skin bytes.Buffer
	if err := png.Encode(&skin, image.NewNRGBA(image.Rect(0, 0, side, side))); err != nil {
		t.Fatal(err)
	}
	th := newTheatre(t, assettest.Files{name: assettest.ReadCorpus(t, "assimp/models/faerie/faerie.md2"), "late/skin.png": skin.Bytes()})
	th.run(50 * ms)
	th.stream.Gamestate.Configstrings.Set(protocol.ConfigModel(2), name)
	th.Take(protocol.Update{Kind: protocol.UpdateConfigstring, Index: protocol.ConfigModel(2)})
	for range maxPrefetches { // which waits for the one that runs
		th.prefetcher.running <- struct{}{}
	}
	th.entities = []state{{Number: 3, Model: 2}}
	th.step()

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	frame := th.look(0)
	runtime.ReadMemStats(&after)
	if took := after.TotalAlloc - before.TotalAlloc; frame.Instances[0].Model.Materials[0].Color.Bounds().Dx() != side || took > side*side {
		t.Errorf("the first frame allocates %d bytes, and the skin has %d", took, 4*side*side)
	}
}
