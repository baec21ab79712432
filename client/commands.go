package client

import (
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/cgame"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/protocol"
)

func (c *Client) registerCommands() {
	do := func(action func()) func(*console.Call) error {
		return func(*console.Call) error {
			action()
			return nil
		}
	}
	for _, command := range []console.Command{
		{Name: "map", Usage: "NAME", MinArgs: 1, MaxArgs: 1, Run: c.startMap, Complete: c.listFiles("maps", ".bsp", ".map"),
			Help: "Starts maps/NAME.bsp, or compiles maps/NAME.map if that is newer or alone. It waits until the player is in the world."},
		{Name: "disconnect", Run: do(c.disconnect), Help: "Ends the map or demo, or leaves the server."},
		{Name: "quit", Run: do(func() { c.quit = true; c.script.Clear() }), Help: "Ends the game."},
		{Name: "record", Usage: "NAME", MinArgs: 1, MaxArgs: 1, Run: c.startRecording, Help: "Records demos/NAME.demo, until stop or the end of the level."},
		{Name: "stop", Run: c.stop, Help: "Ends the recording."},
		{Name: "demo", Usage: "NAME", MinArgs: 1, MaxArgs: 1, Run: c.playDemo, Complete: c.demoNames,
			Help: "Plays demos/NAME.demo, or a Quake II demo by its full name, NAME.dm2. With timedemo 1 it waits for the end."},
		{Name: "camera", Usage: "X Y Z PITCH YAW | off", MinArgs: 1, MaxArgs: 5, Run: c.setCamera, Help: "Draws from that eye, without the HUD. Positive pitch looks down."},
		{Name: "screenshot", Usage: "[FILE]", MaxArgs: 1, Run: c.screenshot,
			Help: "Saves the last frame drawn: as shown in a .png, or its linear radiance in a .pfm. In a pause it leaves out all text."},
		{Name: "photo", Usage: "N FILE", MinArgs: 2, MaxArgs: 2, Run: c.takePhoto,
			Help: "Saves the view as screenshot does, but from N unbiased paths a pixel and not denoised. Time stands still meanwhile."},
		{Name: "pause", Run: c.togglePause, Help: "Stops the game or demo for photo mode, or lets it go on. It gives up a photo command."},
		{Name: autofocusCommand, Run: c.autofocus, Help: "Sets pt_focus to the depth of what is in the middle of the view."},
		{Name: "vid_restart", Run: do(func() { c.restarts++ }), Help: "Restarts the renderer."},
		{Name: "trace", Usage: "SX SY SZ EX EY EZ MINX MINY MINZ MAXX MAXY MAXZ MASK", MinArgs: 13, MaxArgs: 13, Run: c.trace,
			Help: "Sweeps a box through the world model, and prints the result as JSON."},
		c.materialCommand(),
		{Name: "viewpos", Run: c.printView, Help: "Prints the camera command for the present view."},
		{Name: "dumpstate", Usage: "FILE", MinArgs: 1, MaxArgs: 1, Run: c.dumpState, Help: "Writes the state of the player, the snapshot and the server as JSON."},
		{Name: "writeconfig", Usage: "FILE", MinArgs: 1, MaxArgs: 1, Help: "Saves the bindings and settings as a script.",
			Run: c.writeConfig},
		{Name: toggleConsoleCommand, Run: do(c.toggleConsole), Help: "Opens or closes the console."},
		{Name: "manual", Help: "Prints all commands and cvars as Markdown.", Run: func(*console.Call) error { return c.console.WriteManual(c.out) }},
		{Name: "clear", Run: do(c.dropDown.Clear), Help: "Empties the console."},
	} {
		c.console.Register(command)
	}
	for _, request := range c.host.Requests() {
		request.MaxArgs, request.Run = -1, c.askServer
		if request.Name == protocol.RequestUse {
			request.Run = c.useItem
		}
		if strings.Contains(request.Usage, "CLASSNAME") {
			request.Complete = itemClasses
		}
		c.console.Register(request)
	}
}

