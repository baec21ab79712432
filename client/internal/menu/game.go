package menu

import (
	"image"
	"net/netip"
	"time"

	"glint/renderer/scene"
	"glint/sharedgame"
)

// Command is a console command, word by word. Nothing in it is split or expanded.
type Command = []string

// Game is what the menus work on. They change it only through commands and cvars.
type Game interface {
	// Run runs commands in turn, until one fails. Then it calls done, unless that is nil.
	Run(done func(worked bool), commands ...Command)
	Get(cvar string) string
	Set(cvar, value string) error

	State() State
	// FirstMap returns the built-in level that a mode starts on, or "" if there is none.
	FirstMap(sharedgame.Mode) string
	Maps() []Map
	// MapsFor lists the maps that are made for a mode, and those of which that is not known.
	MapsFor(sharedgame.Mode) []string
	Demos() []string
	Skins() []string
	// Portrait shows the figure of a skin, about so many pixels wide. It returns nil if it cannot.
	Portrait(skin string, width int) scene.Texture
	// Saves lists the newest first.
	Saves() []Save
	// SavePicture returns nil for a save that has none.
	SavePicture(Save) scene.Texture
	// Servers returns those that the last command servers has found.
	Servers() []Server
	// Benchmark returns the last timedemo's result, or nil.
	Benchmark() *Benchmark
	Data() Data
	Monitors() []Monitor

	KeysFor(command string) []string
	Binding(key string) string
	KeyLabel(key string) string
	Clipboard() string
	Play(sound string)
}

// Activity is what goes on behind the menus.
type Activity uint8

// The activities.
const (
	Idle Activity = iota
	Playing
	Watching
)

// State is what the screens depend on, and changes without their doing.
type State struct {
	Activity   Activity
	Mode       sharedgame.Mode
	Map, Title string
	// Shared is for a game in which time cannot stand still.
	Shared    bool
	Hosting   bool
	Recording bool
	// Address is the port of the host's game. It is not valid while there is none.
	Address netip.AddrPort
	// PortFailure is why there is none, if something has failed.
	PortFailure error
	// RevertsIn is the seconds for which a change of the display still waits to be kept.
	RevertsIn int
	// Mounts counts the changes of the search path.
	Mounts int
	// Survey changes when MapsFor knows more.
	Survey  int
	UsesPad bool
}

// Map is a level that can be started.
type Map struct {
	Name    string
	BuiltIn bool
}

// Save is a saved game.
type Save struct {
	Name    string
	Written time.Time
}

// Server is one that has answered on the LAN.
type Server struct {
	Address, Name, Map, Mode  string
	Players, Bots, MaxPlayers int
	Ping                      time.Duration
	Password, OtherVersion    bool
}

// Benchmark is what a timedemo has measured.
type Benchmark struct {
	Frames             []time.Duration
	FPS                float64
	Median, P99, Worst float64 // in milliseconds
	Device, API        string
	Size               image.Point
}

// Data is the player's own game data.
type Data struct {
	Mounted []string
	Found   []Installation // and not mounted
	Mods    []string
}

// Installation is a copy of Quake II.
type Installation struct{ Path, Store string }

// Monitor is a screen, with the sizes of window that fit it.
type Monitor struct {
	Name  string
	Sizes []image.Point
}
