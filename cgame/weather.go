package cgame

import (
	"time"

	"glint/cgame/internal/sky"
	"glint/renderer/scene"
)

type (
	// SkySettings are a player's wishes for the sky and the sun.
	SkySettings = sky.Settings
	// SkyKind is what the sky shows.
	SkyKind = sky.Kind
	// SunPreset is where the sun stands.
	SunPreset = sky.Preset
)

// The defaults and limits of SkySettings.
const (
	AsTheMapSays      = sky.Unset
	LastSkyKind       = sky.Stroggos
	LastSunPreset     = sky.Dusk
	UsualSunElevation = sky.UsualElevation
	UsualSunAzimuth   = sky.UsualAzimuth
	MaxSunBrightness  = sky.MaxBrightness
	MaxSunAngle       = sky.MaxAngle
	MaxSunSpeed       = sky.MaxSpeed
)

// DrawWeather sets a frame's sky, sun and fog. LoadLooks must have succeeded.
// Unless told to wait it computes skies beside the caller, and reports false until the first is there.
func (g *Game) DrawWeather(frame *scene.Frame, settings SkySettings, at time.Duration, wait bool) bool {
	return g.weather.Draw(frame, g.looks.Sky, settings, at, wait)
}

// FogKeys returns the lines of a worldspawn that give the present fog.
func (g *Game) FogKeys() string { return sky.FogKeys(g.fog()) }

// FogProperties lists what ChangeFog can change.
func FogProperties() []string { return sky.FogProperties() }

// ChangeFog does what a map's key fog_PROPERTY does, until the level ends.
func (g *Game) ChangeFog(property, value string) error {
	fog, err := sky.ChangeFog(g.fog(), property, value)
	if err == nil {
		g.weather.Fog = &fog
	}
	return err
}

// ResetFog goes back to the map's fog.
func (g *Game) ResetFog() { g.weather.Fog = nil }

func (g *Game) fog() scene.Fog {
	g.LoadLooks(g.looks == nil)
	return g.weather.FogAt(g.looks.Sky)
}
