//go:build endurance

package client

import (
	"fmt"
	"image"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/audio"
	"glint/client/internal/alsatest"
	"glint/client/internal/xtest"
	"glint/sharedgame"
)

// footprint is what the process holds. Sizes are in KiB.
type footprint struct {
	heap, device      int
	resident          int // which takes in what C libraries and a software driver hold
	goroutines, files int
}

func (p *player) footprint() (f footprint) {
	runtime.GC() // what pools hold takes two
	debug.FreeOSMemory()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	f.heap, f.goroutines = (int(stats.HeapAlloc)-len(p.log.String())-len(p.out.String()))>>10, runtime.NumGoroutine()
	if p.video != nil {
		f.device = p.video.Stats.Memory >> 10
	}
	files, err := os.ReadDir("/proc/self/fd")
	if err != nil {
		p.t.Fatal(err)
	}
	statm, _ := os.ReadFile("/proc/self/statm") // scanning nothing fails
	var size, pages int
	if _, err := fmt.Sscan(string(statm), &size, &pages); err != nil {
		p.t.Fatal(err)
	}
	f.files, f.resident = len(files), pages*os.Getpagesize()>>10
	return f
}

// staysFlat runs laps that each end in the same state. The first third of them fill caches and the C library's heaps;
// from then on nothing may grow by more than some slack.
func (p *player) staysFlat(what string, laps int, slack footprint, lap func()) {
	p.t.Helper()
	var first, last footprint
	for i := range laps {
		lap()
		if last = p.footprint(); i <= (laps-1)/3 {
			first = last
		}
		p.t.Logf("%s, lap %d: %+v", what, i+1, last)
	}
	// The race detector's own memory grows with all that it has seen.
	swollen := last.resident > first.resident+slack.resident && !testing.Short()
	if swollen || last.heap > first.heap+slack.heap || last.device > first.device+slack.device ||
		last.goroutines > first.goroutines+slack.goroutines || last.files > first.files+slack.files {
		p.t.Errorf("%s: %+v grows to %+v", what, first, last)
	}
}

// fullOrShort picks a count, since the race detector is ten times slower.
func fullOrShort(full, short int) int {
	if testing.Short() {
		return short
	}
	return full
}

// inBuiltInGame has all of a server's settings, and stays on loopback.
func inBuiltInGame(t *testing.T, headless bool) *player {
	p := newPlayer(t, func(o *Options) { withRealHost(o); o.Headless = headless }, assettest.BuiltIn(t))
	t.Cleanup(p.close)
	p.do("net_ip 127.0.0.1; net_port 0; net_lan 127.0.0.1")
	return p
}

func TestEnduranceOfMatches(t *testing.T) {
	p := inBuiltInGame(t, true)
	p.do("maxclients 9; bot_fill 9; fraglimit 0; capturelimit 0; sv_maplist coolant,spillway; +forward; +left; +attack")
	stretch := sharedgame.Time(fullOrShort(300, 30)) * sharedgame.Second
	var rotations, deaths int
	// The player lets go of the trigger now and then, to come back to life.
	play := func() stateReport {
		state := p.do(strings.Repeat(fmt.Sprintf("-attack; wait 1; +attack; wait %d;", 5*sharedgame.Second/sharedgame.Tick-1), int(stretch/(5*sharedgame.Second))))
		for _, score := range state.Scores {
			deaths += score.Deaths
		}
		return state
	}
	slack := footprint{heap: 1 << 10, resident: 16 << 10, goroutines: 2}

	p.do(fmt.Sprintf("timelimit %g", 0.6*stretch.Duration().Minutes()))
	p.staysFlat("changing maps", fullOrShort(6, 2), slack, func() {
		for _, mode := range []string{"ctf", "team", "deathmatch"} {
			p.do("gamemode " + mode + "; map spillway")
			if play().Map == "coolant" {
				rotations++
			}
		}
	})
	// A change of map would hide what grows within one.
	p.do("timelimit 0; map coolant")
	p.staysFlat("one long match", fullOrShort(6, 2), slack, func() { play() })
	t.Logf("%v of play", p.played)
	if rotations != fullOrShort(18, 6) || deaths == 0 {
		t.Errorf("%d matches have led to the next map, and %d players have died:\n%s", rotations, deaths, &p.log)
	}
}

// plugInSpeaker makes ALSA's device a pipe that is emptied about as fast as a real one.
func plugInSpeaker(t *testing.T) {
	pipe := alsatest.PlugIn(t)
	go func() {
		for samples := make([]byte, audio.Rate*2*4/20); ; time.Sleep(time.Second / 20) {
			if _, err := io.ReadFull(pipe, samples); err != nil {
				return
			}
		}
	}()
}

// Whenever a renderer ends, validation names each Vulkan object that it has left.
func TestEnduranceOfTheWindow(t *testing.T) {
	needVulkan(t)
	runtime.LockOSThread()
	x := xtest.Start(t)
	x.Manage(t)
	t.Setenv("DISPLAY", x.Display)
	plugInSpeaker(t)
	p := inBuiltInGame(t, false)
	p.do("r_validate 1; r_norefresh 0; cl_autopause 0; map yard; wait 2")
	window := x.Do(t, "search", "--sync", "--name", "Glint")

	playUntilSize := func(size image.Point) {
		for deadline := time.Now().Add(time.Minute); p.pictureSize() != size; p.do("wait 1") {
			if time.Now().After(deadline) {
				t.Fatalf("the picture stays at %v in a window of %v", p.pictureSize(), size)
			}
		}
	}
	const roundsInALap = 10
	lap := func(script string) func() {
		return func() {
			for round := range fullOrShort(roundsInALap, 2) {
				size := image.Pt(32+5*round, 48-3*round)
				x.Do(t, "windowminimize", "--sync", window)
				playUntilSize(image.Point{})
				x.Do(t, strings.Fields(fmt.Sprintf("windowactivate --sync %[1]s windowsize %[1]s %d %d", window, size.X, size.Y))...)
				playUntilSize(size)
				if p.do(script + "; wait 3"); p.video.Frame.Size != size || p.video.Frame.World == nil {
					t.Fatalf("a window of %v gets a picture of %v, or no world", size, p.video.Frame.Size)
				}
			}
		}
	}
	slack := footprint{heap: 1 << 10, resident: 32 << 10, goroutines: 2}
	p.staysFlat("resizing", fullOrShort(10, 2), slack, lap("toggle vid_vsync"))
	p.staysFlat("restarting", fullOrShort(10, 2), slack, lap("vid_restart; snd_restart"))
	if log := p.log.String(); strings.Contains(log, "validation") || strings.Contains(log, "no sound device") {
		t.Error(log)
	}
}
