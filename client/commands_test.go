package client

import (
	"bytes"
	"context"
	"encoding/binary"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"glint/assets/assettest"
)

func TestAFailedMapLeavesWhatWasThere(t *testing.T) {
	p := start(t)
	assettest.Files{"maps/broken.bsp": yard(t)[:300]}.Write(t, p.folder)
	if p.try("map nowhere") || !p.consoleShown() || !strings.Contains(p.log.String(), p.folder) {
		t.Errorf("an unknown map gives: %s", &p.log)
	}
	p.do("map yard.bsp")
	if p.try("map broken; wait 2") || p.report().Map != "yard" || !strings.Contains(p.log.String(), "maps/broken.bsp") {
		t.Errorf("a broken map gives: %s", &p.log)
	}
}

func TestBadCommandsSayWhy(t *testing.T) {
	for script, want := range map[string]string{
		"setpos 0 0 0": "no map", "record a": "no map", "stop": "nothing is being recorded", "screenshot": "nothing has been drawn",
		"screenshot a.gif": ".png or .pfm", "camera 1 2 3": "usage", "map yard; setpos 1": "usage", "map yard; record a; record b": "a.demo is still",
		"map yard; trace 0 0 0 0 0 0 0 0 0 0 0 0 1.5": "mask", "map yard; dumpstate maps/yard.bsp/x": "yard.bsp",
	} {
		if p := start(t); p.try(script) || !strings.Contains(p.log.String(), want) {
			t.Errorf("%s: the log lacks %q: %s", script, want, &p.log)
		}
	}
}

func TestServerCommandsTakeNoTimeInLockstep(t *testing.T) {
	p := start(t)
	before := p.do("map yard")
	p.do("ent_create light 1 2 3 targetname a; ent_create light 1 2 3; setpos 5 6 70; trace 0 0 100 0 0 -100 0 0 0 0 0 0 1; dumpstate s.json")
	after, _ := p.dumped("s.json")
	if after.Tick != before.Tick || len(after.Entities) != len(before.Entities)+2 || after.Entities[1].Origin != (vec{5, 6, 70}) {
		t.Errorf("from %+v to %+v", before.ServerReport, after.ServerReport)
	}
	// It stops 1/32 above the floor.
	if want := `{"fraction":0.49984375,"normal":[0,0,1],"startsolid":false,"allsolid":false,"contents":1}`; !strings.Contains(p.out.String(), want) {
		t.Errorf("the output lacks %s: %s", want, &p.out)
	}
}

func TestScreenshots(t *testing.T) {
	needVulkan(t)
	const script = "r_validate 1; r_norefresh 0; map yard; camera -1500 0 20 0 0; wait 4; screenshot a; screenshot a.pfm"
	var files [2][2][]byte
	for run := range files {
		p := start(t)
		p.do(script)
		for i, name := range []string{"a.png", "a.pfm"} {
			files[run][i], _ = os.ReadFile(filepath.Join(p.folder, name))
		}
		if strings.Contains(p.log.String(), "validation") {
			t.Error(&p.log)
		}
	}
	if !bytes.Equal(files[0][1], files[1][1]) {
		t.Error("one script gives two pictures")
	}
	shown, err := png.Decode(bytes.NewReader(files[0][0]))
	if err != nil {
		t.Fatal(err)
	}
	floats, ok := bytes.CutPrefix(files[0][1], []byte("PF\n64 36\n-1.0\n"))
	var rows [36][64]vec
	if n, err := binary.Decode(floats, binary.LittleEndian, &rows); !ok || err != nil || n != len(floats) {
		t.Fatalf("the float map has no header, or %d bytes", len(floats))
	}
	// The floor under the light is far brighter than the far end of the room, and the float map starts at the bottom.
	_, floor, _, _ := shown.At(32, 24).RGBA()
	_, far, _, _ := shown.At(32, 15).RGBA()
	if floor < 2*far || rows[35-24][32][1] < 4*rows[35-15][32][1] {
		t.Errorf("the floor shows as %d and %v, the far wall as %d and %v", floor, rows[35-24][32], far, rows[35-15][32])
	}
}

func TestFieldOfView(t *testing.T) {
	p := start(t)
	// 90° at 4:3 is 2·atan(4/3) at 16:9.
	if p.do("fov 90"); p.horizontalFOV(p.options.Size) < 106.25 || p.horizontalFOV(p.options.Size) > 106.27 {
		t.Errorf("got %v", p.horizontalFOV(p.options.Size))
	}
	if p.do("cl_adjustfov 0"); p.horizontalFOV(p.options.Size) != 90 {
		t.Errorf("got %v", p.horizontalFOV(p.options.Size))
	}
}

func TestSettingsLastAndTheCommandLineWins(t *testing.T) {
	first := newPlayer(t, func(o *Options) { o.Batch = false })
	first.script.Append("fov 100; crosshair 0; bind w +back; quit")
	if err := first.Run(context.Background()); err != nil {
		t.Fatal(err)
	}
	assettest.Files{autoexecFile: []byte("vid_vsync 1; fov 110")}.Write(t, first.folder)
	second := newPlayer(t, func(o *Options) { o.Home, o.Settings = first.folder, [][2]string{{"fov", "120"}} }, first.folder)
	if err := second.Run(context.Background()); err != nil {
		t.Fatal(err)
	}
	if s := second.settings; s.fov.Get() != 120 || s.showCrosshair.Get() || !s.vsync.Get() || second.console.Binding("w") != "+back" || second.console.Binding("d") != "+moveright" {
		t.Errorf("fov %v, crosshair %v, vsync %v, w %q", s.fov.Get(), s.showCrosshair.Get(), s.vsync.Get(), second.console.Binding("w"))
	}
}
