package client

import (
	"context"
	"image"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/client/internal/hud"
	"glint/client/internal/keys"
	"glint/client/internal/menu"
	"glint/client/internal/xtest"
	"glint/renderer/scene"
	"glint/server/hosting"
	"glint/sharedgame"
	"glint/sharedgame/console"
)

// withRealHost gives a client the host that the game has, on loopback, and yard as its campaign.
func withRealHost(o *Options) {
	o.FirstMap = func(sharedgame.Mode) string { return "yard" }
	o.Settings = append(o.Settings, [][2]string{{"net_ip", "127.0.0.1"}, {"net_port", "0"}, {"net_lan", "127.0.0.1"}}...)
	o.NewHost = func(con *console.Console, logger *log.Logger) Host {
		return hosting.New(o.Library, con, logger, o.Home)
	}
}

func atMainMenu(t *testing.T) *player {
	p := newPlayer(t, func(o *Options) { withRealHost(o); o.Cache = t.TempDir() })
	t.Cleanup(p.close)
	p.do("menu")
	return p
}

func (p *player) stroke(names ...string) {
	for _, key := range names {
		p.handle(&keys.Event{Kind: keys.KindKey, Key: key, Down: true})
		p.handle(&keys.Event{Kind: keys.KindKey, Key: key})
		p.frames(2)
	}
}

func (p *player) write(text string) {
	for _, r := range text {
		p.handle(&keys.Event{Kind: keys.KindText, Rune: r})
	}
}

// seek moves the focus down to a row.
func (p *player) seek(label string) {
	p.t.Helper()
	var passed []string
	for _, focus := p.menus.Where(); focus != label; _, focus = p.menus.Where() {
		if passed = append(passed, focus); len(passed) > 60 || !p.menuShown() {
			p.t.Fatalf("there is no row %q among %q\n%s", label, passed, &p.log)
		}
		p.menus.Handle(&keys.Event{Kind: keys.KindKey, Key: keys.Down, Down: true})
	}
}

func (p *player) choose(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.seek(label)
		p.stroke(keys.Enter)
		eventually(p.t, "the end of "+label, func() bool { return len(p.menus.orders) == 0 }, func() { p.frames(1) })
	}
}

// wantScreen takes "" for the game, and "main" for the main menu, which has no title.
func (p *player) wantScreen(want string) {
	p.t.Helper()
	title, _ := p.menus.Where()
	if title == "" && p.menus.IsOpen() {
		title = "main"
	}
	if title != want {
		p.t.Fatalf("the screen is %q, and not %q\n%s", title, want, &p.log)
	}
}

func (p *player) wantRows(want ...string) {
	p.t.Helper()
	var labels []string
	p.stroke(keys.Down, keys.End, keys.Down) // a field would keep Home for itself
	for _, focus := p.menus.Where(); !slices.Contains(labels, focus); _, focus = p.menus.Where() {
		labels = append(labels, focus)
		p.stroke(keys.Down)
	}
	if !slices.Equal(labels, want) {
		p.t.Errorf("the rows are %q, and not %q", labels, want)
	}
}

func (p *player) wantCvars(pairs ...string) {
	p.t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if got := p.console.Value(pair[0]); got != pair[1] {
			p.t.Errorf("%s is %q, and not %q", pair[0], got, pair[1])
		}
	}
}

func TestACampaignFromTheMenus(t *testing.T) {
	p := atMainMenu(t)
	p.choose("New game", "Hard")
	p.wantScreen("")
	p.wantCvars("skill", "2")
	p.do("setpos -700 40 25; wait 10")

	p.stroke(keys.Escape)
	p.wantScreen("Paused")
	paused := p.report()
	if p.stroke("w"); p.do("wait 10").Tick != paused.Tick {
		t.Error("the game goes on behind the menu")
	}
	p.choose("Save", "New save")
	p.wantScreen("")
	p.do("setpos 0 0 25; wait 5")
	p.handle(&keys.Event{Kind: keys.KindFocusLost})
	p.choose("Main menu", "Leave")
	p.wantScreen("main")

	p.choose("Load", "yard-1")
	if at := p.report().Player.Origin; at != paused.Player.Origin {
		t.Errorf("saved at %v, loaded at %v", paused.Player.Origin, at)
	}
	p.do("gamemap victory.pcx; fixedtime 250; wait 40")
	p.wantScreen("The end")
	p.choose("Main menu", "Continue")
	p.wantScreen("")
}

