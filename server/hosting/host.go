// Package hosting runs a server from a console: its settings, its commands and its port.
package hosting

import (
	"cmp"
	"context"
	"log"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"glint/assets"
	"glint/server"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/netchan"
)

// Host is a server that a console sets up, with a port for others and an in-memory transport for a player of its own.
// It belongs to the console's goroutine.
type Host struct {
	*server.Server
	dialect, mode                        *console.Var[string]
	gravity, maxEntities, skill          *console.Var[int]
	cheats, scripts, developer, autosave *console.Var[bool]

	maxClients *console.Var[int]
	deathmatch *console.Var[bool]
	match      *matchSettings
	bots       *botSettings

	network networkSettings
	cvars   []string // the names of all these

	console   *console.Console
	library   *assets.Library
	log       *log.Logger
	home      string
	dedicated bool

	port        *port // nil unless others can join
	portFailure error
	reading     bool        // a map that rcon has asked for
	finished    chan func() // what is left to do once that is read

	local   netchan.Conn       // the client's end; nil without a level
	pause   context.CancelFunc // nil unless the server keeps its own time
	running sync.WaitGroup
}

// New registers the settings of a server that has no level yet.
func New(library *assets.Library, con *console.Console, logger *log.Logger, home string) *Host {
	others := con.CvarNames()
	h := &Host{
		console: con, library: library, log: logger, home: home, finished: make(chan func(), 1),
		Server: server.New(library, logger),
		dialect: con.Choice("sv_dialect", "auto", []string{"auto", "q2", "xp"},
			console.Spec{Help: "The dialect of the next map, which picks the player's size. With auto the map decides."}),
		mode: con.Choice("gamemode", "singleplayer", append(sharedgame.ModeNames(), "0", "1", "2", "3", "4"),
			console.Spec{Help: "The kind of game of the next map, which picks the entities that it has."}),
		deathmatch: con.Bool("deathmatch", false, console.Spec{Help: "Makes the next map a deathmatch, unless gamemode names another game of several players."}),
		maxClients: con.Int("maxclients", 0, 0, sharedgame.MaxClients,
			console.Spec{Help: "The player slots of the next map. With 0 there are 1 in single player, 4 in coop and 8 in a match."}),
		skill:   con.Int("skill", 1, 0, 3, console.Spec{Help: "The difficulty of the next map: 0 is easy, 1 medium, 2 and 3 hard."}),
		cheats:  con.Bool("cheats", false, console.Spec{Help: "Allows cheats in the next map. A player who is alone needs no such leave."}),
		gravity: con.Int("sv_gravity", 800, 0, 10000, console.Spec{Help: "The gravity of the next map, unless it has its own."}),
		maxEntities: con.Int("maxentities", sharedgame.MaxEntities, 16, sharedgame.MaxEntities,
			console.Spec{Help: "The entity slots of the next map."}),
		scripts:   con.Bool("lua_enabled", true, console.Spec{Help: "Runs the Lua scripts of the next map or save."}),
		developer: con.Bool("developer", false, console.Spec{Help: "Shows what the scripts of the next map or save print for developers."}),
		autosave: con.Bool("sv_autosave", true, console.Spec{Archive: true,
			Help: "From the next map or save on, writes the save start when a map starts, and auto when an exit leads to a level."}),
	}
	h.match = newMatchSettings(con, h.Server)
	h.bots = newBotSettings(con, h.Server)
	h.registerNetwork(con)
	h.cvars = slices.DeleteFunc(con.CvarNames(), func(name string) bool { return slices.Contains(others, name) })
	h.KeepBansIn(filepath.Join(home, bansFile))
	h.KeepSavesIn(filepath.Join(home, "saves"))
	return h
}

