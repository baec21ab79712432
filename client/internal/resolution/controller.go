// Package resolution chooses how much of a picture to trace, so that its frames keep to a budget of time.
package resolution

import (
	"math"
	"time"
)

const (
	// A change aims at the share aim of the budget, and none is made between the share slack and all of it.
	aim, slack = 0.88, 0.78
	// latency is how many frames may have been begun at the old scale when it changes.
	latency = 2
	// After overruns frames in a row that are too slow the scale drops. Fewer are a hitch.
	overruns = 4
	// The mean of window frames decides anything else.
	window  = 30
	maxRise = 3
)

// Goal is the device's time for a frame, and the range of scales to reach it in.
type Goal struct {
	Budget   time.Duration
	Min, Max int // in percent; Max wins
}

// Controller drops the scale quickly and raises it slowly. The zero value starts at the top of the range.
type Controller struct {
	scale   int
	skipped int

	frames int
	sum    time.Duration

	overrun      int
	leastOverrun time.Duration
}

// Scale returns the percentage of the width and height to trace.
func (c *Controller) Scale(goal Goal) int {
	if c.scale == 0 {
		c.scale = goal.Max
	}
	c.set(c.scale, goal)
	return c.scale
}

// Interrupt says that the frames in flight tell nothing of the cost of the next.
func (c *Controller) Interrupt() { *c = Controller{scale: c.scale} }

// Add takes the cost of the frame that has finished last.
func (c *Controller) Add(cost time.Duration, goal Goal) {
	scale := c.Scale(goal)
	if c.skipped < latency {
		c.skipped++
		return
	}
	switch {
	case cost <= goal.Budget:
		c.overrun = 0
	case c.overrun == 0:
		c.overrun, c.leastOverrun = 1, cost
	default:
		c.overrun, c.leastOverrun = c.overrun+1, min(c.leastOverrun, cost)
	}
	// A hitch must not pass for a slow second.
	c.frames, c.sum = c.frames+1, c.sum+min(cost, goal.Budget*3/2)

	switch {
	case c.overrun == overruns:
		c.overrun = 0
		c.set(fitting(scale, c.leastOverrun, goal.Budget), goal)
	case c.frames >= window:
		mean := c.sum / time.Duration(c.frames)
		c.frames, c.sum = 0, 0
		if mean > goal.Budget || float64(mean) < slack*float64(goal.Budget) {
			c.set(min(fitting(scale, mean, goal.Budget), scale+maxRise), goal)
		}
	}
}

// fitting takes all of a cost to go with the number of pixels. Some does not, so no change goes too far.
func fitting(scale int, cost, budget time.Duration) int {
	return int(float64(scale) * math.Sqrt(aim*float64(budget)/float64(max(cost, time.Microsecond))))
}

func (c *Controller) set(scale int, goal Goal) {
	if scale = min(max(scale, goal.Min), goal.Max); scale != c.scale {
		*c = Controller{scale: scale}
	}
}
