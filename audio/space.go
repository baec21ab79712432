package audio

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Listener is where the world is heard from.
type Listener struct {
	Origin, Forward, Left mgl32.Vec3
	Submerged             bool
	// Self is the source that goes with the listener. What it plays has no direction.
	Self Source
}

// World tells the mixer what lies between a sound and the listener.
type World interface {
	// Locate returns the point that a source is heard from and its velocity, unless it is gone.
	Locate(Source) (origin, velocity mgl32.Vec3, found bool)
	// Cover returns how far the way from a point to the listener is blocked, from 0 to 1. The source blocks nothing.
	Cover(origin mgl32.Vec3, source Source) float32
}

// Distances are in the game's units, of about an inch.
const (
	fullVolumeWithin = 80
	// A sound has no direction at the ear and all of it from panDistance on, so that it does not jump in passing.
	panDistance  = 48
	speedOfSound = 13500
)

// Reach returns the distance at which a sound falls silent. These are Quake II's, for which its maps are made.
func Reach(attenuation float32) float32 {
	// From idle to static, the rate that is 1 and 2 for the first two rises to 6.
	rate := attenuation + 3*max(attenuation-2, 0)
	return fullVolumeWithin + 2000/rate
}

const (
	// separation leaves the far ear a fifth of the near one's level: sound bends round a head.
	separation = 0.75
	// What is left of a sound that is wholly covered, and of its echo.
	coveredGain, coveredRoomGain = 0.4, 0.65

	// The frequencies, in hertz, above which a sound is damped.
	clearHertz, behindHertz, distantHertz, coveredHertz = 40000, 6000, 7000, 550
	// distantAt is how far a sound has gone when the air has damped it above distantHertz.
	distantAt = 2000

	// The world is asked for a voice's cover every coverInterval seconds, and the change is heard in about coverLag.
	coverInterval, coverLag = 0.08, 0.1
)

// place works out how a voice reaches the listener, some seconds after the last time.
func (v *voice) place(l *Listener, world World, seconds float32) {
	fresh := v.state == voiceWaiting
	pitch := v.detune
	switch {
	case v.Interface:
		v.target = tone{left: v.Volume, right: v.Volume}
	case v.Attenuation <= 0 || v.Source != noSource && v.Source == l.Self:
		v.target = tone{left: v.Volume, right: v.Volume, room: v.Volume}
	case world != nil:
		pitch *= v.placeInWorld(l, world, seconds, fresh)
	}
	if v.loudness = v.target.left + v.target.right; fresh && !v.held {
		v.tone = v.target // its own attack is not to be softened
	}
	v.step = int64(float64(pitch) * wholeSample)
}

// placeInWorld returns the Doppler shift.
func (v *voice) placeInWorld(l *Listener, world World, seconds float32, fresh bool) (pitch float32) {
	var velocity mgl32.Vec3
	if v.Source != noSource {
		if origin, moving, found := world.Locate(v.Source); found {
			v.Origin, velocity = origin, moving
		}
	}
	way := v.Origin.Sub(l.Origin)
	distance := way.Len()
	left := 1 - max(distance-fullVolumeWithin, 0)/(Reach(v.Attenuation)-fullVolumeWithin)
	if !(left > 0) {
		v.target, v.coverAge = tone{}, coverInterval
		return 1
	}
	if v.coverAge += seconds; fresh || v.coverAge >= coverInterval {
		v.coverFound, v.coverAge = world.Cover(v.Origin, v.Source), 0
	}
	if v.cover += (v.coverFound - v.cover) * min(seconds/coverLag, 1); fresh {
		v.cover = v.coverFound
	}

	direction := way.Mul(1 / max(distance, panDistance))
	// The direct sound fades faster than its echo, which is how an ear tells distance.
	direct := v.Volume * left * (0.35 + 0.65*left) * (1 - (1-coveredGain)*v.cover)
	sin, cos := math.Sincos(float64(1+separation*direction.Dot(l.Left)) * math.Pi / 4)
	behind := max(-direction.Dot(l.Forward), 0)
	// Filters in a row add up their time constants, as squares.
	lag := math.Sqrt(float64(square(1.0/clearHertz) + square(behind/behindHertz) +
		square(distance/distantAt/distantHertz) + square(v.cover*v.cover/coveredHertz)))
	v.target = tone{
		left: direct * float32(math.Sqrt2*sin), right: direct * float32(math.Sqrt2*cos),
		room: v.Volume * left * (1 - (1-coveredRoomGain)*v.cover), dullness: pole(1 / lag),
	}
	if receding := velocity.Dot(direction); v.held && mgl32.Abs(receding) < speedOfSound/2 {
		return speedOfSound / (speedOfSound + receding)
	}
	return 1
}

func square(x float32) float32 { return x * x }

// pole returns that of a first-order low-pass filter.
func pole(hertz float64) float32 { return float32(math.Exp(-2 * math.Pi * hertz / Rate)) }
