package client

import (
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/client/internal/hud"
	"glint/client/internal/keys"
	"glint/client/internal/menu"
	"glint/renderer/scene"
)

func (p *player) cvars() map[string]string {
	values := map[string]string{}
	for _, name := range p.console.CvarNames() {
		values[name] = p.console.Value(name)
	}
	return values
}

func TestEachRowChangesItsOwnCvar(t *testing.T) {
	p := atMainMenu(t)
	// Each has its label, and its cvar after a step to the left.
	for screen, rows := range map[string]string{
		"display": "Mode=vid_display borderless,Vertical sync=vid_vsync 1,Frame cap=com_maxfps 240,Field of view=fov 89," +
			"Brightness=tm_exposure_bias -0.1,High dynamic range=vid_hdr 1",
		"quality": "Quality=r_quality medium,Resolution scale=viewsize 95,Dynamic resolution=drs_enable 0,Target frame rate=drs_target 55," +
			"Bloom=bloom_enable 0,Textures=pt_nearest 1",
		"sound": "Volume=s_volume 0.65,Effects=s_effects_volume 0.95,Music=ogg_volume 0.95,Echo of rooms=s_reverb 0.95,Muffle under water=s_underwater 0",
		"mouse": "Sensitivity=sensitivity 2.9,Invert=m_invert 1,Always run=cl_run 0",
		"gamepad": "Use gamepads=joy_enable 0,Turning speed=joy_yawspeed 230,Up and down=joy_pitchspeed 140,Response curve=joy_curve 1.75," +
			"Dead zone: look=joy_deadzone_look 0.1,Dead zone: move=joy_deadzone_move 0.15,Invert=joy_invert 1,Swap sticks=joy_swap 1",
		"comfort": "View bob=cl_bob 0.95,Weapon sway=cl_sway 0.95,Shake=cl_shake 0.95,Screen flashes=cl_blend 0.95,HUD size=scr_scale 0.95," +
			"Crosshair=crosshair 0,Team colours=cl_teamcolors yellow,Pause in background=cl_autopause 0",
		"host": "Bots' skill=bot_skill 1,Frag limit=fraglimit 25,Time limit=timelimit 10",
		"maps": "Skill=skill 0",
	} {
		p.do("menu " + screen)
		for row := range strings.SplitSeq(rows, ",") {
			label, setting, _ := strings.Cut(row, "=")
			cvar, value, _ := strings.Cut(setting, " ")
			want := p.cvars()
			want[cvar] = value
			p.seek(label)
			if p.stroke(keys.Left); !maps.Equal(p.cvars(), want) {
				t.Errorf("%s > %s gives %s %s, or changes another", screen, label, cvar, p.console.Value(cvar))
			}
		}
	}
}

// askedCommands notes those whose keys the screens show.
type askedCommands struct {
	menuGame
	names map[string]bool
}

func (a askedCommands) KeysFor(command string) []string {
	a.names[strings.Fields(command)[0]] = true
	return nil
}

func TestAllThatCanBeBoundIsACommand(t *testing.T) {
	p := atMainMenu(t)
	game := askedCommands{menuGame{p.Client}, map[string]bool{}}
	screens := menu.New(game, hud.NewPage(p.options.Library, p.Client.log))
	if err := screens.Open("keys"); err != nil {
		t.Fatal(err)
	}
	for range 8 {
		screens.Draw(&scene.Frame{Size: image.Pt(640, 360)}, true)
		screens.Handle(&keys.Event{Kind: keys.KindKey, Key: keys.PageDown, Down: true})
	}
	for name := range game.names {
		p.do("help " + name)
	}
	if !game.names["+forward"] || !game.names["weapslot"] {
		t.Errorf("only %v are shown", game.names)
	}
}

