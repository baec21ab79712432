package client

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"glint/assets/assettest"
	"glint/assets/cputime"
	"glint/cgame"
	"glint/client/internal/keys"
	"glint/renderer/scene"
	"glint/server"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// amongBots is a player in a deathmatch of the built-in game.
func amongBots(t testing.TB, level string, bots int) *player {
	p := start(t, assettest.BuiltIn(t))
	p.host.settings = server.Settings{MaxClients: bots + 1, MaxEntities: 1024, Gravity: 800, Mode: sharedgame.ModeDeathmatch, Cheats: true}
	p.do(fmt.Sprintf("map %s; addbot %d 3", level, bots))
	return p
}

// told is all that a client has been told by now.
type told struct {
	Snapshot protocol.Snapshot
	Texts    map[protocol.ConfigIndex]string
}

func (p *player) told() (t told) {
	stream := p.session.level().stream
	t.Snapshot.CopyFrom(stream.Snapshots.Newest())
	t.Texts = map[protocol.ConfigIndex]string{}
	for _, index := range stream.Gamestate.Configstrings.Indices() {
		t.Texts[index] = stream.Gamestate.Configstrings.Get(index)
	}
	return t
}

// shown is a picture with its HUD, less the pointers to what is loaded anew with each demo.
type shown struct {
	Frame  *scene.Frame
	Status cgame.Status
}

func (p *player) shown() shown {
	frame, level := p.look(), p.session.level()
	return shown{frame, level.game.Status(level.drawnAt, 0)}
}

var lessContent = cmp.Options{
	cmpopts.EquateEmpty(), cmpopts.IgnoreTypes((*scene.Model)(nil), (*scene.World)(nil), scene.Texture(nil), scene.Volume{}),
	cmpopts.IgnoreFields(scene.Instance{}, "ID"),
}

func TestAReplayEqualsTheGameAndASeekEqualsTheReplay(t *testing.T) {
	const ticks, every = 800, 200
	p := amongBots(t, "coolant", 7)
	p.do("god; give all; use weapon_machinegun; +attack; +left; record match; wait 4")
	printed, live := len(p.log.String()), map[int64]told{}
	for range ticks / every {
		p.do(fmt.Sprint("wait ", every))
		live[p.told().Snapshot.Tick] = p.told()
	}
	livePrints := p.log.String()[printed:]
	p.do("-attack; -left; wait 4; stop; demo match")

	printed = len(p.log.String())
	var last told
	for compared := 0; compared < len(live); p.do("wait 1") {
		if want, ok := live[p.session.level().stream.Snapshots.Newest().Tick]; ok {
			compared, last = compared+1, want
			if got := p.told(); !cmp.Equal(want, got, lessContent) {
				t.Fatalf("the replay differs: %s", cmp.Diff(want, got, lessContent))
			}
		}
	}
	if got := p.log.String()[printed:]; !strings.Contains(got, livePrints) || strings.Count(livePrints, "\n") < 3 {
		t.Errorf("the game printed\n%s\nand the replay\n%s", livePrints, got)
	}

	// The bob and the sway ease from frame to frame, and frames throw casings, so each way to a time draws only once.
	there := last.Snapshot.Time().Duration() - p.session.(*playback).reel.Start
	p.do(fmt.Sprint("cl_bob 0; cl_sway 0; demo match; wait ", int(there/sharedgame.Tick.Duration())))
	want := p.shown()
	if len(want.Frame.Decals) < 20 || len(want.Frame.Sprites) == 0 || len(want.Frame.Bones) == 0 || want.Status.Match.Ranked[0].Score == 0 {
		t.Fatalf("too little happens: %d marks, %d particles, the scores %+v", len(want.Frame.Decals), len(want.Frame.Sprites), want.Status.Match.Players)
	}
	for _, way := range []string{"demo match; seek 100%", "seek 3; wait 5"} {
		p.do(fmt.Sprintf("%s; seek %v", way, there.Seconds()))
		if diff := cmp.Diff(want, p.shown(), lessContent) + cmp.Diff(last, p.told(), lessContent); diff != "" {
			t.Errorf("after %s: %.3000s", way, diff)
		}
	}
	for tick, want := range live {
		p.do(fmt.Sprint("seek ", (sharedgame.Time(tick)*sharedgame.Tick).Seconds()-p.session.(*playback).reel.Start.Seconds()))
		if got := p.told(); !cmp.Equal(want, got, lessContent) {
			t.Fatalf("a seek differs: %s", cmp.Diff(want, got, lessContent))
		}
	}
}