// showFailure has an error shown in a dialog, even during a game, once it is reported.
func (c *Client) showFailure(err error) error {
	c.menus.urgent = c.menus.urgent || err != nil
	return err
}

func (c *Client) listFiles(folder string, extensions ...string) func() []string {
	return func() (names []string) {
		for _, file := range c.options.Library.Files().List(folder) {
			if extension := path.Ext(file); slices.Contains(extensions, extension) {
				names = append(names, strings.TrimSuffix(file, extension))
			}
		}
		return slices.Compact(names)
	}
}

func (c *Client) disconnect() {
	c.leave(nil)
	c.host.Stop()
	c.loading = nil
}

func (c *Client) stop(*console.Call) error {
	if c.recording == nil {
		return errors.New("nothing is being recorded")
	}
	return c.stopRecording()
}

// askServer holds the calling buffer until the server has answered.
func (c *Client) askServer(call *console.Call) error {
	live, ok := c.session.(*connection)
	if !ok {
		return errNoLevel
	}
	return c.await(call, live, append([]string{call.Name}, call.Args...))
}

func (c *Client) await(call *console.Call, live *connection, words []string) error {
	reply, err := live.ask(words...)
	call.Hold(func() (bool, error) {
		if !reply.arrived && c.session != live {
			return true, errors.New("the server did not answer")
		}
		return reply.arrived, c.show(reply)
	})
	return err
}

// show prints a reply, or returns it as an error. One that has not arrived is empty.
func (c *Client) show(reply *pendingReply) (err error) {
	if reply.Failed {
		return errors.New(reply.Text)
	}
	if reply.Text != "" {
		_, err = fmt.Fprint(c.out, reply.Text)
	}
	return err
}

func (c *Client) setCamera(call *console.Call) error {
	if len(call.Args) == 1 && strings.EqualFold(call.Args[0], "off") {
		c.placeCamera(nil)
		return nil
	}
	if len(call.Args) != 5 {
		return errors.New("usage: camera X Y Z PITCH YAW, or camera off")
	}
	n, err := call.Floats(0)
	if err != nil {
		return err
	}
	if !sharedgame.InWorld(mgl32.Vec3(n[:3])) {
		return fmt.Errorf("the world ends %d from its centre", sharedgame.WorldExtent)
	}
	c.placeCamera(&cgame.View{Eye: mgl32.Vec3(n[:3]), Angles: mgl32.Vec3{n[3], n[4], 0}})
	return nil
}

func (c *Client) placeCamera(view *cgame.View) {
	c.camera = view
	if c.pause != nil {
		c.pause.camera.flown = false
	}
}

func (c *Client) printView(call *console.Call) error {
	if !c.inWorld() {
		return errNoLevel
	}
	view, _ := c.presentView()
	call.Printf("camera %.0f %.0f %.0f %.1f %.1f\n", view.Eye[0], view.Eye[1], view.Eye[2], view.Angles[sharedgame.Pitch], view.Angles[sharedgame.Yaw])
	return nil
}

func (c *Client) trace(call *console.Call) error {
	if !c.inWorld() {
		return errNoLevel
	}
	n, err := console.ParseFloats(call.Args[:12])
	if err != nil {
		return err
	}
	mask, err := strconv.ParseInt(call.Args[12], 0, 33)
	if err != nil {
		return fmt.Errorf("the mask %q is not a whole number of 32 bits", call.Args[12])
	}
	box := sharedgame.Box{Mins: mgl32.Vec3(n[6:9]), Maxs: mgl32.Vec3(n[9:12])}
	hit := c.session.level().game.Collision.Trace(mgl32.Vec3(n[0:3]), mgl32.Vec3(n[3:6]), box, bsp.Contents(mask))
	return json.NewEncoder(c.out).Encode(struct {
		Fraction   float32      `json:"fraction"`
		Normal     mgl32.Vec3   `json:"normal"`
		StartSolid bool         `json:"startsolid"`
		AllSolid   bool         `json:"allsolid"`
		Contents   bsp.Contents `json:"contents"`
	}{hit.Fraction, hit.Normal, hit.StartSolid, hit.AllSolid, hit.Contents})
}
