package sky

// Unset is the value of a setting that leaves the choice to the map.
const Unset = -1

// Kind is what the sky shows, numbered as physical_sky is.
type Kind int

// The kinds.
const (
	Picture Kind = iota
	Earth
	Stroggos
)

// Preset is where the sun stands, numbered as sun_preset is.
type Preset int

// The presets.
const (
	Manual Preset = iota
	Clock
	FastClock
	Night
	Dawn
	Morning
	Noon
	Evening
	Dusk
	// atHour is a map's sun_time.
	atHour
)

func presetNames() []string {
	return []string{"manual", "clock", "fastclock", "night", "dawn", "morning", "noon", "evening", "dusk"}
}

// Next returns the next fixed time of day, round and round.
func (p Preset) Next() Preset {
	if p < Night || p >= Dusk {
		return Night
	}
	return p + 1
}

// The defaults and limits of Settings.
const (
	UsualElevation = 45
	UsualAzimuth   = 345
	MaxBrightness  = 1000
	MaxAngle       = 30
	MaxSpeed       = 90

	usualBrightness = 10
	usualAngle      = 1
	usualCover      = 0.38
)

// Settings are the wishes of a player or a map. A negative one is Unset, except for a position.
type Settings struct {
	Kind   Kind
	Preset Preset
	// Elevation and Azimuth place a Manual sun, in degrees above the horizon and from +X toward +Y.
	Elevation, Azimuth float32
	// Hour is the time of day: the computer's for a player, and its sun_time for a map.
	Hour float64

	Brightness float32 // of the sun and the physical sky
	Angle      float32 // across the sun's disc, in degrees
	Speed      float32 // of the sun, in degrees a second
	Clouds     int     // 0 for none
	Cover      float32 // the share of the sky that they take

	// Fine asks for four times the texels while the sun is slow, which takes about a second.
	Fine bool
}

// over fills what a player has left Unset with the wishes of the map.
func (s Settings) over(m Settings) Settings {
	if s.Kind < 0 && s.Preset >= 0 {
		s.Kind = max(m.Kind, Earth) // a picture cannot follow the time of day
	}
	if s.Preset < 0 {
		s.Preset, s.Elevation, s.Azimuth = m.Preset, m.Elevation, m.Azimuth
	}
	if s.Preset == atHour {
		s.Hour = m.Hour
	}
	s.Kind, s.Clouds, s.Cover = either(s.Kind, m.Kind), either(s.Clouds, m.Clouds), either(s.Cover, m.Cover)
	s.Brightness, s.Angle, s.Speed = either(s.Brightness, m.Brightness), either(s.Angle, m.Angle), either(s.Speed, m.Speed)
	return s
}

// placesSun reports whether the time of day takes the place of a light compiler's sun.
func (s *Settings) placesSun() bool { return s.Preset >= 0 || s.Speed > 0 }

func (s *Settings) gain() float32 { return s.Brightness / usualBrightness }

func (s *Settings) radius() float32 {
	const least = 0.1 // keeps the disc's radiance finite
	return max(either(s.Angle, usualAngle)/2, least)
}

func either[T ~int | ~float32](wish, otherwise T) T {
	if wish < 0 {
		return otherwise
	}
	return wish
}

// settings leaves only Kind, Preset and Angle Unset.
func (k keys) settings() Settings {
	s := Settings{
		Kind:       Kind(k.choice("physical_sky", Unset, []string{"picture", "earth", "stroggos"})),
		Preset:     Preset(k.choice("sun_preset", Unset, presetNames())),
		Elevation:  k.number("sun_elevation", UsualElevation, -90, 90),
		Azimuth:    k.number("sun_azimuth", UsualAzimuth, -360, 360),
		Hour:       float64(k.number("sun_time", Unset, 0, 24)),
		Brightness: k.number("sun_brightness", usualBrightness, 0, MaxBrightness),
		Angle:      k.number("sun_angle", Unset, 0, MaxAngle),
		Speed:      k.number("sun_animate", 0, 0, MaxSpeed),
		Clouds:     k.choice("physical_sky_draw_clouds", 1, []string{"off", "on"}),
		Cover:      k.number("physical_sky_cloud_cover", usualCover, 0, 1),
	}
	if s.Hour >= 0 {
		s.Preset = atHour
	} else if s.Preset < 0 && (k.has("sun_elevation") || k.has("sun_azimuth")) {
		s.Preset = Manual
	}
	return s
}
