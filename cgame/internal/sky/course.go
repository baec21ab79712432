package sky

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

const (
	// latitude is where every map lies, at an equinox, with east along +X and north along +Y.
	latitude       = 35
	degreesPerHour = 15
	fastClockRate  = 12
)

// course moves the sun with the level's time.
type course struct {
	started   bool
	preset    Preset
	speed     float32
	since     float64 // the level's time when either last changed, in seconds
	turned    float64 // the degrees that the sun had gone by then
	firstHour float64 // the time of day at the level's start
}

// follow lets a change of speed go on from where the sun is.
func (c *course) follow(s *Settings, seconds float64) {
	switch {
	case c.started && s.Preset == c.preset && s.Speed == c.speed:
		return
	case !c.started:
	case s.Preset == c.preset && s.Speed > 0:
		c.turned, c.since = c.degrees(seconds), seconds
	default:
		c.turned, c.since = 0, seconds
	}
	c.started, c.preset, c.speed, c.firstHour = true, s.Preset, s.Speed, s.Hour-seconds/3600
}

func (c *course) degrees(seconds float64) float64 {
	return c.turned + float64(c.speed)*(seconds-c.since)
}

// sun returns the direction of the sun. Without a preset it starts at usual.
func (c *course) sun(s *Settings, usual mgl32.Vec3, seconds float64) mgl32.Vec3 {
	c.follow(s, seconds)
	start := usual
	switch s.Preset {
	case Manual:
		start = toward(s.Elevation, s.Azimuth)
	case atHour:
		start = sunAtHour(s.Hour)
	case Clock:
		start = sunAtHour(c.firstHour + seconds/3600)
	case FastClock:
		start = sunAtHour((c.firstHour + seconds/3600) * fastClockRate)
	case Night, Dawn, Morning, Noon, Evening, Dusk:
		start = s.Preset.sun()
	}
	return turnWest(start, c.degrees(seconds))
}

// sun returns the direction at a fixed time of day, which is Quake II RTX's.
func (p Preset) sun() mgl32.Vec3 {
	place := [...][2]float32{Night: {-90, 0}, Dawn: {-3, 0}, Morning: {25, -15}, Noon: {80, -75}, Evening: {15, 190}, Dusk: {-6, 205}}[p]
	return toward(place[0], place[1])
}

func sunAtHour(hour float64) mgl32.Vec3 {
	return turnWest(mgl32.Vec3{1, 0, 0}, (hour-6)*degreesPerHour)
}

func turnWest(sun mgl32.Vec3, degrees float64) mgl32.Vec3 {
	return mgl32.QuatRotate(-mgl32.DegToRad(float32(math.Mod(degrees, 360))), toward(latitude, 90)).Rotate(sun)
}

func toward(elevation, azimuth float32) mgl32.Vec3 {
	return sharedgame.Rotation(mgl32.Vec3{-elevation, azimuth, 0}).Col(0)
}

// angles undoes toward.
func angles(d mgl32.Vec3) (elevation, azimuth float32) {
	x, y, z := float64(d[0]), float64(d[1]), float64(d[2])
	return mgl32.RadToDeg(float32(math.Atan2(z, math.Hypot(x, y)))), mgl32.RadToDeg(float32(math.Atan2(y, x)))
}

func within(a, b mgl32.Vec3, degrees float32) bool { return a.Sub(b).Len() <= mgl32.DegToRad(degrees) }
