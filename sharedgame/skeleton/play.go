package skeleton

import (
	"cmp"
	"math"
	"slices"

	"glint/sharedgame"
)

// How says how a clip plays. The zero value loops it on the whole body at its own speed, after a short fade.
type How struct {
	// Once plays it once, even if it plays already. On the whole body it stays at its last frame; on a Bone it fades out.
	Once bool
	// Bone, from Figure.Bone, layers it over the rest of the body.
	Bone uint16
	// Fade is the time in which it replaces what played. 0 is the usual, and Cut none.
	Fade sharedgame.Time
	// Weight is its share of the pose, up to 1. 0 is all.
	Weight float32
	// Pace is how many times faster it plays than it was made; below 0 a loop runs backward. 0 is 1.
	Pace float32
	// Phase is the share of the clip at which it starts, which keeps a crowd from moving as one.
	Phase float32
}

const (
	// Cut is the Fade that replaces a clip at once.
	Cut sharedgame.Time = -1

	usualFade = 150
	// frameFade is one frame of Quake II's, since a fade of whole frames shows nothing between its ends.
	frameFade = 100
	maxPace   = 20
	// maxSkip is how long a loop's pace can change before its start is moved up, which keeps Skip in range.
	maxSkip = 60 * sharedgame.Second
)

// Play starts a clip, in place of what plays on that bone. A loop that plays already goes on, at the new pace and weight.
// From one gait to another, the legs keep their place in the stride.
func (f *Figure) Play(layers *sharedgame.Layers, clip uint16, how How, now sharedgame.Time) {
	tidy(layers, now)
	c, l := &f.Clips[clip], f.layerFor(clip, how, now)
	if top := Top(layers, how.Bone); top != nil && f.plays(top) && !how.Once && top.Ending == sharedgame.ClipLoops && top.Life == 0 {
		was := &f.Clips[top.Clip]
		rounds := was.frameAt(top, float64(now)) / float64(was.Count)
		skip := (rounds - math.Floor(rounds)) * float64(c.Count) * float64(sharedgame.Second) / float64(c.Rate)
		if top.Clip == clip {
			if top.Weight = l.Weight; top.Haste != l.Haste {
				top.Start, top.Haste = max(top.Start, now-maxSkip), l.Haste
				top.Skip = int32(math.Round(skip - float64(now-top.Start)*paceOf(top)))
			}
			return
		}
		if was.Speed > 0 && c.Speed > 0 {
			l.Skip = int32(math.Round(skip))
		}
	}
	if top := Top(layers, how.Bone); top != nil && (l.Life > 0 || l.Weight < math.MaxUint8) {
		// It would show through the new one, or after it.
		life := int32(min(now-top.Start+sharedgame.Time(l.Fade)+sharedgame.Time(top.Fade)/2+1, math.MaxInt32))
		top.Life = min(cmp.Or(top.Life, life), life)
	}
	insert(layers, l)
	tidy(layers, now)
}

func (f *Figure) layerFor(clip uint16, how How, now sharedgame.Time) sharedgame.Layer {
	c, fade := &f.Clips[clip], cmp.Or(how.Fade, usualFade)
	if !f.Skeletal() {
		fade = min(fade, frameFade)
	}
	l := sharedgame.Layer{
		Start: now, Clip: clip, Bone: how.Bone, Fade: uint16(min(max(fade, 0), math.MaxUint16)),
		Haste:  int16(math.Round(float64(min(max(cmp.Or(how.Pace, 1), -maxPace), maxPace))*100)) - 100,
		Weight: uint8(min(max(cmp.Or(how.Weight, 1)*math.MaxUint8+0.5, 1), math.MaxUint8)),
	}
	if how.Once {
		l.Ending, l.Haste = sharedgame.ClipHolds, max(l.Haste, -99)
	}
	l.Skip = int32(min(float64(how.Phase)*float64(c.Length(l.Ending)), math.MaxInt32))
	if how.Once && how.Bone != 0 {
		l.Life = int32(min(max(f.Left(&l, now), 1), math.MaxInt32))
		l.Fade = uint16(min(int32(l.Fade), l.Life/2))
	}
	return l
}