func TestTheMenuOfARunningGame(t *testing.T) {
	p := atMainMenu(t)
	from := func(labels ...string) {
		t.Helper()
		p.stroke(keys.Escape)
		p.choose(labels...)
	}
	p.choose("New game", "Easy")
	if from("Photo mode"); !p.inPhotoMode() {
		t.Error("there is no photo mode")
	}
	from("Record a demo")
	p.do("wait 20")
	from("Stop recording", "Save", "New save")
	p.do("setpos -700 40 25; wait 10")
	from("Save", "yard-1", "Replace")
	p.do("setpos 0 0 25; wait 2")
	if from("Load", "yard-1"); p.report().Player.Origin[0] != -700 {
		t.Errorf("the replaced save has the player at %v", p.report().Player.Origin)
	}
	from("Main menu", "Leave", "Demos")
	if p.stroke(keys.Enter); p.session == nil {
		t.Fatalf("the recording does not play: %s", &p.log)
	}
	from("Resume")
	from("Stop the demo")
	p.wantScreen("Demos")

	p.do("bind w +back; menu keys")
	if p.choose("Restore the defaults", "Restore"); p.console.Binding("w") != "+forward" {
		t.Errorf("W is still bound to %q", p.console.Binding("w"))
	}
	p.do("menu")
	p.choose("Quit")
	p.handle(&keys.Event{Kind: keys.KindKey, Key: keys.Enter, Down: true})
	if p.frames(1); !p.quit {
		t.Error("the game goes on")
	}
}

func TestAHostChangesTheGame(t *testing.T) {
	p := atMainMenu(t)
	p.choose("Multiplayer", "Host", "Start", "Play")
	p.stroke(keys.Escape)
	p.choose("Change the game", "Mode", "Mode")
	for _, label := range []string{"Capture limit", "Bots", "Most players"} {
		p.seek(label)
		p.stroke(keys.Left)
	}
	p.seek("Game's name")
	p.write("!")
	p.choose("Start", "Play")
	p.wantCvars("gamemode", "ctf", "capturelimit", "4", "bot_fill", "3", "maxclients", "7", "hostname", "Glint!")
}

func TestAFoundQuakeIIIsAddedAndRemoved(t *testing.T) {
	t.Setenv("HOME", assettest.Files{"GOG Games/Quake II/baseq2/maps/base1.bsp": yard(t), "GOG Games/Quake II/rogue/maps/rbase.bsp": yard(t)}.Folder(t))
	t.Setenv("XDG_DATA_HOME", "")
	p := atMainMenu(t)
	wantMaps := func(want ...string) {
		t.Helper()
		if got := p.mapNames(); !slices.Equal(got, want) {
			t.Errorf("the maps are %q, and not %q", got, want)
		}
	}
	p.choose("Game data", "Add Quake II", "Mod", "rogue")
	wantMaps("base1", "rbase", "yard")
	p.choose("Quake II", "Remove")
	wantMaps("yard")
}

func TestAMapWithItsSourceIsListedOnce(t *testing.T) {
	p := start(t, assettest.Files{"maps/yard.final.map": nil, "maps/yard.map": nil}.Folder(t))
	if got := p.mapNames(); !slices.Equal(got, []string{"yard", "yard.final"}) {
		t.Errorf("the maps are %q", got)
	}
}

func TestAScriptsKeysTypeInTheMenu(t *testing.T) {
	p := atMainMenu(t)
	p.do("menu_press q; menu player; menu_press SPACE 2 DOWNARROW; menu keys; menu_press ENTER b; wait")
	if want := " > Quit\nPlayer > Skin\nKeys and buttons > Forward\n"; p.out.String() != want || p.console.Binding("b") != "+forward" {
		t.Errorf("it prints %q, and B is bound to %q", &p.out, p.console.Binding("b"))
	}
	p.wantCvars("name", "player 2")
}

// Time stands still behind the menu, so a script that waited for these there would never end.
func TestWhatNeedsTheWorldClosesTheMenu(t *testing.T) {
	p := startStudio(t)
	for _, script := range []string{"menu; pause; pause", "menu; photo 1 a", "record d; wait 20; stop; demo d; menu; demo_export d 30 0.1"} {
		p.script.Append(script)
		for frames := 0; frames < 100 && !p.script.Idle(); frames++ {
			p.frames(1)
		}
		if !p.script.Idle() || p.failed || p.menus.IsOpen() {
			t.Fatalf("%s leaves the menu open, or goes on waiting: %s", script, &p.log)
		}
	}
}

func TestWithoutTheBackdropNoLevelIsRead(t *testing.T) {
	p := start(t)
	p.do("map yard; record title; wait 4; stop; disconnect; menu_backdrop 0")
	if p.backdropGame() != nil || p.menus.scenery.backdrop != nil {
		t.Error("there is a backdrop")
	}
	if p.do("menu_backdrop 1"); p.backdropGame() == nil {
		t.Errorf("there is none: %s", &p.log)
	}
}