func TestPlacesInADemo(t *testing.T) {
	for text, want := range map[string]float64{
		"90": 90, "1:30": 90, "0:01:30.5": 90.5, "+10": 110, "-10": 90, "-2:00": 0, "50%": 300, "-5%": 70, "+.025": 100.025, "1:00:00": 600,
		strings.Repeat("9", 400): 600, "": -1, "soon": -1, "1:": -1, "NaN": -1, "1e3": -1, "1:30%": -1, "--1": -1,
	} {
		if got, err := parsePlace(text, 100*time.Second, 10*time.Minute); (err != nil) != (want < 0) || err == nil && got.Seconds() != want {
			t.Errorf("%.20q gives %v, %v; want %v", text, got, err, want)
		}
	}
}

// watchingAWalk plays a demo of 25 s in which the player goes along +X.
func watchingAWalk(t *testing.T) *player {
	p := start(t)
	p.do("map yard; record walk; +forward; wait 200; -forward; wait 801; stop; demo walk")
	return p
}

func (p *player) demoTime() float64 {
	demo := p.session.(*playback)
	return (demo.at - demo.reel.Start).Seconds()
}

func TestKeysSteerADemoAndShowItsBar(t *testing.T) {
	p := watchingAWalk(t)
	hasBar := func() bool {
		frame := scene.Frame{Size: image.Pt(640, 360)}
		p.drawPlaybackBar(&frame)
		return len(frame.Quads) > 0
	}
	if hasBar() {
		t.Error("the bar shows unasked")
	}
	for _, step := range []struct {
		key  string
		want float64
	}{
		{keys.Right, 10.1}, {keys.Up, 10.3}, {"SPACE", 10.3}, {".", 10.325}, {keys.Left, 0.325}, {",", 0.3}, {keys.Down, 0.3}, {keys.Down, 0.3},
		{"SPACE", 0.35}, {keys.Home, 0.05},
	} {
		p.tap(step.key, 0) // two frames
		if p.do("wait 2"); p.demoTime() != step.want || !hasBar() {
			t.Fatalf("after %s the demo is at %v, want %v and a bar", step.key, p.demoTime(), step.want)
		}
	}
	if p.do("demo_pause; wait 120; demo_pause"); p.demoTime() != 0.05 {
		t.Errorf("held for 3 s it is at %v", p.demoTime())
	}
	if hasBar() {
		t.Error("the bar has stayed")
	}
	if p.try("seek soon") || p.do("seek 100%; wait 2").Map != "" || p.try("seek 0") {
		t.Errorf("a bad time was taken, or the demo has not ended: %s", &p.log)
	}
}

func TestEscapeEndsAnExportInsteadOfOpeningTheMenu(t *testing.T) {
	p, running := watchingAWalk(t), new(export)
	p.session.(*playback).export = running
	if p.handle(&keys.Event{Kind: keys.KindKey, Key: keys.Escape, Down: true}); !running.cancelled || p.menus.IsOpen() {
		t.Errorf("the export is %+v, and the menu is open: %v", running, p.menus.IsOpen())
	}
	running.cancelled = false
	if err := p.openMenu("main"); err != nil || !running.cancelled {
		t.Errorf("its sound goes on behind the menu (%v)", err)
	}
}

func TestTheFreeCameraFliesWhileTheDemoGoesOn(t *testing.T) {
	p := watchingAWalk(t)
	from := p.look().Camera.Eye
	walked := p.do("demo_freecam; +moveleft; wait 40; -moveleft").Player.Origin
	if eye := p.look().Camera.Eye; eye.Sub(from.Add(vec{0, flightSpeed, 0})).Len() > 0.01 || walked[0] < from[0]+200 {
		t.Errorf("from %v the camera has gone to %v, and the player to %v", from, eye, walked)
	}
	p.do("demo_freecam; pause; seek 0")
	if eye := p.look().Camera.Eye; eye != from {
		t.Errorf("a seek in photo mode shows from %v, want %v", eye, from)
	}
}

