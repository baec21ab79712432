package renderer

import (
	"image"
	"image/color"
	"runtime"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/texels"
	"glint/renderer/internal/vk"
	"glint/renderer/scene"
)

func TestTheRepertoireIsStoredBeforeItsFirstSight(t *testing.T) {
	r := onOneAPI(t)
	halves := &texels.Indexed{Size: image.Pt(8, 1), Indices: []uint8{0, 0, 0, 0, 1, 1, 1, 1}, Palette: [256]color.NRGBA{{255, 0, 0, 255}, {0, 0, 255, 255}}}
	poster, spark := instanceOf(screen(50, showing(halves))), quarters(4)
	frame := ahead(worldOf(screen(100, black)))
	frame.World.Repertoire = scene.Repertoire{Models: []*scene.Model{poster.Model}, Textures: []scene.Texture{spark}}
	frame.World.HasLiquids = true
	stored := func() [3]int {
		if err := r.Finish(); err != nil {
			t.Fatal(err)
		}
		return [...]int{r.textures.Tiles.Len(), r.level.geometry.triangles.Len(), r.Memory()}
	}
	frame.Unseen = true
	r.draw(frame, 1)
	unseen := stored()
	if _, err := r.Radiance(); err == nil {
		t.Error("an unseen frame is traced")
	}
	if r.programs.named[hazeSource].pipeline == (vk.Pipeline{}) {
		t.Error("the pipeline of fog is left for the first dive")
	}
	frame.Unseen = false
	r.draw(frame, 2)
	before := stored()
	if before[0] != unseen[0] || before[1] != unseen[1] {
		t.Errorf("an unseen frame stores %v tiles and triangles of %v", unseen[:2], before[:2])
	}

	frame.Instances = []scene.Instance{poster}
	frame.Sprites = []scene.Sprite{{Paint: scene.Paint{Texture: spark, Glow: green}, Centre: vec{20, 0, 0}, Size: mgl32.Vec2{1, 1}}}
	picture := r.realTime(frame, 2)
	r.expectPixel("the left of a paletted picture", picture, 8, 8, red)
	r.expectPixel("its right", picture, 24, 8, blue)
	if after := stored(); after != before {
		t.Errorf("the tiles, triangles and bytes went from %v to %v", before, after)
	}
}

func TestAnImpatientRendererShowsTheOldSkyWhileItConvertsTheNew(t *testing.T) {
	r := onOneAPI(t)
	panorama := func(light vec) *scene.Sky {
		return &scene.Sky{Radiance: 1, Panorama: &scene.Panorama{Size: image.Pt(1, 1), Pixels: []vec{light}}}
	}
	frame := ahead(worldOf())
	frame.Sky = panorama(red)
	r.draw(frame, 1)
	r.Impatient = true
	defer func() { r.Impatient = false }()

	frame.Sky = panorama(blue)
	r.expectPixel("while it converts", r.radiance(frame, 1), 16, 16, red)
	for len(r.sky.coming) == 0 {
		runtime.Gosched()
	}
	r.expectPixel("after that", r.radiance(frame, 3), 16, 16, blue)

	frame.World, frame.Sky = worldOf(), panorama(green)
	r.expectPixel("in a new level", r.radiance(frame, 1), 16, 16, green)
}
