package client

import (
	"bytes"
	"image"
	"image/png"
	"reflect"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/renderer/scene"
)

const atWindow, atWall, atDoor, atModel = "camera 0 0 32 0 0; ", "camera 0 0 32 0 180; ", "camera 0 0 32 0 90; ", "camera 0 0 32 0 -90; "

// showroom has something of another material on each side of its middle.
func showroom(t *testing.T) *player {
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 2, 2))); err != nil {
		t.Fatal(err)
	}
	const model = "models/faerie/faerie.md2"
	window := assettest.Brush{Mins: vec{100, -50, 0}, Maxs: vec{104, 50, 99}, Texture: "window", Contents: bsp.ContentsWindow, Surface: bsp.SurfaceTrans33}
	files := assettest.Files{
		"maps/show.bsp": assettest.Encode(t, assettest.BoxMap([]bsp.Entity{
			assettest.Entity("worldspawn"), assettest.Entity("info_player_start", "origin", "0 0 24"),
			assettest.Entity("func_wall", "model", "*1"), assettest.Entity("misc_model", "model", model, "origin", "0 -100 20"),
		}, append(assettest.Room(vec{-256, -256, 0}, vec{256, 256, 128}), window), []assettest.Brush{{Mins: vec{-50, 100, 0}, Maxs: vec{50, 110, 99}, Texture: "door"}})),
		"materials/a.mat": []byte("textures/door:\nbase_factor 2"), model: assettest.ReadCorpus(t, "assimp/"+model),
	}
	for _, name := range []string{"textures/test", "textures/test_n", "textures/window", "textures/door", "models/faerie/skin"} {
		files[name+".png"] = picture.Bytes()
	}
	p := start(t, files.Folder(t))
	p.do("map show")
	return p
}

func (p *player) worldModel() *scene.Model {
	var frame scene.Frame
	p.session.level().game.LoadLooks(true)
	p.drawWorld(&frame)
	return frame.World.Model
}

func TestMatFindsWhatIsUnderTheCrosshair(t *testing.T) {
	p := showroom(t)
	p.do(atWindow + "mat which; " + atDoor + "mat bump_scale 3; mat which; mat print; " + atModel + "mat which")
	for _, want := range []string{
		"textures/window has no entry in a file\n", "textures/door is defined in materials/a.mat, and has been edited\n",
		"textures/door:\n\tbase_factor 2\n\tbump_scale 3\n", "models/faerie/skin has no entry",
	} {
		if !strings.Contains(p.out.String(), want) {
			t.Errorf("it does not print %q:\n%s", want, &p.out)
		}
	}
}

func TestMatEditsLiveAndSaves(t *testing.T) {
	p := showroom(t)
	before := p.worldModel()
	p.do(atWindow + "mat is_light 0; " + atWall + "mat is_light 0")
	if started := p.worldModel(); !reflect.DeepEqual(started.Materials, before.Materials) {
		t.Errorf("new entries change the looks from\n%+v to\n%+v", before.Materials, started.Materials)
	}

	p.do("mat roughness_override 0.4; mat save materials/mine.mat")
	edited := p.worldModel()
	for i, mesh := range edited.Geometry.Meshes {
		if now, was := edited.Materials[i], before.Materials[i]; mesh.Name == "test" && (now.Roughness != 0.4 || was.Roughness != 0 || now.Color != was.Color) {
			t.Errorf("the wall goes from %+v to %+v", was, now)
		}
	}
	p.do("map show; mat which")
	if loaded := p.worldModel(); !reflect.DeepEqual(loaded.Materials, edited.Materials) || !strings.Contains(p.out.String(), "in materials/mine.mat\n") {
		t.Errorf("from the file it is %+v, and was %+v\n%s", loaded.Materials, edited.Materials, &p.out)
	}
}

func TestMatExplainsWhatItRefuses(t *testing.T) {
	p := showroom(t)
	for _, c := range [][2]string{
		{atWall + "mat shine 1", "shine: there is no such key"}, {"mat kind wood", `"wood" is none of`}, {"mat texture_base lost.png", "picture lost.png"},
		{"mat base_factor", "usage: mat print"}, {"mat save a.mat", "no material has been edited"},
		{"camera 900 0 0 0 0; mat print", "nothing is under the crosshair"}, {"disconnect; mat which", "no map is running"},
	} {
		if p.try(c[0]) || !strings.Contains(p.log.String(), c[1]) {
			t.Errorf("%s does not fail with %q:\n%s", c[0], c[1], &p.log)
		}
	}
}
