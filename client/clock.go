package client

import (
	"slices"
	"time"
)

const (
	// A clock drifts toward its target by at most one part in slewDivisor, which nobody sees.
	slewDivisor = 20
	// A clock that is further off than maxDrift jumps instead.
	maxDrift = 100 * time.Millisecond
	// A sample further off than staleSamples means that the earlier ones are of another time.
	staleSamples = 500 * time.Millisecond
)

// steeredOffset is the distance between the client's clock and one of the server's, kept large enough
// for most of the recent samples. The worst are left out, so that one lost packet moves nothing.
type steeredOffset struct {
	value   time.Duration
	target  time.Duration
	samples [64]time.Duration
	count   int
	slewed  time.Duration // when value was last moved
}

// restart forgets the samples.
func (o *steeredOffset) restart(value, now time.Duration) {
	*o = steeredOffset{value: value, target: value, slewed: now}
}

// add takes a measure of the offset that would just have been enough.
func (o *steeredOffset) add(needed time.Duration) {
	if (needed - o.target).Abs() > staleSamples {
		o.count = 0
	}
	o.samples[o.count%len(o.samples)] = needed
	o.count++
	sorted := o.samples
	recent := sorted[:min(o.count, len(sorted))]
	slices.Sort(recent)
	o.target = recent[len(recent)*85/100]
}

// at returns the offset for a time, which must not be earlier than the last.
func (o *steeredOffset) at(now time.Duration) time.Duration {
	step, off := (now-o.slewed)/slewDivisor, o.target-o.value
	if off.Abs() <= maxDrift {
		off = min(max(off, -step), step)
	}
	o.value, o.slewed = o.value+off, now
	return o.value
}
