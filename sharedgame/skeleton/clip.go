package skeleton

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"glint/assets/model"
	"glint/assets/skc"
	"glint/sharedgame"
)

const (
	// maxClips leaves room among a layer's 65,536 for the stand-ins.
	maxClips         = 1 << 15
	minRate, maxRate = 0.1, 1000
	maxSpeed         = 10000
)

// Clip is an animation of a figure.
type Clip struct {
	model.Clip
	// Speed is how fast it takes the figure along, in units a second. It is 0 for one that is made on the spot.
	Speed  float32
	Events []Event

	track     []footing // by frame; nil without root motion
	described bool      // by the .skc
}

// Event is a moment of a clip.
type Event = skc.Event

// The events that the game knows.
const (
	Strike   = "fire" // a shot leaves, or a blow lands
	Footstep = "step"
	Thud     = "thud" // a body meets the floor
)

// span returns the frames that the clip lasts. A loop has the way back to its first frame too.
func (c *Clip) span(ending sharedgame.ClipEnding) float64 {
	if ending == sharedgame.ClipLoops {
		return float64(c.Count)
	}
	return float64(max(c.Count-1, 1))
}

// Length returns how long the clip lasts at its own speed.
func (c *Clip) Length(ending sharedgame.ClipEnding) sharedgame.Time {
	return sharedgame.Time(math.Ceil(c.span(ending) * float64(sharedgame.Second) / float64(c.Rate)))
}

// Clip returns the index of the clip of a name. A standard name finds whatever the model has for that,
// and a variant such as "pain3" may find another of its kind. If there is none, it returns a stand-in.
func (f *Figure) Clip(name string) (index uint16, found bool) {
	for _, candidate := range [...]string{name, strings.ToLower(name), strings.TrimRight(name, "0123456789")} {
		if index, known := f.named[candidate]; known {
			return index, f.Clips[index].Name != ""
		}
	}
	return f.named[Stand], false
}

// Has reports whether the model or its .skc has a clip of just that name.
func (f *Figure) Has(name string) bool {
	index, found := f.Clip(name)
	return found && strings.EqualFold(f.Clips[index].Name, name)
}

func (f *Figure) addClip(c Clip) uint16 {
	c.Rate = min(max(c.Rate, minRate), maxRate)
	index, name := uint16(len(f.Clips)), strings.ToLower(c.Name)
	if _, taken := f.named[name]; !taken && name != "" {
		f.named[name] = index
	}
	f.Clips = append(f.Clips, c)
	return index
}

func (f *Figure) readClips(clips map[string]skc.Clip) {
	own := slices.Clone(f.Clips)
	for _, name := range inOrder(clips) {
		setup := clips[name]
		source := cmp.Or(setup.Plays, name)
		index := slices.IndexFunc(own, func(c Clip) bool { return strings.EqualFold(c.Name, source) })
		if index < 0 || len(f.Clips) >= maxClips {
			f.faultf("clip %s: the model has no animation %q", name, source)
			continue
		}
		c := own[index]
		c.Name, c.described = name, true
		f.amend(&c, setup)
		if same, exists := f.named[strings.ToLower(name)]; exists {
			f.Clips[same] = c
		} else {
			f.addClip(c)
		}
	}
}

func (f *Figure) amend(c *Clip, setup skc.Clip) {
	switch {
	case setup.Rate >= minRate && setup.Rate <= maxRate:
		c.Speed, c.Rate = c.Speed*setup.Rate/c.Rate, setup.Rate
	case setup.Rate != 0:
		f.faultf("clip %s: its rate %v is not from %v to %v", c.Name, setup.Rate, minRate, maxRate)
	}
	switch {
	case setup.Speed > 0 && setup.Speed <= maxSpeed:
		if f.mayTrack(c) {
			c.Speed, c.track = setup.Speed, straightTrack(c.Count, setup.Speed/c.Rate)
		}
	case setup.Speed != 0:
		f.faultf("clip %s: its speed %v is not from 0 to %v", c.Name, setup.Speed, maxSpeed)
	}
	for _, event := range setup.Events {
		event.Name, event.At = strings.ToLower(event.Name), strings.ToLower(event.At)
		if known := []string{Strike, Footstep, Thud}; !slices.Contains(known, event.Name) {
			f.faultf("clip %s: event %q is none of %q", c.Name, event.Name, known)
			continue
		}
		if event.Frame < 0 || event.Frame >= float32(c.Count) {
			f.faultf("clip %s: event %q is at frame %v, not from 0 to %d", c.Name, event.Name, event.Frame, c.Count-1)
			event.Frame = min(max(event.Frame, 0), float32(c.Count-1))
		}
		if _, found := f.Attachment(event.At); !found {
			f.faultf("clip %s: event %q is at %q, which is no attachment or bone", c.Name, event.Name, event.At)
			event.At = ""
		}
		c.Events = append(c.Events, event)
	}
}
