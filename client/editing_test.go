package client

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"glint/assets/assettest"
)

// eventually calls step until done holds. The deadline only keeps a failure from hanging.
func eventually(t testing.TB, what string, done func() bool, step func()) {
	t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%s did not happen", what)
		}
		step()
	}
}

func (p *player) save(file string, data []byte, logged string) {
	p.t.Helper()
	before := strings.Count(p.log.String(), logged)
	assettest.Files{file: data}.Write(p.t, p.folder)
	eventually(p.t, logged, func() bool { return strings.Count(p.log.String(), logged) > before }, func() { p.frames(1) })
}

func TestSavedFilesReloadAroundThePlayer(t *testing.T) {
	p := start(t)
	assettest.Files{"textures/old.png": nil}.Write(t, p.folder)
	for name, target := range map[string]string{"linked": t.TempDir(), "loop": "."} {
		if err := os.Symlink(target, filepath.Join(p.folder, "textures", name)); err != nil {
			t.Fatal(err)
		}
	}
	before := p.do("dev_watch 1; map yard; setpos -700 40 25 10 70; wait 20")

	p.save("maps/yard.bsp", yard(t, assettest.Entity("misc_model", "model", "new.md2")), "reloaded the map")
	after := p.do("wait 10")
	if after.Player.Origin != before.Player.Origin || after.Player.Angles != before.Player.Angles || len(after.Snapshot.Entities) != len(before.Snapshot.Entities)+1 {
		t.Errorf("from %+v to %+v, seeing %v", before.Player, after.Player, after.Snapshot.Entities)
	}

	p.save("textures/new/folder/a.png", nil, "reloaded the textures")
	p.save("textures/linked/a.png", nil, "reloaded the textures")
	p.save("sprites/torch.spj", nil, "reloaded the textures")
	p.save("maps/yard.bsp", []byte("half a file"), "the old map goes on")
	if last := p.do("+forward; wait 10"); last.Map != "yard" || last.Tick <= after.Tick || last.Player.Origin == after.Player.Origin || last.Prediction.Misses > 0 {
		t.Errorf("after a failed reload: %+v", last)
	}
}

func TestASavedScriptReloadsAlone(t *testing.T) {
	p := start(t)
	assettest.Files{"maps/scripts/yard.lua": []byte(`print(require("word"))`), "maps/scripts/word.lua": []byte(`return "first"`)}.Write(t, p.folder)
	before := p.do("dev_watch 1; map yard; wait 20")
	p.save("maps/scripts/word.lua", []byte(`return "second"`), "second")
	if after := p.do("wait 2"); after.Tick <= before.Tick || strings.Count(p.log.String(), "reloaded") != 1 {
		t.Errorf("from tick %d to %d:\n%s", before.Tick, after.Tick, &p.log)
	}
}

func filledPNG(t *testing.T, c color.Color) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewPaletted(image.Rect(0, 0, 4, 4), color.Palette{c})); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestASavedTextureShowsInThePicture(t *testing.T) {
	needVulkan(t)
	p := start(t)
	floorIsRed := func() bool {
		p.do("wait 1; screenshot s.png")
		data, _ := os.ReadFile(filepath.Join(p.folder, "s.png"))
		shown, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		red, green, _, _ := shown.At(32, 33).RGBA()
		return red > 2*green
	}
	assettest.Files{"textures/test.png": filledPNG(t, color.White), "red.png": filledPNG(t, color.RGBA{R: 255, A: 255})}.Write(t, p.folder)
	p.do("dev_watch 1; r_norefresh 0; map yard")
	for i, edit := range []struct {
		file string
		data []byte
	}{
		{"textures/test.png", filledPNG(t, color.RGBA{R: 255, A: 255})},
		{"textures/test.png", filledPNG(t, color.White)},
		{"materials/a.mat", []byte("textures/test:\ntexture_base red.png")},
	} {
		if p.save(edit.file, edit.data, "reloaded the textures"); floorIsRed() != (i != 1) {
			t.Errorf("after edit %d, of %s, the floor has the wrong colour", i, edit.file)
		}
	}
}
