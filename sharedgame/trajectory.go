package sharedgame

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Trajectory is an origin, or a set of angles, as a function of time. It gives the same bits
// on every processor: each product that feeds a sum is converted explicitly.
type Trajectory struct {
	Start Time
	// HeldAt, if not 0, is when something blocked it. It stands still from then on.
	HeldAt Time
	// In milliseconds: how long a glide lasts, or a spin takes to change its rate,
	// and the parts of a glide in which it gains and loses speed.
	Length, SpeedUp, SlowDown int32

	Base mgl32.Vec3 // the value until Start
	Goal mgl32.Vec3 // where a glide ends; the rate of a spin after Length
	Rate mgl32.Vec3 // of a spin at Start, in degrees a second
	Kind TrajectoryKind
}

// TrajectoryKind is the shape of a Trajectory.
type TrajectoryKind uint8

// The kinds of trajectory.
const (
	TrajectoryNone TrajectoryKind = iota
	TrajectoryGlide
	TrajectorySpin
)

// maxGlide is in seconds, and keeps a Length in range however low the speed.
const maxGlide = 1e6

// Pace is how fast a glide goes, in units or degrees a second, and how much speed it gains and loses in a second.
// An Accel or Decel of 0 is sudden.
type Pace struct{ Speed, Accel, Decel float32 }

// Rest returns the trajectory that stays at a value.
func Rest(at mgl32.Vec3) Trajectory { return Trajectory{Kind: TrajectoryGlide, Base: at, Goal: at} }

// Glide returns a straight move from rest to rest. It lasts whole ticks, so that one glide follows another without a pause.
func Glide(from, to mgl32.Vec3, start Time, pace Pace) Trajectory {
	var squared float64
	for i := range from {
		side := float64(to[i]) - float64(from[i])
		squared += float64(side * side)
	}
	t := Trajectory{Kind: TrajectoryGlide, Start: start, Base: from, Goal: to}
	distance, speed := math.Sqrt(squared), math.Abs(float64(pace.Speed))
	if distance == 0 || speed == 0 {
		return t
	}
	gain, loss := secondsPerSpeed(pace.Accel), secondsPerSpeed(pace.Decel)
	speed = min(speed, math.Sqrt(2*distance/(gain+loss))) // a short move never reaches its speed
	seconds := min(distance/speed+float64(speed*(gain+loss)/2), maxGlide)
	t.Length = int32(max((Seconds(seconds)+Tick-1)/Tick, 1) * Tick)
	t.SpeedUp = int32(Seconds(min(speed*gain, seconds)))
	t.SlowDown = min(int32(Seconds(min(speed*loss, seconds))), t.Length-t.SpeedUp)
	return t
}

func secondsPerSpeed(acceleration float32) float64 {
	if acceleration <= 0 {
		return 0
	}
	return 1 / float64(acceleration)
}

// Spin returns an endless turn, whose rate changes evenly from one to another over a time and then stays.
func Spin(angles, fromRate, toRate mgl32.Vec3, start, ramp Time) Trajectory {
	return Trajectory{
		Kind: TrajectorySpin, Start: start, Length: int32(min(max(ramp, 0), maxGlide*Second)),
		Base: angles, Rate: fromRate, Goal: toRate,
	}
}

// Stretched returns a glide of the same shape that lasts length.
func (t Trajectory) Stretched(length Time) Trajectory {
	if t.Length > 0 {
		t.SpeedUp = int32(Time(t.SpeedUp) * length / Time(t.Length))
		t.SlowDown = int32(Time(t.SlowDown) * length / Time(t.Length))
	}
	t.Length = int32(length)
	return t
}

// End returns when a glide arrives, or a spin reaches its last rate.
func (t *Trajectory) End() Time { return t.Start + Time(t.Length) }

// Done reports whether End has come by a time, and nothing has held the trajectory back from it.
func (t *Trajectory) Done(at Time) bool {
	return at >= t.End() && (t.HeldAt == 0 || t.HeldAt >= t.End())
}

// Resume lets a trajectory that was held go on from where it stands.
func (t *Trajectory) Resume(now Time) {
	if t.HeldAt != 0 && t.Kind != TrajectoryNone {
		t.Start += max(now-max(t.HeldAt, t.Start), 0)
	}
	t.HeldAt = 0
}

// At returns the value at a time.
func (t *Trajectory) At(at Time) mgl32.Vec3 { return t.between(at, 0) }

// between returns the value a fraction of a millisecond after a time, for drawing.
func (t *Trajectory) between(at Time, fraction float64) (value mgl32.Vec3) {
	elapsed, length := t.elapsed(at, fraction), float64(t.Length)
	switch {
	case t.Kind == TrajectorySpin:
		ramp := min(elapsed, length)
		atFirstRate := ramp - ramp*ramp/(2*max(length, 1))
		for i := range value {
			turned := float64(float64(t.Rate[i])*atFirstRate) + float64(float64(t.Goal[i])*(elapsed-atFirstRate))
			value[i] = float32(math.Mod(float64(t.Base[i])+turned/float64(Second), 360))
		}
	case elapsed >= length:
		return t.Goal
	default:
		share := t.share(elapsed)
		for i := range value {
			value[i] = float32(float64(t.Base[i]) + float64((float64(t.Goal[i])-float64(t.Base[i]))*share))
		}
	}
	return value
}

// RateAt returns how fast a spin turns at a time, were nothing to hold it.
func (t *Trajectory) RateAt(at Time) (rate mgl32.Vec3) {
	if t.Kind != TrajectorySpin {
		return rate
	}
	elapsed := t.elapsed(at, 0)
	if elapsed >= float64(t.Length) {
		return t.Goal
	}
	for i := range rate {
		rate[i] = t.Rate[i] + float32((t.Goal[i]-t.Rate[i])*float32(elapsed/float64(t.Length)))
	}
	return rate
}

func (t *Trajectory) elapsed(at Time, fraction float64) float64 {
	if t.HeldAt != 0 && at >= t.HeldAt {
		at, fraction = t.HeldAt, 0
	}
	return max(float64(at-t.Start)+fraction, 0)
}

// share returns how much of a glide is done after so many milliseconds, which are fewer than its Length.
func (t *Trajectory) share(elapsed float64) float64 {
	length := float64(t.Length)
	up := min(float64(t.SpeedUp), length)
	down := min(float64(t.SlowDown), length-up)
	whole := length - float64((up+down)/2) // the time that it would take at full speed
	switch left := length - elapsed; {
	case elapsed < up:
		return elapsed * elapsed / (2 * up * whole)
	case left < down:
		return 1 - left*left/(2*down*whole)
	}
	return (elapsed - float64(up/2)) / whole
}