func TestFailuresAreDialogsOverWhatWasThere(t *testing.T) {
	p := atMainMenu(t)
	assettest.Files{"maps/broken.bsp": yard(t)[:300]}.Write(t, p.folder)
	p.choose("Play a map", "broken")
	p.wantScreen("Something went wrong")
	p.stroke(keys.Escape)
	p.wantScreen("Play a map")

	p.choose("yard")
	p.stroke("g") // there are no grenades
	p.wantScreen("")
	p.stroke("F9") // nor is there a quick save
	p.wantScreen("Something went wrong")
	p.stroke(keys.Enter)
	p.wantScreen("")
}

func TestLosingTheFocusWhileALevelLoadsPausesItOnceItShows(t *testing.T) {
	p := atMainMenu(t)
	p.choose("New game", "Hard")
	p.do("quicksave")
	p.runTyped("quickload")
	p.runConsole()
	p.exchange(sharedgame.Tick)
	if !p.entering() || !p.inWorld() {
		t.Fatalf("the level is not about to show: %s", &p.log)
	}
	p.handle(&keys.Event{Kind: keys.KindFocusLost})
	p.frames(3)
	p.wantScreen("Paused")
}

func TestAClickOnCancelGivesUpHostingAndItsSettings(t *testing.T) {
	p := atMainMenu(t)
	p.choose("Multiplayer", "Host")
	p.seek("Start")
	p.handle(&keys.Event{Kind: keys.KindKey, Key: keys.Enter, Down: true})
	p.runConsole()
	p.menus.DrawLoading(&scene.Frame{Size: image.Pt(640, 360)}, p.progress(worldReady))
	if p.handle(&keys.Event{Kind: keys.KindKey, Key: keys.Mouse1, Down: true, X: 320, Y: 180}); !p.entering() {
		t.Fatalf("a click beside Cancel ends the loading: %s", &p.log)
	}
	p.handle(&keys.Event{Kind: keys.KindKey, Key: keys.Mouse1, Down: true, X: 600, Y: 323})
	p.frames(3)
	p.wantScreen("Host")
	if p.do("open maps/yard.bsp"); p.Client.host.Address().IsValid() {
		t.Error("a map that is dropped afterwards opens a port")
	}
}

func TestFilesThatCannotBeWrittenAreToldOfInTheWindow(t *testing.T) {
	p := atMainMenu(t)
	assettest.Files{mountsFile + "/in the way": {}, "demos": {}}.Write(t, p.folder)
	p.choose("Game data", "Choose a folder or pack")
	p.seek("Path")
	p.menus.Handle(&keys.Event{Kind: keys.KindKey, Key: "u", Ctrl: true, Down: true})
	p.write(assettest.Files{"maps/mine.bsp": yard(t)}.Folder(t))
	p.stroke(keys.PadA)
	p.choose("Done", "Path", "Use this folder")
	p.wantScreen("Something went wrong")
	p.choose("OK", "Play a map", "mine")

	p.do(`bind F5 "record run"`)
	p.stroke("F5")
	p.wantScreen("Something went wrong")
}

