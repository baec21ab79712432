package cgame

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"
)

// fadeOut falls from 1 to 0 over a length of time.
func fadeOut(elapsed, length time.Duration) float32 {
	return min(max(1-float32(elapsed)/float32(length), 0), 1)
}

// swell is how a critically damped spring answers a blow: it rises from 0 to 1 by the time of its peak, and dies away.
func swell(elapsed, peak time.Duration) float32 {
	x := float64(elapsed) / float64(peak)
	if x <= 0 || x > 12 {
		return 0
	}
	return float32(x * math.Exp(1-x))
}

// ease brings a value nearer to a goal, equally fast at any frame rate. In the end it is the goal exactly.
func ease(value, goal float32, rate, seconds float64) float32 {
	left := (value - goal) * float32(math.Exp(-rate*seconds))
	if mgl32.Abs(left) < 1e-4 {
		return goal
	}
	return goal + left
}

// frameClock measures the time between frames.
type frameClock struct {
	started bool
	at      time.Duration
}

// advance returns the seconds since the last frame. Before the first there has been time for all to settle.
func (c *frameClock) advance(now time.Duration) float64 {
	elapsed := max(now-c.at, 0)
	if !c.started {
		elapsed = time.Minute
	}
	*c = frameClock{true, now}
	return elapsed.Seconds()
}

// fading is a strength that dies away.
type fading struct {
	strength float32
	since    time.Duration
}

func (f fading) at(now, length time.Duration) float32 {
	return f.strength * fadeOut(now-f.since, length)
}
