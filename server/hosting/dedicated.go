package hosting

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"time"

	"glint/assets"
	"glint/assets/home"
	"glint/server"
	"glint/sharedgame"
	"glint/sharedgame/console"
)

// Dedicated is a server without a player of its own, run from a console on a stream of lines.
type Dedicated struct {
	Library *assets.Library
	Home    string
	// Settings are cvars and their values, which are set before the Commands run.
	Settings [][2]string
	Commands [][]string
	// FirstMap names the map of a mode, for when the Commands start none.
	FirstMap func(sharedgame.Mode) string

	Stdin  io.Reader
	Stdout io.Writer
	Log    *log.Logger

	host   *Host
	failed bool
	quit   bool
}

// errNoStart says that a dedicated server has no game after its commands. Each failure has been logged.
var errNoStart = errors.New("the server could not start")

// Run serves until ctx ends or the console says quit. The end of Stdin does not stop it.
func (d *Dedicated) Run(ctx context.Context) error {
	con := d.newConsole()
	defer d.host.Stop()
	buffer := con.NewBuffer()
	for _, setting := range d.Settings {
		buffer.AppendArgs([]string{"set", setting[0], setting[1]})
	}
	for _, command := range d.Commands {
		buffer.AppendArgs(command)
	}
	if buffer.Run(); d.host.port == nil && !d.failed && !d.quit {
		first := con.NewBuffer()
		first.AppendArgs([]string{"map", d.FirstMap(d.host.settings().Mode)})
		first.Run()
	}
	if d.host.port == nil && !d.quit {
		return errNoStart
	}

	lines := readLines(ctx, d.Stdin, d.Log)
	for !d.quit {
		var frame <-chan time.Time
		if !buffer.Idle() {
			frame = time.After(sharedgame.Tick.Duration())
		}
		select {
		case <-ctx.Done():
			return nil
		case line := <-lines:
			buffer.Append(line)
		case order := <-d.host.Orders():
			d.host.obey(order)
		case finish := <-d.host.finished:
			finish()
		case <-frame:
		}
		if frame != nil || buffer.Idle() {
			buffer.EndFrame()
		}
		buffer.Run()
	}
	return nil
}

func readLines(ctx context.Context, from io.Reader, logger *log.Logger) <-chan string {
	lines := make(chan string)
	go func() {
		scanner := bufio.NewScanner(from)
		for scanner.Scan() {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
		if errors.Is(scanner.Err(), bufio.ErrTooLong) {
			logger.Printf("error: the console reads no more, since a line has over %d bytes", bufio.MaxScanTokenSize)
		}
	}()
	return lines
}

func (d *Dedicated) newConsole() *console.Console {
	con := console.New(console.Options{
		Out: d.Stdout,
		OnError: func(err error) {
			d.failed = true
			d.Log.Printf("error: %v", err)
		},
		ReadFile: d.Library.Files().ReadNamed,
		Home:     d.Home,
	})
	d.host = New(d.Library, con, d.Log, d.Home)
	d.host.dedicated = true
	con.Register(console.Command{Name: "map", Usage: "NAME", MinArgs: 1, MaxArgs: 1, Run: d.startMap,
		Help: "Starts maps/NAME.bsp, or compiles maps/NAME.map if that is newer or alone. The players come along."})
	con.Register(console.Command{Name: "quit", Help: "Stops the server.", Run: func(*console.Call) error {
		d.quit = true
		return nil
	}})
	con.Register(console.Command{Name: "dumpstate", Usage: "FILE", MinArgs: 1, MaxArgs: 1, Run: d.dumpState, Help: "Writes the scores and the entities as JSON."})
	for _, request := range server.Requests() {
		if !request.NeedsPlayer() {
			con.Register(console.Command{Name: request.Name, Usage: request.Usage, Help: request.Help, MaxArgs: -1, Run: d.command})
		}
	}
	return con
}

func (d *Dedicated) command(call *console.Call) error {
	text, err := d.host.Command(call.Name, call.Args)
	call.Printf("%s", text)
	return err
}

func (d *Dedicated) dumpState(call *console.Call) error {
	if err := call.CheckOutput(call.Args[0], ".json"); err != nil {
		return err
	}
	state := struct {
		Map string `json:"map"`
		sharedgame.ScoresReport
		*sharedgame.ServerReport
	}{ServerReport: d.host.Report()}
	state.Map, state.ScoresReport = d.host.Scores()
	return home.Folder(d.Home).Write(call.Args[0], func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", " ")
		return encoder.Encode(state)
	})
}

func (d *Dedicated) startMap(call *console.Call) error {
	h := d.host
	level, err := d.Library.Level(call.Args[0])
	if err != nil {
		return err
	}
	d.Library.Forget()
	settings := h.settings()
	h.Load(level, settings)
	if err := h.listen(); err != nil {
		return fmt.Errorf("nobody can join: %w", err)
	}
	d.Log.Printf("%s on %s, for %d players", sharedgame.ModeNames()[settings.Mode], level.Name, settings.MaxClients)
	h.RunFree()
	return nil
}
