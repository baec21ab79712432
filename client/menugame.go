package client

import (
	"cmp"
	"image"
	"math"
	"os"
	"slices"

	"glint/client/internal/menu"
	"glint/client/internal/quake2"
	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// menuGame is the client as the screens see it.
type menuGame struct{ c *Client }

func (g menuGame) Run(done func(bool), commands ...menu.Command) {
	o := &order{Buffer: g.c.console.NewBuffer(), done: done}
	for _, command := range commands {
		if cause := g.c.menus.pressing; cause != nil {
			o.AppendFor(cause, command)
		} else {
			o.AppendArgs(command)
		}
	}
	g.c.menus.orders = append(g.c.menus.orders, o)
}

func (g menuGame) Get(cvar string) string          { return g.c.console.Value(cvar) }
func (g menuGame) Set(cvar, value string) error    { return g.c.console.Set(cvar, value) }
func (g menuGame) KeysFor(command string) []string { return g.c.console.KeysFor(command) }
func (g menuGame) Binding(key string) string       { return g.c.console.Binding(key) }
func (g menuGame) KeyLabel(key string) string      { return g.c.keyLabel(key) }
func (g menuGame) Play(sound string)               { g.c.playMenuSound(sound) }

// playMenuSound is silent in a binary without the built-in game.
func (c *Client) playMenuSound(name string) {
	if c.options.FirstMap != nil {
		c.playInterface(name)
	}
}

func (g menuGame) Clipboard() string {
	if g.c.window == nil {
		return ""
	}
	return g.c.window.Clipboard()
}

func (g menuGame) State() menu.State {
	c := g.c
	state := menu.State{
		RevertsIn: int(math.Ceil(c.displayRevertsIn().Seconds())), Mounts: c.desktop.mounts.changes, Survey: c.menus.survey.ended(), UsesPad: c.desktop.pads.inHand,
	}
	if c.menus.session == nil || c.session != c.menus.session || c.session.level().game == nil {
		return state
	}
	game := c.session.level().game
	state.Activity, state.Mode, state.Map = menu.Playing, game.Standings().Mode, game.Level.Name
	state.Title = cmp.Or(game.Standings().Title, state.Map)
	state.Shared, state.Recording = c.sharesTime(), c.recording != nil
	if _, watching := c.session.(*playback); watching {
		state.Activity = menu.Watching
	} else if state.Hosting = !c.isRemote() && state.Mode != sharedgame.ModeSinglePlayer; state.Hosting {
		state.Address, state.PortFailure = c.host.Address(), c.host.PortFailure()
	}
	return state
}

func (g menuGame) FirstMap(mode sharedgame.Mode) string {
	if g.c.options.FirstMap == nil {
		return ""
	}
	return g.c.options.FirstMap(mode)
}

func (g menuGame) Demos() []string {
	return slices.DeleteFunc(g.c.demoNames(), func(name string) bool { return demoFile(name) == backdropDemo })
}

func (g menuGame) Saves() (saves []menu.Save) {
	for _, name := range g.c.host.Saves() {
		if info, err := os.Stat(g.c.home.Path(saveFile(name, ".sav"))); err == nil {
			saves = append(saves, menu.Save{Name: name, Written: info.ModTime()})
		}
	}
	slices.SortStableFunc(saves, func(a, b menu.Save) int { return b.Written.Compare(a.Written) })
	return saves
}

func (g menuGame) SavePicture(save menu.Save) scene.Texture { return g.c.savePicture(save) }

func (g menuGame) Servers() (servers []menu.Server) {
	for _, s := range g.c.menus.servers {
		servers = append(servers, menu.Server{
			Address: s.Address.String(), Name: s.HostName, Map: s.Map, Mode: s.Mode, Ping: s.RoundTrip,
			Players: s.Players, Bots: s.Bots, MaxPlayers: s.MaxPlayers, Password: s.Password, OtherVersion: s.Protocol != protocol.Version,
		})
	}
	return servers
}

func (g menuGame) Benchmark() *menu.Benchmark {
	b := g.c.lastBenchmark
	if b == nil {
		return nil
	}
	return &menu.Benchmark{
		Frames: b.frames, FPS: b.FPS, Median: b.FrameMS.P50, P99: b.FrameMS.P99, Worst: b.FrameMS.Max,
		Device: b.Device, API: b.API, Size: image.Pt(b.Width, b.Height),
	}
}

func (g menuGame) Data() menu.Data {
	data := menu.Data{Mounted: g.c.mounted(), Mods: g.c.mods()}
	for _, found := range quake2.Find() {
		if !slices.Contains(data.Mounted, found.Path) {
			data.Found = append(data.Found, menu.Installation{Path: found.Path, Store: found.Store})
		}
	}
	return data
}

func (g menuGame) Monitors() (monitors []menu.Monitor) {
	for _, monitor := range g.c.monitors() {
		monitors = append(monitors, menu.Monitor{Name: monitor.Name, Sizes: monitor.Sizes})
	}
	return monitors
}