// PaceFor returns the Pace at which a gait covers a speed, for an entity of a scale. It is 1 if the clip has no speed of its own.
func (f *Figure) PaceFor(clip uint16, speed, scale float32) (pace float32, paced bool) {
	const leastPace = 0.01
	own := f.Clips[clip].Speed * f.Scale(scale)
	if own <= 0 {
		return 1, false
	}
	return float32(math.Copysign(max(math.Abs(float64(speed/own)), leastPace), float64(speed))), true
}

// Top returns the layer that was last started on a bone, or nil. Bone 0 is the whole body.
func Top(layers *sharedgame.Layers, bone uint16) *sharedgame.Layer {
	for i := len(layers) - 1; i >= 0; i-- {
		if l := &layers[i]; l.Weight > 0 && l.Bone == bone {
			return l
		}
	}
	return nil
}

// Left returns the time until a layer first reaches the end of its clip, or 0 once it has. A nil one has.
func (f *Figure) Left(l *sharedgame.Layer, now sharedgame.Time) sharedgame.Time {
	if l == nil || !f.plays(l) || paceOf(l) <= 0 {
		return 0
	}
	c := &f.Clips[l.Clip]
	frames := c.span(l.Ending) - c.frameAt(l, float64(now))
	const slack = 1e-3 // against a millisecond more for a rounding error
	return sharedgame.Time(max(math.Ceil(frames*float64(sharedgame.Second)/float64(c.Rate)/paceOf(l)-slack), 0))
}

// Stop fades out all that plays over the whole body's clips.
func Stop(layers *sharedgame.Layers, now sharedgame.Time) {
	for i := range layers {
		if l := &layers[i]; l.Weight > 0 && l.Bone != 0 {
			// One that is still fading in goes back as far as it has come.
			age := now - l.Start
			life := int32(min(max(age+min(age, sharedgame.Time(l.Fade)), 1), math.MaxInt32))
			l.Life = min(cmp.Or(l.Life, life), life)
		}
	}
}

// insert puts a layer after those of its bone and of the bones before it.
// Where there is no room, the oldest clip that is being replaced goes, or else the last layer.
func insert(layers *sharedgame.Layers, l sharedgame.Layer) {
	var room [sharedgame.MaxLayers + 1]sharedgame.Layer
	all := room[:0]
	for _, other := range layers {
		if other.Weight > 0 {
			all = append(all, other)
		}
	}
	at := slices.IndexFunc(all, func(other sharedgame.Layer) bool { return other.Bone > l.Bone })
	if at < 0 {
		at = len(all)
	}
	if all = slices.Insert(all, at, l); len(all) > len(layers) {
		oldest := len(all) - 1
		for i := len(all) - 2; i >= 0; i-- {
			if all[i].Bone == all[i+1].Bone && (oldest == len(all)-1 || all[i].Start <= all[oldest].Start) {
				oldest = i
			}
		}
		all = slices.Delete(all, oldest, oldest+1)
	}
	copy(layers[:], all)
}

// tidy drops the layers that no longer show, and lets the first hide the frame beneath it at once.
func tidy(layers *sharedgame.Layers, now sharedgame.Time) {
	kept := 0
	for i, l := range layers {
		if l.Weight == 0 || l.Life > 0 && now >= l.Start+sharedgame.Time(l.Life) {
			continue
		}
		hidden := false
		for _, later := range layers[i+1:] {
			replaces := later.Weight > 0 && later.Bone == l.Bone
			hidden = hidden || replaces && now >= later.Start+sharedgame.Time(later.Fade)
		}
		if !hidden {
			layers[kept] = l
			kept++
		}
	}
	clear(layers[kept:])
	if first := &layers[0]; first.Bone == 0 {
		first.Fade = 0
	}
}
