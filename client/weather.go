package client

import (
	"strings"
	"time"

	"glint/cgame"
	"glint/renderer/scene"
	"glint/sharedgame/console"
)

// weatherSettings is the cvars of the sky and the sun. None is saved, so each start shows maps as they were made.
type weatherSettings struct {
	kind, preset, clouds            *console.Var[int]
	elevation, azimuth              *console.Var[float32]
	brightness, angle, speed, cover *console.Var[float32]
}

func (c *Client) registerWeather() {
	const unset = cgame.AsTheMapSays
	con := c.console
	wish := func(text string) console.Spec { return help(text + " -1 is as the map says.") }
	c.weather = weatherSettings{
		kind: con.Int("physical_sky", unset, unset, int(cgame.LastSkyKind), wish("0 shows the map's sky picture, 1 the sky of Earth and 2 that of Stroggos.")),
		preset: con.Int("sun_preset", unset, unset, int(cgame.LastSunPreset),
			wish("0 sun_elevation and sun_azimuth, 1 the clock, 2 the clock × 12, 3 night, 4 dawn, 5 morning, 6 noon, 7 evening, 8 dusk.")),
		elevation:  con.Float("sun_elevation", cgame.UsualSunElevation, -90, 90, help("With sun_preset 0, the sun's degrees above the horizon.")),
		azimuth:    con.Float("sun_azimuth", cgame.UsualSunAzimuth, -360, 360, help("With sun_preset 0, the sun's degrees from +X toward +Y.")),
		brightness: con.Float("sun_brightness", unset, unset, cgame.MaxSunBrightness, wish("Scales the sun and the physical sky; 10 is usual.")),
		angle:      con.Float("sun_angle", unset, unset, cgame.MaxSunAngle, wish("The degrees across the sun's disc, which soften shadows.")),
		speed:      con.Float("sun_animate", unset, unset, cgame.MaxSunSpeed, wish("Moves the sun by this many degrees a second.")),
		clouds:     con.Int("physical_sky_draw_clouds", unset, unset, 1, wish("0 clears the physical sky of clouds.")),
		cover:      con.Float("physical_sky_cloud_cover", unset, unset, 1, wish("From 0 for a clear sky to 1 for an overcast one.")),
	}
	con.Register(console.Command{
		Name: "next_sun", Help: "Steps sun_preset through night, dawn, morning, noon, evening and dusk.",
		Run: func(*console.Call) error {
			c.weather.preset.Set(int(cgame.SunPreset(c.weather.preset.Get()).Next()))
			return nil
		},
	})
	con.Register(console.Command{
		Name: "fog", Usage: "[PROPERTY VALUE... | reset]", MaxArgs: 4, Run: c.changeFog,
		Complete: func() []string { return append(cgame.FogProperties(), "reset") },
		Help:     "Changes the fog's distance, color, base, height or forward until the level ends. Alone it prints the fog as worldspawn keys.",
	})
}

// drawWeather reports false while the first sky is not there.
func (c *Client) drawWeather(frame *scene.Frame, at time.Duration, impatient bool) bool {
	// A fine sky shows only in a large picture, and is not worth waiting for but in a photo.
	const smallPicture = 800
	settings := c.weather.sky(c.wallClock())
	settings.Fine = frame.Size.X > smallPicture && (impatient || c.standsStill())
	return c.session.level().game.DrawWeather(frame, settings, at, !impatient || c.photoCommanded())
}

func (w *weatherSettings) sky(now time.Time) cgame.SkySettings {
	hour, minute, second := now.Clock()
	return cgame.SkySettings{
		Kind: cgame.SkyKind(w.kind.Get()), Preset: cgame.SunPreset(w.preset.Get()),
		Elevation: w.elevation.Get(), Azimuth: w.azimuth.Get(), Hour: float64(hour) + float64(minute*60+second)/3600,
		Brightness: w.brightness.Get(), Angle: w.angle.Get(), Speed: w.speed.Get(), Clouds: w.clouds.Get(), Cover: w.cover.Get(),
	}
}

func (c *Client) changeFog(call *console.Call) error {
	if !c.inWorld() {
		return errNoLevel
	}
	switch game := c.session.level().game; {
	case len(call.Args) == 0:
		call.Printf("%s", game.FogKeys())
	case len(call.Args) == 1 && strings.EqualFold(call.Args[0], "reset"):
		game.ResetFog()
	default:
		return game.ChangeFog(strings.ToLower(call.Args[0]), strings.Join(call.Args[1:], " "))
	}
	return nil
}
