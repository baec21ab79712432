package client

import (
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/console"
)

func (c *Client) registerCommands() {
	do := func(action func()) func(*console.Call) error {
		return func(*console.Call) error {
			action()
			return nil
		}
	}
	for _, command := range []console.Command{
		{Name: "map", Usage: "NAME", MinArgs: 1, MaxArgs: 1, Run: c.startMap, Complete: c.mapNames,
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
