package menu

import (
	"fmt"
	"strconv"
)

func optionsScreen(m *Menu) page {
	return page{title: "Options", narrow: true, rows: []row{
		m.link("Display", "Window, monitor, frame rate and field of view.", displayScreen),
		m.link("Quality", "How much is traced, and how fast it runs.", qualityScreen),
		m.link("Sound", "Volumes and music.", soundScreen),
		m.link("Keys and buttons", "What each key does.", keysScreen).setApart(),
		m.link("Mouse", "Its speed and direction.", mouseScreen),
		m.link("Gamepad", "The sticks' speeds, dead zones and response.", gamepadScreen),
		m.link("Comfort", "Motion, flashes, the HUD's size and the teams' colours.", comfortScreen).setApart(),
	}}
}

func displayScreen(m *Menu) page {
	rows := []row{choice("Mode", "Borderless covers the whole monitor. Alt+Enter switches at any time.", m.cvar("vid_display"), options("window", "Window", "borderless", "Borderless"))}
	var monitors, sizes []option
	for i, monitor := range m.game.Monitors() {
		monitors = append(monitors, option{strconv.Itoa(i), fmt.Sprint(i+1, ": ", monitor.Name)})
		if i == 0 || monitors[i].value == m.game.Get("vid_monitor") {
			sizes = nil
			for _, size := range monitor.Sizes {
				sizes = append(sizes, option{fmt.Sprint(size.X, "x", size.Y), fmt.Sprint(size.X, " x ", size.Y)})
			}
		}
	}
	if len(monitors) > 0 {
		rows = append(rows, m.pick("Monitor", "", m.cvar("vid_monitor"), monitors), m.pick("Window size", "Dragging the window's edge changes it too.", m.cvar("vid_geometry"), sizes))
	}
	return page{title: "Display", rows: append(rows,
		m.toggle("Vertical sync", "Paces the pictures by the monitor, so that none is torn.", "vid_vsync"),
		choice("Frame cap", "The most pictures a second.", m.cvar("com_maxfps"),
			options("30", "30", "60", "60", "120", "120", "144", "144", "240", "240", "360", "360", "0", "None")),
		slider("Field of view", "Across a picture of 4:3. A wider one shows more at the sides.", m.cvar("fov"), numbers(60, 130, 1, "%.0f°")).setApart(),
		slider("Brightness", "In stops, on top of the automatic exposure.", m.cvar("tm_exposure_bias"), numbers(-2, 2, 0.1, "%+.1f")),
		m.toggle("High dynamic range", "Only where the monitor offers it.", "vid_hdr"))}
}

func (m *Menu) qualityRows() []row {
	return []row{
		choice("Quality", "How much light is traced for each pixel.", m.cvar("r_quality"), options("low", "Low", "medium", "Medium", "high", "High", "ultra", "Ultra")),
		slider("Resolution scale", "The share of the width and height that is traced. The rest is upscaled.", m.cvar("viewsize"), numbers(50, 100, 5, "%.0f%%")),
	}
}

func qualityScreen(m *Menu) page {
	return page{title: "Quality", rows: append(m.qualityRows(),
		m.toggle("Dynamic resolution", "Lowers the scale when that is needed to hold the target.", "drs_enable"),
		slider("Target frame rate", "The pictures a second that dynamic resolution holds.", m.cvar("drs_target"), numbers(30, 240, 5, "%.0f")),
		m.toggle("Bloom", "Bright things glow.", "bloom_enable").setApart(),
		choice("Textures", "Squares suit the textures of older games.", m.cvar("pt_nearest"), options("0", "Smooth", "1", "Squares")))}
}

func soundScreen(m *Menu) page {
	return page{title: "Sound", rows: []row{
		slider("Volume", "", m.cvar("s_volume"), percent(0, 1)),
		slider("Effects", "", m.cvar("s_effects_volume"), percent(0, 1)),
		slider("Music", "", m.cvar("ogg_volume"), percent(0, 1)),
		slider("Echo of rooms", "", m.cvar("s_reverb"), percent(0, 2)).setApart(),
		m.toggle("Muffle under water", "", "s_underwater"),
	}}
}

func mouseScreen(m *Menu) page {
	return page{title: "Mouse", rows: []row{
		slider("Sensitivity", "The same number turns as far as in Quake II.", m.cvar("sensitivity"), numbers(0.1, 12, 0.1, "%.1f")),
		m.toggle("Invert", "Pushing the mouse forward looks down.", "m_invert"),
		m.toggle("Always run", "The key for Walk does the opposite.", "cl_run"),
	}}
}

func gamepadScreen(m *Menu) page {
	const deadZone = "Raise it if things move while you leave the stick alone."
	return page{title: "Gamepad", about: "A gamepad can be plugged in at any time. Its buttons are under Keys and buttons.", rows: []row{
		m.toggle("Use gamepads", "", "joy_enable"),
		slider("Turning speed", "Degrees a second with the stick fully to one side.", m.cvar("joy_yawspeed"), numbers(60, 600, 10, "%.0f")),
		slider("Up and down", "Degrees a second with the stick fully up or down.", m.cvar("joy_pitchspeed"), numbers(40, 400, 10, "%.0f")),
		slider("Response curve", "1 is even. More gives finer aim near the middle.", m.cvar("joy_curve"), numbers(1, 5, 0.25, "%.2f")),
		slider("Dead zone: look", deadZone, m.cvar("joy_deadzone_look"), percent(0, 0.6)),
		slider("Dead zone: move", deadZone, m.cvar("joy_deadzone_move"), percent(0, 0.6)),
		m.toggle("Invert", "Pushing the stick forward looks down.", "joy_invert"),
		m.toggle("Swap sticks", "The right stick moves, and the left one looks.", "joy_swap"),
	}}
}

func comfortScreen(m *Menu) page {
	return page{title: "Comfort", rows: []row{
		slider("View bob", "How the view bobs, leans and dips as you move.", m.cvar("cl_bob"), percent(0, 2)),
		slider("Weapon sway", "How the weapon swings with steps and turns.", m.cvar("cl_sway"), percent(0, 2)),
		slider("Shake", "How shots, blows and explosions shake the view.", m.cvar("cl_shake"), percent(0, 2)),
		slider("Screen flashes", "The colours that damage, pickups and power-ups lay over the view.", m.cvar("cl_blend"), percent(0, 1)),
		slider("HUD size", "It grows as far as it fits the picture.", m.cvar("scr_scale"), percent(0.5, 2)).setApart(),
		m.toggle("Crosshair", "", "crosshair"),
		choice("Team colours", "Yellow and blue differ in brightness as well as in hue, which helps with colour blindness. Only your own picture changes.",
			m.cvar("cl_teamcolors"), options("red", "Red and blue", "yellow", "Yellow and blue")),
		m.toggle("Pause in background", "A single player's game pauses when its window loses the focus.", "cl_autopause").setApart(),
	}}
}
