package game

import (
	"cmp"
	"math"

	"glint/sharedgame/protocol"
)

func init() {
	Register(Class{
		Names:   []string{"worldspawn"},
		Help:    "The level itself.",
		Brushes: true,
		New:     func() Actor { return new(worldspawn) },
	})
}

type worldspawn struct {
	Entity
	Title      string  `key:"message" help:"the level's name"`
	Sky        string  `key:"sky" help:"the sky box env/NAMErt, lf, bk, ft, up and dn, or the panorama env/NAME; without either, the physical sky"`
	Dialect    string  `key:"dialect" help:"q2 or xp; without it, what the entities use decides"`
	NextMap    string  `key:"nextmap" help:"the level that follows a match"`
	Music      string  `key:"music" help:"the music track"`
	MusicTrack string  `key:"musictrack" help:"the same"`
	Sounds     string  `key:"sounds" help:"the same, as Quake II's maps name it"`
	Gravity    float32 `key:"gravity" help:"in units a second squared; without it, sv_gravity"`

	// The client reads these from the map, and warns of bad values, so here they are only text.
	SkyBrightness string `key:"sky_brightness" help:"scales the box or panorama"`
	SkyRotate     string `key:"skyrotate" help:"turns it by this many degrees a second"`
	SkyAxis       string `key:"skyaxis" help:"the axis of that turn; up without it"`
	SkyAutoRotate string `key:"skyautorotate" help:"0 makes skyrotate a fixed angle"`
	PhysicalSky   string `key:"physical_sky" help:"earth or stroggos, even if there is a box or panorama"`
	CloudCover    string `key:"physical_sky_cloud_cover" help:"from 0 for a clear sky to 1 for an overcast one"`
	SunPreset     string `key:"sun_preset" help:"night, dawn, morning, noon, evening, dusk, clock or fastclock"`
	SunTime       string `key:"sun_time" help:"the hour, from 0 to 24; the sun rises toward +X at 6"`
	SunElevation  string `key:"sun_elevation" help:"the sun's degrees above the horizon"`
	SunAzimuth    string `key:"sun_azimuth" help:"the sun's degrees from +X toward +Y"`
	SunBrightness string `key:"sun_brightness" help:"scales the sun and the physical sky; 10 is usual"`
	SunDisc       string `key:"sun_angle" help:"the degrees across the sun's disc"`
	SunAnimate    string `key:"sun_animate" help:"moves the sun by this many degrees a second"`
	SunLight      string `key:"_sun_light" help:"the strength of a light compiler's sun, which shines unless a time of day is set"`
	SunColor      string `key:"_sun_color" help:"its colour"`
	SunAngle      string `key:"_sun_angle" help:"the yaw and the rise of its light's travel"`
	SunAmbient    string `key:"_sun_ambient" help:"unseen light from sky faces: a strength, or three for red, green and blue"`
	FogDistance   string `key:"fog_distance" help:"the units of fog that take out half of the light"`
	FogColor      string `key:"fog_color" help:"the share of that light which is scattered"`
	FogBase       string `key:"fog_base" help:"the height at which fog_distance holds"`
	FogHeight     string `key:"fog_height" help:"the rise over which the fog thins to 37%; 0 keeps it even"`
	FogForward    string `key:"fog_forward" help:"from 0 to 0.9, how much brighter it is toward a light"`
}

func (s *worldspawn) Spawn(w *World) error {
	w.SetConfigstring(protocol.ConfigTitle, s.Title)
	w.SetConfigstring(protocol.ConfigSky, s.Sky)
	w.SetConfigstring(protocol.ConfigMusic, cmp.Or(s.Music, s.MusicTrack, s.Sounds))
	w.NextMap = s.NextMap
	if s.Gravity != 0 {
		w.Gravity = int(min(max(s.Gravity, math.MinInt16), math.MaxInt16))
	}
	w.ThinkIn(s, 0)
	return nil
}

// Think comes once the script has had its chance to spawn and name entities.
func (s *worldspawn) Think(w *World) { w.checkTargets() }
