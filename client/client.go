// Package client is the player's side of the game: the frame loop, input, the connection, demos and the console.
package client

import (
	"errors"
	"image"
	"io"
	"io/fs"
	"log"
	"net/netip"
	"time"

	"glint/assets"
	"glint/assets/home"
	"glint/cgame"
	"glint/client/internal/input"
	"glint/client/internal/keys"
	"glint/client/internal/platform"
	"glint/client/internal/resolution"
	"glint/client/internal/ui"
	"glint/client/internal/video"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/netchan"
)

// Host runs a server in the client's process.
type Host interface {
	// Start begins a level and returns a connection to its server.
	Start(*assets.Level) (netchan.Conn, error)
	// Replace swaps the running level for an edited one, and leaves the players in their places.
	Replace(*assets.Level)
	// ReloadScript runs the level's script again if its files have changed, and reports whether they have.
	ReloadScript() bool
	// Save takes the game as it is now. The channel tells how the writing of the file has ended.
	Save(name string) (path string, written <-chan error, err error)
	// Open returns a job that reads a save. Any thread may run it while the game goes on.
	Open(name string) func() (Starter, error)
	// Saves lists the names that Open takes.
	Saves() []string
	// Loading names the level that an exit has led to, while the server waits for it.
	Loading() string
	// Stop ends the level, and waits until its saves are written.
	Stop()
	// RunFree lets the server keep its own time, until the next Step.
	RunFree()
	// Step runs the server in the caller's turn. With no time elapsed it only answers requests.
	Step(elapsed sharedgame.Time)
	// HasCompany reports whether anyone has joined over the network.
	HasCompany() bool
	// Address returns where others join. It is not valid while they cannot.
	Address() netip.AddrPort
	// PortFailure says why the game of several players has no port, or returns nil.
	PortFailure() error
	// Serve runs the commands that have come by rcon.
	Serve()
	// Report describes the level, or returns nil if there is none.
	Report() *sharedgame.ServerReport
	// Requests lists the console commands that a server answers. Their Run is not used.
	Requests() []console.Command
}

// Starter ends the host's game, begins another and returns a connection to it.
type Starter = func() (netchan.Conn, error)

// Options set a Client up.
type Options struct {
	Library *assets.Library
	Home    string // where the user's files go
	Cache   string // where downloads go
	Size    image.Point
	// KeptDisplay opens the window as the saved settings say, whatever the Size.
	KeptDisplay bool
	// Headless opens no window.
	Headless bool
	// Batch ends the client once its Commands have run, and leaves the saved settings as they are.
	Batch bool

	// Settings are cvars and their values, which win over those of config files.
	Settings [][2]string
	// Commands run after the config files.
	Commands [][]string
	// FirstMap names the built-in level that a mode starts on. It is nil without the built-in game.
	FirstMap func(sharedgame.Mode) string
	// Greeting, if not empty, is logged at the start.
	Greeting string
	// Warning, if not nil, is something that the game starts without.
	Warning error

	Stdout, Stderr io.Writer
	// NewHost may register settings of its own.
	NewHost func(*console.Console, *log.Logger) Host
}

// ErrCommandFailed ends a batch in which a command failed. Each failure has been logged.
var ErrCommandFailed = errors.New("a command failed")

// Client is one player's game. It belongs to one goroutine, which for a window must have the main thread.
type Client struct {
	options Options
	home    home.Folder
	log     *log.Logger
	out     io.Writer
	host    Host

	console   *console.Console
	settings  settings
	weather   weatherSettings
	picture   pictureSettings
	hud       hudSettings
	photoMode photoModeSettings
	network   network
	script    *console.Buffer   // the command line's, and the config files'
	buttons   *console.Buffer   // that of keys which are bound to +commands
	typed     []*console.Buffer // one for each other key or typed line that is still running, so that none waits for another
	dropDown  ui.Console
	menus     menus
	input     *input.Input
	desktop   desktop
	sound     soundSystem

	window     *platform.Window // nil when headless
	events     []keys.Event
	ignoreText bool // the key that toggled the console must not be typed into it
	heldInGame bool // the last key went down while the console was closed
	video      *video.Video
	restarts   int // that vid_restart has asked for
	faults     faults
	resolution resolution.Controller
	profiler   ui.Profiler

	session   session // nil at the main menu
	recording *recording
	camera    *cgame.View
	loading   *loading
	editing   editing

	demoSpeed     *console.Var[float32]
	lastBenchmark *benchmark // nil until a timedemo has ended

	pause   *pause
	photo   *photo  // that a command waits for
	frozen  instant // while time stands still
	take    take
	subject subject // of the take

	now       time.Duration // the client's clock
	played    time.Duration // the session's, which stands still for a pause or a photo
	lastFrame time.Duration
	nextFrame time.Duration
	failed    bool
	quit      bool
}

// New opens the window, unless headless, and queues the start-up commands.
func New(options Options) (*Client, error) {
	c := &Client{options: options, home: home.Folder(options.Home)}
	c.out = io.MultiWriter(&c.dropDown, options.Stdout)
	c.log = log.New(printable{io.MultiWriter(&c.dropDown, options.Stderr)}, "", 0)
	c.console = console.New(console.Options{Out: c.out, OnError: c.fail, OnWarning: c.warn, ReadFile: options.Library.Files().ReadNamed, Home: options.Home, KeyName: keys.Canonical, IsPad: keys.IsPad})
	c.script, c.buttons = c.console.NewBuffer(), c.console.NewBuffer()
	c.dropDown.Run, c.dropDown.Complete = c.runTyped, c.console.Complete
	c.settings, c.picture, c.photoMode = newSettings(c.console), newPictureSettings(c.console), newPhotoModeSettings(c.console)
	c.input = input.New(c.console)
	c.host = options.NewHost(c.console, c.log)
	c.registerCommands()
	c.registerRequests()
	c.registerSaves()
	c.registerDemos()
	c.registerNetwork()
	c.registerWeather()
	c.registerHUD()
	c.registerWeapons()
	c.registerSound()
	c.registerDesktop()
	c.registerMenus()
	c.loadFont()

	if !options.Headless {
		var err error
		if c.window, err = platform.Open("Glint", options.Size.X, options.Size.Y); err != nil {
			return nil, err
		}
		c.dropDown.Clipboard = c.window.Clipboard
	}
	if options.Greeting != "" {
		c.log.Print(options.Greeting)
	}
	c.queueStartUp()
	return c, nil
}

// loadFont leaves the spare font in a binary without the built-in game.
func (c *Client) loadFont() {
	const file = "fonts/glint.ttf"
	data, err := c.options.Library.Files().ReadFile(file)
	if err == nil {
		err = c.dropDown.SetFont(data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		c.log.Printf("warning: %s: %v", file, err)
	}
}

// close finishes what is being written, and frees everything.
func (c *Client) close() {
	c.menus.Close() // which takes what is being typed
	c.leave(nil)
	c.host.Stop()
	c.endErrand()
	c.endSurvey()
	c.editing.stop()
	c.closeSound()
	c.closeDesktop()
	if c.video != nil {
		c.video.Close()
	}
	c.menus.pictures.writing.Wait()
	if still := c.menus.scenery.still; still != nil {
		still.Close()
	}
	if c.window != nil {
		c.window.Close()
	}
}
