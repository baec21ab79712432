package client

import (
	"context"
	"encoding/json"
	"image"
	"log"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/renderer"
	"glint/server"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/netchan"
)

type vec = mgl32.Vec3

// testHost is a server behind a network with faults.
type testHost struct {
	*server.Server
	settings server.Settings
	faults   netchan.Faults
	now      func() sharedgame.Time
	stop     context.CancelFunc
	running  sync.WaitGroup
}

var testSettings = server.Settings{MaxClients: 1, MaxEntities: 64, Gravity: 800}

func (h *testHost) Start(level *assets.Level) (netchan.Conn, error) {
	h.Stop()
	h.Load(level, h.settings)
	near, far := netchan.Pipe()
	if h.faults != (netchan.Faults{}) {
		near = netchan.Impair(near, h.faults, h.now)
	}
	return near, h.Connect(far)
}

func (h *testHost) Replace(level *assets.Level) {
	settings := h.settings
	settings.KeepPlaces = true
	h.Load(level, settings)
}

func (h *testHost) Serve() {}

func (h *testHost) Address() netip.AddrPort { return netip.AddrPort{} }

func (h *testHost) PortFailure() error { return nil }

func (h *testHost) Stop() {
	h.stopRunning()
	h.Unload()
}

func (h *testHost) Step(elapsed sharedgame.Time) {
	h.stopRunning()
	h.Server.Step(elapsed)
}

func (h *testHost) stopRunning() {
	if h.stop != nil {
		h.stop()
		h.running.Wait()
		h.stop = nil
	}
}

func (h *testHost) RunFree() {
	if h.stop == nil {
		var ctx context.Context
		ctx, h.stop = context.WithCancel(context.Background())
		h.running.Go(func() { h.Run(ctx) })
	}
}

func (h *testHost) Requests() []console.Command {
	var commands []console.Command
	for _, request := range server.Requests() {
		commands = append(commands, console.Command{Name: request.Name})
	}
	return commands
}

// yard is a room with its floor at z = 0, stairs toward +X, a pillar and a door.
func yard(t testing.TB, more ...bsp.Entity) []byte {
	m := *bareYard()
	m.Entities = slices.Concat(m.Entities, more)
	return assettest.Encode(t, &m)
}

var bareYard = sync.OnceValue(func() *bsp.Map {
	brushes := append(assettest.Room(vec{-2048, -512, 0}, vec{1024, 512, 256}), assettest.Brush{Mins: vec{-300, 100, 0}, Maxs: vec{-200, 200, 256}})
	for step := range 5 {
		brushes = append(brushes, assettest.Brush{Mins: vec{300 + 32*float32(step), -512, 0}, Maxs: vec{1024, 512, 12 * float32(step+1)}})
	}
	return assettest.BoxMap([]bsp.Entity{
		assettest.Entity("worldspawn"), assettest.Entity("info_player_start", "origin", "-1500 0 24"),
		assettest.Entity("func_door", "model", "*1"), assettest.Entity("light", "origin", "-1400 0 150"),
	}, brushes, []assettest.Brush{{Mins: vec{0, -200, 0}, Maxs: vec{16, -100, 128}}})
})

type player struct {
	*Client
	t        testing.TB
	folder   string
	host     *testHost
	out, log assettest.Output
}

// newPlayer has the map yard in its home folder. Unless changed it draws nothing, in steps of 25 ms.
func newPlayer(t testing.TB, change func(*Options), folders ...string) *player {
	p := &player{t: t, folder: assettest.Files{"maps/yard.bsp": yard(t)}.Folder(t)}
	library := assettest.Files{}.Library(t, append(folders, p.folder)...)
	options := Options{
		Library: library, Home: p.folder, Size: image.Pt(64, 36), Headless: true, Batch: true, Stdout: &p.out, Stderr: &p.log,
		Settings: [][2]string{{"fixedtime", "25"}, {"r_norefresh", "1"}},
		NewHost: func(_ *console.Console, logger *log.Logger) Host {
			p.host = &testHost{Server: server.New(library, logger), settings: testSettings, now: func() sharedgame.Time { return sharedgame.TimeOf(p.played) }}
			return p.host
		},
	}
	if change != nil {
		change(&options)
	}
	var err error
	if p.Client, err = New(options); err != nil {
		t.Fatal(err)
	}
	return p
}

// start is newPlayer for a test that steps the client itself.
func start(t testing.TB, folders ...string) *player {
	p := newPlayer(t, nil, folders...)
	t.Cleanup(p.close)
	return p
}

// try runs a script to its end, and reports whether all of it worked.
func (p *player) try(script string) bool {
	p.t.Helper()
	p.script.Append(script)
	p.quit, p.failed = false, false
	for !p.quit {
		if err := p.step(0); err != nil {
			p.t.Fatal(err)
		}
	}
	return !p.failed
}

func (p *player) do(script string) stateReport {
	p.t.Helper()
	if !p.try(script) {
		p.t.Fatalf("%s:\n%s", script, &p.log)
	}
	return p.report()
}

// frames steps the client without a script.
func (p *player) frames(n int) {
	p.options.Batch, p.quit = false, false
	for range n {
		if err := p.step(0); err != nil {
			p.t.Fatal(err)
		}
	}
	p.options.Batch = true
}

func (p *player) dumped(name string) (state stateReport, ok bool) {
	data, err := os.ReadFile(filepath.Join(p.folder, name))
	return state, err == nil && json.Unmarshal(data, &state) == nil
}

// vulkanFault is why this machine cannot draw and validate. It is asked only once, since a renderer is slow to start.
var vulkanFault = sync.OnceValue(func() error {
	r, err := renderer.New(renderer.Options{API: "auto", Validate: func(string) {}})
	if err == nil {
		r.Close()
	}
	return err
})

// needVulkan skips a test that draws, on a machine that cannot.
func needVulkan(t testing.TB) {
	if err := vulkanFault(); err != nil {
		assettest.Skip(t, err.Error())
	}
}