func TestHostingAndJoiningFromTheMenus(t *testing.T) {
	host, guest := atMainMenu(t), atMainMenu(t)
	host.choose("Multiplayer", "Host", "Mode")
	host.seek("Bots")
	host.stroke(keys.Left, keys.Left)
	host.seek("Password")
	host.write("a; b")
	host.choose("Start")
	host.wantScreen("Your game is open")
	host.choose("Play")
	if scores := host.do("wait 45").Scores; len(scores) != 2 || scores[0].Team == "" {
		t.Errorf("a team game with one bot has %+v", scores)
	}
	address := host.Client.host.Address().String()

	tick := func() {
		host.frames(1)
		guest.options.Batch = false
		if err := guest.step(sharedgame.Tick.Duration()); err != nil {
			t.Fatal(err)
		}
	}
	join := func(label string) {
		t.Helper()
		guest.seek(label)
		guest.stroke(keys.Enter)
		eventually(t, "an answer", func() bool { return len(guest.menus.orders) == 0 }, tick)
	}
	assettest.Files{knownHostsFile: []byte(address + " another\n")}.Write(t, guest.folder)
	guest.choose("Multiplayer", "Join")
	guest.seek("Address")
	guest.write(address)
	join("Join")
	guest.wantScreen("The server's key has changed")
	join("Accept the new key and join")
	guest.wantScreen("Something went wrong")
	guest.choose("OK")
	guest.do("net_lan " + address)
	join("Search")
	guest.choose("Glint")
	guest.wantScreen("This game has a password")
	guest.choose("OK")
	guest.write("a; b")
	join("Glint")
	guest.wantScreen("")

	guest.stroke(keys.PadStart)
	guest.choose("Team")
	join("Spectate")
	if scores := host.do("wait 2").Scores; !slices.ContainsFunc(scores, func(s sharedgame.ScoreReport) bool { return s.Team == "spectator" }) {
		t.Errorf("nobody looks on: %+v", scores)
	}
	host.stroke(keys.Escape)
	host.choose("Leave", "Leave")
	eventually(t, "word of the end", guest.menuShown, tick)
	guest.wantScreen("Something went wrong")
	host.wantCvars("gamemode", "singleplayer", "bot_fill", "0")
}

func TestAHostIsOfferedTheMapsOfTheMode(t *testing.T) {
	p := atMainMenu(t)
	with := func(classes ...string) []byte {
		var entities []bsp.Entity
		for _, class := range classes {
			entities = append(entities, assettest.Entity(class))
		}
		return yard(t, entities...)
	}
	offers := func(maps ...string) {
		t.Helper()
		p.choose("Map")
		p.wantRows(maps...)
		p.choose(maps[len(maps)-1], "Mode")
	}
	assettest.Files{
		"maps/arena.bsp": with("info_player_deathmatch", "item_flag_team1"), "maps/lair.bsp": with("monster_tank"),
		"maps/redone.bsp": with("monster_tank"), "maps/redone.ent": []byte(`{"classname" "info_player_team1"}`),
	}.Write(t, p.folder)
	p.choose("Multiplayer", "Host")
	offers("arena", "redone")                 // deathmatch
	offers("arena", "redone")                 // team
	offers("arena", "lair", "redone", "yard") // no map has both flags
	offers("lair")                            // coop
	assettest.Files{"maps/forts.bsp": with("item_flag_team1", "item_flag_team2")}.Write(t, p.folder)
	p.choose("Mode", "Mode", "Start")
	if got := p.report().Map; got != "forts" {
		t.Errorf("after lair for another mode, capture the flag starts on %q", got)
	}
}

func TestTheSkinInFocusIsShown(t *testing.T) {
	p := start(t, assettest.BuiltIn(t))
	p.do("skin ranger/blue; menu player")
	isBlue := func() bool {
		frame := scene.Frame{Size: image.Pt(640, 360)}
		p.menus.Draw(&frame, true)
		at := slices.IndexFunc(frame.Quads, func(q scene.Quad) bool { return q.Texture != nil && q.Area.Dy() > 100 })
		if at < 0 {
			t.Fatalf("there is no picture: %s", &p.log)
		}
		var lead int
		for texel := range slices.Chunk(frame.Quads[at].Texture.Pix, 4) {
			lead += int(texel[2]) - int(texel[0])
		}
		return lead > 0
	}
	worn := isBlue()
	p.choose("Skin")
	if p.seek("Red"); !worn || isBlue() {
		t.Errorf("the blue skin shows as blue: %v; the red one: %v", worn, isBlue())
	}
}

func TestWarningsOfTheStartOutlastTheFirstLevelsLoading(t *testing.T) {
	for file, text := range map[string]string{configFile: `seta fov "1`, mountsFile: "gone", autoexecFile: "nonsense 1 2", "unused.cfg": ""} {
		p := newPlayer(t, func(o *Options) {
			assettest.Files{file: []byte(text)}.Write(t, o.Home)
			o.Commands = [][]string{{"map", "yard"}}
		})
		t.Cleanup(p.close)
		p.menus.inUse = true // as in a window
		p.frames(10)
		if text != "" {
			p.wantScreen("Something went wrong")
			p.choose("OK")
		}
		if p.wantScreen(""); !p.inWorld() {
			t.Errorf("with %s there is no game: %s", file, &p.log)
		}
	}
}

