package client

import (
	"glint/renderer"
	"glint/sharedgame"
	"glint/sharedgame/console"
)

// settings is the client's cvars.
type settings struct {
	fixedTime, maxFPS, memoryLimit *console.Var[int]
	timedemo                       *console.Var[bool]
	timedemoFrames                 *console.Var[int]
	noRefresh, vsync               *console.Var[bool]
	validate, watch                *console.Var[bool]
	api, skin                      *console.Var[string]
	fov                            *console.Var[float32]
	adjustFOV, showCrosshair       *console.Var[bool]
}

func help(text string) console.Spec { return console.Spec{Help: text} }

// kept describes a cvar that the saved configuration holds.
func kept(text string) console.Spec { return console.Spec{Help: text, Archive: true} }

func newSettings(con *console.Console) settings {
	apis := renderer.APIs()
	return settings{
		fixedTime: con.Int("fixedtime", 0, 0, int(sharedgame.MaxStall),
			help("Each frame advances exactly this many milliseconds, unpaced, so that a script repeats exactly. 0 follows the clock.")),
		maxFPS:         con.Int("com_maxfps", 360, 0, 10000, kept("Caps the frame rate, also when nothing is drawn. 0 is no cap.")),
		timedemo:       con.Bool("timedemo", false, help("Makes demo play as fast as it can, one picture a tick, and print its figures as JSON.")),
		timedemoFrames: con.Int("timedemo_frames", 0, 0, 1<<30, help("Ends a timedemo after this many frames. 0 plays it all.")),
		noRefresh:      con.Bool("r_norefresh", false, help("Draws nothing. Set at start, it needs no Vulkan.")),
		vsync:          con.Bool("vid_vsync", false, kept("Paces the pictures by the display.")),
		validate:       con.Bool("r_validate", false, help("Set at start, logs what Vulkan's validation layer finds.")),
		watch:          con.Bool("dev_watch", false, help("Reloads a map, texture, material or model when its file is saved. The player stays in place.")),
		api:            con.Choice("ray_tracing_api", apis[0], apis, help("The way to trace rays. A change restarts the renderer.")),
		memoryLimit:    con.Int("r_memory_limit", 0, 0, 1<<20, help("The most megabytes that the renderer may take of the GPU; 0 is no limit. A change restarts it.")),
		skin:           con.String("skin", "", kept("The player's figure: MODEL or MODEL/SKIN under players/. Empty is the built-in one.")),
		fov:            con.Float("fov", 90, 1, 170, kept("The horizontal angle of view in degrees, of a 4:3 picture unless cl_adjustfov is 0.")),
		adjustFOV:      con.Bool("cl_adjustfov", true, kept("A wider picture shows more at the sides. With 0, fov is the picture's own angle.")),
		showCrosshair:  con.Bool("crosshair", true, kept("Marks the middle of the view.")),
	}
}