// checkExport wants a picture for each share of the sound. It borrows a player whose renderer has compiled its shaders.
func checkExport(t *testing.T, p *player) {
	p.do("r_norefresh 1; fixedtime 25; timedemo 0; map yard; record turn; +left; wait 40; stop; demo turn")
	p.do("r_norefresh 0; fixedtime 0; demo_speed 2; demo_export clip 30 0.4")
	folder := filepath.Join(p.folder, "videos", "clip")
	pictures, _ := filepath.Glob(filepath.Join(folder, "*.png"))
	first, _ := os.ReadFile(filepath.Join(folder, "000001.png"))
	last, _ := os.ReadFile(filepath.Join(folder, "000006.png"))
	sound, _ := os.ReadFile(filepath.Join(folder, "sound.wav"))
	const header, bytesASecond = 44, 48000 * 2 * 2
	if len(pictures) != 6 || len(last) == 0 || string(first) == string(last) || len(sound) != header+bytesASecond/5 || p.demoTime() != 0.4 {
		t.Errorf("%d pictures and %d bytes of sound, up to %v s", len(pictures), len(sound), p.demoTime())
	}
	for script, want := range map[string]string{"clip": "is not empty", "other 0": "not a rate", "other 30 0": "not enough"} {
		if p.try("demo_export "+script) || !strings.Contains(p.log.String(), want) {
			t.Errorf("%s gives: %s", script, &p.log)
		}
	}
}

func TestAQuakeIIDemoIsDrawnBetweenItsFrames(t *testing.T) {
	p := start(t, assettest.BuiltIn(t), assettest.Corpus(t, "aqtion"))
	// The oracle has the player at these in frame 528, while it runs and jumps along +Y.
	state := p.do("demo AQtion-jumping-guide.dm2; seek 1:00; seek 52.7")
	eye := func(script string) vec { p.do(script); view, _ := p.presentView(); return view.Eye }
	at, half, next := eye(""), eye("wait 2"), eye("wait 2")
	if state.Snapshot.Number != 528 || state.Player.Origin != (vec{80.5, -1695.125, -127.375}) || at.Sub(state.Player.Origin).Sub(vec{0, 0, 22}).Len() > 4 ||
		next[1]-at[1] < 10 || half.Sub(at.Add(next).Mul(0.5)).Len() > 0.01 {
		t.Errorf("in frame %d the player is at %v, and the eye goes by %v, %v, %v", state.Snapshot.Number, state.Player.Origin, at, half, next)
	}
	if p.try("demo "+assettest.Corpus(t, "libq2/demos/test.dm2")) || !strings.Contains(p.log.String(), "maps/q2dm1") {
		t.Errorf("without its map a demo gives: %s", &p.log)
	}
}

func TestADemoFindsWhatWasDownloadedForIt(t *testing.T) {
	const file = "textures/far.png"
	p := newPlayer(t, func(o *Options) { o.Cache = assettest.Files{"downloads/1f": []byte("sent")}.Folder(t) })
	t.Cleanup(p.close)
	p.do("map yard")
	p.session.level().library = p.options.Library.WithFallback(map[string]string{file: filepath.Join(p.options.Cache, "downloads", "1f")})
	p.do("record away; wait 4; stop; demo away")
	if data, err := p.session.level().library.Files().ReadFile(file); string(data) != "sent" {
		t.Errorf("got %q, %v", data, err)
	}
}

// BenchmarkSeek jumps about in ten minutes of 16 bots. It gives processor time.
func BenchmarkSeek(b *testing.B) {
	p := amongBots(b, "coolant", 16)
	p.do("record match; wait 24000; stop; disconnect")
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	before, start := heap(), cputime.Used()
	p.do("demo match")
	opened := cputime.Used() - start
	var all, worst time.Duration
	chance := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		start := cputime.Used()
		p.do(fmt.Sprintf("seek %.2f%%", 100*chance.Float64()))
		took := cputime.Used() - start
		all, worst = all+took, max(worst, took)
	}
	b.ReportMetric(milliseconds(opened), "cpu-ms-to-open")
	b.ReportMetric(milliseconds(all)/float64(b.N), "cpu-ms/seek")
	b.ReportMetric(milliseconds(worst), "cpu-ms-worst")
	b.ReportMetric(heap()-before, "MB-held")
}

func FuzzPlace(f *testing.F) {
	f.Add("-1:02:03.5")
	f.Add("+12.5%")
	f.Fuzz(func(t *testing.T, text string) {
		if to, _ := parsePlace(text, time.Minute, time.Hour); to < 0 || to > time.Hour {
			t.Errorf("%q is %v of an hour", text, to)
		}
	})
}