func TestOptionsAndBindingsFromTheMenus(t *testing.T) {
	p := atMainMenu(t)
	p.choose("Options", "Comfort", "Team colours")
	p.seek("View bob")
	p.stroke(keys.PadLeft, keys.PadLeft, keys.PadB)
	p.wantCvars("cl_teamcolors", "yellow", "cl_bob", "0.9")

	p.choose("Keys and buttons", "Jump")
	p.stroke("e")
	p.wantScreen("That key is taken")
	p.choose("Cancel", "Jump")
	if p.stroke("e"); p.console.Binding("e") != "+usetarget" {
		t.Error("a key is taken away without consent")
	}
	p.choose(`Use it for "Jump"`, "Reload")
	p.stroke("F7")
	p.seek("Walk")
	p.stroke(keys.Delete)
	for key, want := range map[string]string{"e": "+moveup", "SPACE": "+moveup", "F7": "+reload", "SHIFT": ""} {
		if got := p.console.Binding(key); got != want {
			t.Errorf("%s is bound to %q, and not %q", key, got, want)
		}
	}

	p.do("menu player")
	p.stroke(keys.PadA, keys.PadRight, keys.PadA)
	p.choose("Done")
	p.wantCvars("name", "playerb")
}

func TestGameDataFromTheMenus(t *testing.T) {
	p := atMainMenu(t)
	own := assettest.Files{".steam/quake 2/baseq2/maps/mine.bsp": yard(t), "Music/a.ogg": {}, "b.pak": {}}.Folder(t)
	if err := os.Symlink("Music/a.ogg", filepath.Join(own, "song")); err != nil {
		t.Fatal(err)
	}
	p.choose("Game data", "Choose a folder or pack")
	p.seek("Path")
	p.menus.Handle(&keys.Event{Kind: keys.KindKey, Key: "u", Ctrl: true, Down: true})
	p.write(own)
	p.choose("Path")
	p.wantRows("Path", "Hidden folders", "Use this folder", "Up", "b.pak", "Music/")
	p.choose("Hidden folders", ".steam/", "quake 2/", "Use this folder", "Play a map", "mine")
	if got := p.report().Map; got != "mine" {
		t.Errorf("the map is %q\n%s", got, &p.log)
	}
}

func TestADemoAndABenchmarkLeadBackToTheirScreens(t *testing.T) {
	p := atMainMenu(t)
	p.do("map yard; record timedemo; wait 12; stop; disconnect; demo_speed 16; wait 1")
	p.choose("Demos", "timedemo")
	p.wantScreen("")
	p.wantCvars("demo_speed", "1")
	frame := scene.Frame{Size: image.Pt(640, 360)}
	if p.drawPlaybackBar(&frame); len(frame.Quads) == 0 {
		t.Error("a demo begins without the bar that names its keys")
	}
	p.frames(20)
	p.wantScreen("Demos")
	p.stroke(keys.Escape)
	p.choose("Benchmark", "Run")
	p.frames(1)
	p.wantScreen("Benchmark")
	p.wantCvars("timedemo", "0")
	if result := (menuGame{p.Client}).Benchmark(); result == nil || len(result.Frames) < 10 {
		t.Errorf("the result is %+v", result)
	}
}

func TestTheBackdropSwaysOnADeviceThatIsFastEnough(t *testing.T) {
	s := startStudio(t)
	s.do("record title; wait 4; stop; disconnect; menu; wait 2")
	turn := func() float32 {
		frames := s.film("fixedtime 50; wait 40")
		first, last := frames[0], frames[len(frames)-1]
		if first.World == nil || last.World == nil {
			t.Fatalf("there is no backdrop: %s", &s.log)
		}
		return yawOf(last.Camera.Axes) - yawOf(first.Camera.Axes)
	}
	// Its swing of 7 degrees in 70 s begins at 0.63 degrees a second.
	if got := turn(); got < 1.1 || got > 1.3 {
		t.Errorf("in two seconds it turns by %v degrees", got)
	}
	if s.menus.scenery.cost = time.Second; turn() != 0 {
		t.Error("it turns on a device that takes a second for it")
	}
}

