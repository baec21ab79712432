package skeleton

import (
	"math"
	"time"

	"glint/sharedgame"
)

// plays reports whether a layer is in use, with a clip that the figure has.
func (f *Figure) plays(l *sharedgame.Layer) bool { return l.Weight > 0 && int(l.Clip) < len(f.Clips) }

func paceOf(l *sharedgame.Layer) float64 { return float64(100+int(l.Haste)) / 100 }

// frameAt returns how many frames into its clip a layer is at a time in milliseconds, not wrapped or clamped.
func (c *Clip) frameAt(l *sharedgame.Layer, at float64) float64 {
	return (float64(l.Skip) + max(at-float64(l.Start), 0)*paceOf(l)) * float64(c.Rate) / float64(sharedgame.Second)
}

// weightAt eases a layer in and out.
func weightAt(l *sharedgame.Layer, at float64) float32 {
	age, share := at-float64(l.Start), 1.0
	switch {
	case l.Life > 0 && age >= float64(l.Life):
		return 0
	case l.Fade > 0 && l.Life > 0:
		share = min(age, float64(l.Life)-age) / float64(l.Fade)
	case l.Fade > 0:
		share = age / float64(l.Fade)
	}
	share = min(max(share, 0), 1)
	return float32(share*share*(3-2*share)) * float32(l.Weight) / math.MaxUint8
}

func (c *Clip) sample(l *sharedgame.Layer, at float64) Sample {
	frame, count := c.frameAt(l, at), float64(c.Count)
	if l.Ending == sharedgame.ClipHolds {
		frame = min(max(frame, 0), count-1)
	} else {
		frame -= math.Floor(frame/count) * count
	}
	whole := min(int(frame), c.Count-1)
	s := Sample{From: c.First + whole, To: c.First + (whole+1)%c.Count, Blend: float32(frame - float64(whole)), Weight: weightAt(l, at), Bone: l.Bone}
	if s.Blend == 0 && l.Ending == sharedgame.ClipHolds {
		s.To = s.From
	}
	return s
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// Samples appends the moment of each layer at a time.
func (f *Figure) Samples(samples []Sample, layers *sharedgame.Layers, at time.Duration) []Sample {
	for i := range layers {
		if l := &layers[i]; f.plays(l) {
			samples = append(samples, f.Clips[l.Clip].sample(l, milliseconds(at)))
		}
	}
	return samples
}

// Frames returns the two frames that a figure without joints shows, where the sample under gives them for no layer.
// Whole frames cannot be layered, so a clip that fades is reached from one frame of the clip beneath, or left for one.
func (f *Figure) Frames(under Sample, layers *sharedgame.Layers, at time.Duration) Sample {
	now, shown := milliseconds(at), under
	var lower *sharedgame.Layer
	beneath := func(at float64) Sample {
		if lower == nil {
			return under
		}
		return f.Clips[lower.Clip].sample(lower, at)
	}
	for i := range layers {
		l := &layers[i]
		if !f.plays(l) || l.Weight <= math.MaxUint8/2 || l.Life > 0 && now >= float64(l.Start)+float64(l.Life) {
			continue
		}
		c, start, fade := &f.Clips[l.Clip], float64(l.Start), float64(l.Fade)
		switch end := start + float64(l.Life); {
		case fade > 0 && l.Life > 0 && now > end-fade:
			shown = Sample{From: c.sample(l, end-fade).nearest(), To: beneath(end).nearest(), Blend: float32(1 - (end-now)/fade)}
		case fade > 0 && now < start+fade:
			shown = Sample{From: beneath(start).nearest(), To: c.sample(l, start+fade).nearest(), Blend: float32(max(now-start, 0) / fade)}
		default:
			shown = c.sample(l, now)
		}
		lower = l
	}
	last := max(len(f.model.Frames)-1, 0)
	return Sample{From: min(shown.From, last), To: min(shown.To, last), Blend: shown.Blend, Weight: 1}
}

func (s Sample) nearest() int {
	if s.Blend < 0.5 {
		return s.From
	}
	return s.To
}

// Events appends the events from one time up to, but not at, a later one.
// A clip that another has replaced has none, though it still fades.
func (f *Figure) Events(events []Event, layers *sharedgame.Layers, from, to sharedgame.Time) []Event {
	for i := range layers {
		l := &layers[i]
		if !f.plays(l) || i+1 < len(layers) && f.plays(&layers[i+1]) && layers[i+1].Bone == l.Bone {
			continue
		}
		c, end := &f.Clips[l.Clip], to
		if l.Life > 0 {
			end = min(to, l.Start+sharedgame.Time(l.Life)+1)
		}
		first, last := c.frameAt(l, float64(from)), c.frameAt(l, float64(max(end, from)))
		first, last = min(first, last), max(first, last)
		for _, event := range c.Events {
			next := float64(event.Frame)
			if count := float64(c.Count); l.Ending == sharedgame.ClipLoops {
				next += math.Ceil((first-next)/count) * count
			}
			if first <= next && next < last {
				events = append(events, event)
			}
		}
	}
	return events
}