func (h *Host) settings() server.Settings {
	settings := server.Settings{
		Gravity: h.gravity.Get(), Skill: h.skill.Get(), Cheats: h.cheats.Get(), Match: h.match.rules(), Bots: h.bots.get(),
		NoScripts: !h.scripts.Get(), Developer: h.developer.Get(), Autosave: h.autosave.Get(),
	}
	if number, err := strconv.Atoi(h.mode.Get()); err == nil {
		settings.Mode = sharedgame.Mode(number)
	} else {
		settings.Mode = sharedgame.Mode(slices.Index(sharedgame.ModeNames(), h.mode.Get()))
	}
	if settings.Mode == sharedgame.ModeSinglePlayer && (h.deathmatch.Get() || h.dedicated) {
		settings.Mode = sharedgame.ModeDeathmatch
	}
	settings.MaxClients = cmp.Or(h.maxClients.Get(), usualClients(settings.Mode))
	settings.MaxEntities = max(h.maxEntities.Get(), 1+settings.MaxClients) // the world and the players always have their slots
	if dialect := h.dialect.Get(); dialect != "auto" {
		settings.Dialect = dialect
	}
	return settings
}

func usualClients(mode sharedgame.Mode) int {
	switch mode {
	case sharedgame.ModeSinglePlayer:
		return 1
	case sharedgame.ModeCoop:
		return 4
	default:
		return 8
	}
}

// Replace swaps the level for an edited one, and leaves the host's player in place.
func (h *Host) Replace(level *assets.Level) {
	settings := h.settings()
	settings.KeepPlaces = true
	h.Load(level, settings)
}

// Start begins a level, and returns the connection of the host's own player. In a game of several players
// those who have joined come along, bots too. If the port cannot be opened, that is a warning.
func (h *Host) Start(level *assets.Level) (netchan.Conn, error) {
	settings := h.settings()
	open := settings.Mode != sharedgame.ModeSinglePlayer && settings.MaxClients > 1
	if h.stopRunning(); open && (h.HasCompany() || h.HasBots()) {
		h.Disconnect()
	} else {
		h.Unload()
	}
	h.Load(level, settings)
	if h.portFailure = nil; !open {
		h.closePort()
	} else if h.portFailure = h.listen(); h.portFailure != nil {
		h.log.Printf("warning: nobody can join: %v", h.portFailure)
	}
	return h.connect()
}

// Open returns a job that reads a save, for any goroutine. What that returns starts the saved game, as Start does.
func (h *Host) Open(name string) func() (func() (netchan.Conn, error), error) {
	settings := h.settings() // the console belongs to this thread
	return func() (func() (netchan.Conn, error), error) {
		saved, err := h.OpenSave(name, settings)
		if err != nil {
			return nil, err
		}
		return func() (netchan.Conn, error) {
			h.Stop()
			h.Resume(saved)
			return h.connect()
		}, nil
	}
}

func (h *Host) connect() (netchan.Conn, error) {
	var remote netchan.Conn
	h.local, remote = netchan.Pipe()
	return h.local, h.Connect(remote)
}

// Stop ends the game, closes the port, and waits until all saves are written.
func (h *Host) Stop() {
	h.stopRunning()
	h.Unload()
	h.closePort()
	h.local = nil
}

// RunFree lets the server keep its own time, until the next Step.
func (h *Host) RunFree() {
	if h.pause == nil && (h.local != nil || h.dedicated) {
		ctx, pause := context.WithCancel(context.Background())
		h.pause = pause
		h.running.Go(func() { h.Run(ctx) })
	}
}

// Step runs the server in the caller's turn.
func (h *Host) Step(elapsed sharedgame.Time) {
	h.stopRunning()
	h.Server.Step(elapsed)
}

func (h *Host) stopRunning() {
	if h.pause != nil {
		h.pause()
		h.running.Wait()
		h.pause = nil
	}
}

// Requests lists the console commands that a server answers, without their Run.
func (h *Host) Requests() []console.Command {
	var commands []console.Command
	for _, request := range server.Requests() {
		commands = append(commands, console.Command{Name: request.Name, Usage: request.Usage, Help: request.Help})
	}
	return commands
}