// askedCvars notes those that the screens read and the console lacks.
type askedCvars struct {
	menuGame
	unknown map[string]bool
}

func (a askedCvars) Get(cvar string) string {
	if a.c.console.Status(cvar) == "" {
		a.unknown[cvar] = true
	}
	return a.menuGame.Get(cvar)
}

func TestEveryScreenFitsEveryShapeAndNamesRealCvars(t *testing.T) {
	p := atMainMenu(t)
	p.lastBenchmark = &benchmark{frames: []time.Duration{time.Millisecond, time.Second}}
	p.lastBenchmark.FrameMS.Max = 1000
	game := askedCvars{menuGame{p.Client}, map[string]bool{}}
	screens := menu.New(game, hud.NewPage(p.options.Library, p.Client.log))
	for _, size := range []image.Point{{640, 360}, {640, 480}, {2560, 720}} {
		for _, name := range menu.Names() {
			frame := scene.Frame{Size: size}
			if err := screens.Open(name); err != nil {
				t.Fatal(err)
			}
			screens.Draw(&frame, true)
			if at := slices.IndexFunc(frame.Quads, func(q scene.Quad) bool { return !q.Area.In(image.Rectangle{Max: size}) }); at >= 0 {
				t.Errorf("%s at %v draws on %v", name, size, frame.Quads[at].Area)
			}
		}
	}
	if len(game.unknown) > 0 {
		t.Errorf("there are no cvars %v", game.unknown)
	}
}

func TestTheMenusWithRealKeysAndMouse(t *testing.T) {
	needVulkan(t)
	d := &desk{x: xtest.Start(t)}
	t.Setenv("DISPLAY", d.x.Display)
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	opened, closed := make(chan *player), make(chan error, 1)
	go func() {
		defer close(opened)
		runtime.LockOSThread()
		p := newPlayer(t, func(o *Options) {
			o.Headless, o.Batch, o.Size, o.Settings = false, false, image.Pt(640, 360), nil
			withRealHost(o)
			o.Commands = [][]string{{"bind", "F2", "menu_press CAPSLOCK"}, {"bind", "F3", "r_norefresh 1"}, {"bind", "F4", "dumpstate state.json"}, {"wait", "2"}, {"echo", "ready"}}
		})
		opened <- p
		closed <- p.Run(ctx)
	}()
	if d.player = <-opened; d.player == nil {
		t.FailNow()
	}
	d.until("the start", func() bool { return strings.Contains(d.out.String(), "ready") })
	d.window = d.x.Do(t, "search", "--sync", "--name", "Glint")
	d.press("windowfocus --sync " + d.window)
	reach := func(input, where string) {
		t.Helper()
		d.press(input)
		eventually(t, where, func() bool { return strings.HasSuffix(d.out.String(), where+"\n") }, func() { d.press("key F2 sleep 0.02") })
	}
	at := "mousemove --window " + d.window

	// At this size an em is 12 pixels, and the rows are 23 apart from a height of 67 down.
	reach(at+" 90 124", "> Play a map")
	reach("key Up Up Up Up Return", "Options > Display")
	reach("key Down Down Return", "Sound > Volume")
	eventually(t, "a click on the slider", func() bool { return strings.Contains(d.out.String(), "volume 0\n") }, func() {
		d.press(at + " 177 79 click 1 key grave")
		d.x.Do(t, "type", "echo volume $s_volume")
		d.press("key Return Escape sleep 0.05")
	})
	reach("click 3 key Escape key Home", " > New game")

	// Nothing is drawn from here on, so that no shader is waited for.
	reach("key F3 Return", "New game > Medium")
	d.press("key Return")
	eventually(t, "the level", func() bool { state, _ := d.dumped("state.json"); return state.ServerReport != nil && state.Tick > 2 }, func() { d.press("key F4 sleep 0.02") })
	reach("key Escape", "Paused > Resume")
	d.press("key End Return Return")
	if err := <-closed; err != nil {
		t.Errorf("the client ends with %v:\n%s", err, &d.log)
	}
	if config, err := os.ReadFile(filepath.Join(d.folder, configFile)); !strings.Contains(string(config), "s_volume") {
		t.Errorf("the volume is not kept: %v\n%s", err, config)
	}
}
