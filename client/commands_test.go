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
	"time"

	"glint/assets/assettest"
	"glint/client/internal/keys"
	"glint/sharedgame"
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

func TestANewMapStartsWithItsOwnView(t *testing.T) {
	if view := start(t).do("map yard; +left; +lookup; wait 10; -left; -lookup; map yard; wait 5").Player.Angles; view != (vec{}) {
		t.Errorf("the player looks along %v", view)
	}
}

func TestNoKeyOrTypedLineWaitsForAnother(t *testing.T) {
	p := start(t)
	p.do(`map yard; bind p "wait 1000"; wait 10`)
	for _, key := range []string{"w", "p"} {
		p.handle(&keys.Event{Key: key, Down: true})
		p.frames(10)
	}
	p.runTyped("wait 1000")
	p.handle(&keys.Event{Key: "w"})
	p.runTyped("echo heard")
	if p.frames(40); p.report().Player.Velocity != (vec{}) || p.report().Player.Origin[0] < -1400 || p.out.String() != "heard\n" {
		t.Errorf("got %+v and %q", p.report().Player, &p.out)
	}
}

func TestTheFrameCapHoldsWhenStepsAreUneven(t *testing.T) {
	p := start(t)
	p.do("fixedtime 0; com_maxfps 144")
	p.options.Batch, p.quit = false, false
	frames := 0
	for end := p.now + time.Second; p.now < end; {
		if err := p.step(3100 * time.Microsecond); err != nil {
			t.Fatal(err)
		}
		if p.lastFrame == p.now {
			frames++
		}
	}
	if frames < 143 || frames > 146 {
		t.Errorf("a second has %d frames", frames)
	}
}

func TestFreeRunningMapHoldsUntilAFrameShowsIt(t *testing.T) {
	needVulkan(t)
	p := newPlayer(t, func(o *Options) { o.Settings = nil })
	p.script.Append("map yard; screenshot a.pfm; record a; com_maxfps 40; wait 20; stop; disconnect; wait 2; demo a; screenshot b.pfm")
	if err := p.Run(context.Background()); err != nil {
		t.Errorf("%v: %s", err, &p.log)
	}
}

func TestAnInterruptBeforeTheConfigHasRunKeepsIt(t *testing.T) {
	p := newPlayer(t, func(o *Options) { o.Batch = false })
	assettest.Files{configFile: []byte("fov 100")}.Write(t, p.folder)
	interrupted, cancel := context.WithCancel(context.Background())
	cancel()
	err := p.Run(interrupted)
	if kept, _ := os.ReadFile(filepath.Join(p.folder, configFile)); err != nil || string(kept) != "fov 100" {
		t.Errorf("got %v, and the config %q", err, kept)
	}
}

func TestBadCommandsSayWhy(t *testing.T) {
	for script, want := range map[string]string{
		"setpos 0 0 0": "no map", "record a": "no map", "stop": "nothing is being recorded", "screenshot": "nothing has been drawn",
		"screenshot a.gif": ".png or .pfm", "camera 1 2 3": "usage", "map yard; setpos 1": "usage",
		"pause": "no map", "autofocus": "no map", "photo 1 a": "no map", "photo 0 a": "number of paths", "photo many a": "number of paths",
		"photo 1 a.gif": ".png or .pfm", "map yard; photo 1 a": "r_norefresh",
		"map yard; record a; stop": "nothing to keep", "map yard; record a; record b": "a.demo is still",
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
	const script = "r_norefresh 0; map yard; camera -1500 0 20 0 0; wait 4; screenshot a; screenshot a.pfm"
	var files [2][2][]byte
	for run := range files {
		p := start(t)
		p.settings.validate.Set(run == 0) // which is slow, and would see the same again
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

func TestAKeyHeldInTheGameIsNotTypedOnceThatEnds(t *testing.T) {
	p := start(t)
	p.do("map yard")
	typed := ""
	p.dropDown.Run = func(line string) { typed = line }
	press := func(key string, letter rune, repeat bool) {
		p.handle(&keys.Event{Key: key, Down: true, Repeat: repeat})
		p.handle(&keys.Event{Kind: keys.KindText, Rune: letter})
	}
	press("w", 'w', false)
	p.do("disconnect")
	press("w", 'w', true)
	press("a", 'a', false)
	press("a", 'a', true)
	if p.handle(&keys.Event{Key: keys.Enter, Down: true}); typed != "aa" {
		t.Errorf("the console has got %q", typed)
	}
}

func TestViewposPrintsACommandThatGivesTheView(t *testing.T) {
	p := start(t)
	p.do("map yard; camera -100 20 60 -12.5 135; viewpos")
	if p.out.String() != "camera -100 20 60 -12.5 135.0\n" {
		t.Errorf("it prints %q", &p.out)
	}
}

func TestItemsAreSelectedAndUsed(t *testing.T) {
	p := start(t)
	p.do("map yard; give item_breather; give item_enviro; give item_power_screen")
	for _, step := range []struct {
		script string
		want   sharedgame.Item
	}{{"", sharedgame.ItemPowerScreen}, {"invprev", sharedgame.ItemEnviro}, {"invnext; invnext", sharedgame.ItemBreather}} {
		if got := p.status(step.script + "; wait 2").Selected; got != step.want {
			t.Errorf("after %q item %d is selected, want %d", step.script, got, step.want)
		}
	}
	if s := p.status("+useitem; -useitem; wait 4"); s.Stock[sharedgame.ItemBreather] != 0 || s.Powers[sharedgame.ItemBreather-sharedgame.ItemQuad] == 0 {
		t.Errorf("the rebreather is not used: %+v", s)
	}
}

func TestListsOfDevicesSayThatThereAreNone(t *testing.T) {
	p := start(t)
	if p.do("joy_list; vid_monitors"); p.out.String() != "No controller is plugged in.\nWithout a window no monitor is known.\n" {
		t.Errorf("they print %q", &p.out)
	}
}
