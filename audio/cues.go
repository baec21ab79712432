package audio

import (
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"
)

// Source names something that sounds can follow.
type Source uint32

// noSource leaves a sound at its origin.
const noSource Source = 0

// Cue says how to play a sound.
type Cue struct {
	Sound  *Sound
	Source Source
	// Origin counts until the World has located the source.
	Origin mgl32.Vec3
	// A sound ends the last one of its source on the same Channel, unless that is 0.
	Channel     uint8
	Volume      float32 // from 0 to 1
	Attenuation float32 // see Reach; 0 is as loud everywhere
	Delay       time.Duration
	// Detune is the most by which chance changes the pitch, as a share, so that no two shots are alike.
	Detune float32
	// Interface is for what is not of the world: it has no place and no echo, and plays in a pause.
	Interface bool
}

// Play starts a sound at the next Update. When all voices are taken the quietest gives way.
func (m *Mixer) Play(c Cue) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if c.Channel != 0 && c.Source != noSource {
		for i := range m.voices {
			if v := &m.voices[i]; v.Source == c.Source && v.Channel == c.Channel && !v.held {
				v.end()
			}
		}
	}
	m.claim(c)
}

// claim returns nil for a cue that could not be heard.
func (m *Mixer) claim(c Cue) *voice {
	if c.Sound == nil || !(c.Volume > 0 && c.Attenuation >= 0) {
		return nil
	}
	c.Volume = min(c.Volume, 1)
	v := &m.voices[0]
	for i := 1; i < len(m.voices) && v.state != voiceFree; i++ {
		if other := &m.voices[i]; other.state == voiceFree || other.loudness < v.loudness {
			v = other
		}
	}
	*v = voice{Cue: c, state: voiceWaiting, loudness: 2 * c.Volume, wait: int(max(c.Delay, 0) * Rate / time.Second)}
	v.detune = 1 + c.Detune*(2*m.random()-1)
	return v
}

// random returns a number from 0 up to 1.
func (m *Mixer) random() float32 { return float32(m.chance.Uint64()>>40) / (1 << 24) }

// StopAll ends every sound but the music.
func (m *Mixer) StopAll() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for i := range m.voices {
		m.voices[i].end()
	}
}

// Update places every sound around the listener, some time after the last Update.
// Each of the loops repeats for as long as every Update has one with its Source and Sound.
// With no world, what has a place stays as it is.
func (m *Mixer) Update(l Listener, world World, loops []Cue, elapsed time.Duration) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.updates++
	m.submerged = l.Submerged
	for i := range loops {
		m.hold(&loops[i])
	}
	m.ranks = m.ranks[:0]
	for i := range m.voices {
		v := &m.voices[i]
		if v.held && v.named != m.updates {
			v.end()
		}
		if v.state == voicePlaying || v.state == voiceWaiting && v.Sound.loaded.Load() {
			v.place(&l, world, float32(elapsed.Seconds()))
			m.begin(v)
		}
		if v.state == voicePlaying {
			m.ranks = append(m.ranks, v.loudness)
		}
	}
	m.silenceQuietest()
}

func (m *Mixer) hold(c *Cue) {
	for i := range m.voices {
		if v := &m.voices[i]; v.held && v.Source == c.Source && v.Sound == c.Sound && (v.state == voicePlaying || v.state == voiceWaiting) {
			v.named, v.Origin, v.Volume, v.Attenuation = m.updates, c.Origin, min(max(c.Volume, 0), 1), c.Attenuation
			return
		}
	}
	if c.Sound != nil && c.Sound.loaded.Load() && len(c.Sound.takes) > 0 {
		if v := m.claim(*c); v != nil {
			v.held, v.named = true, m.updates
		}
	}
}

// begin starts a waiting voice on one of its sound's takes, never the same twice running.
func (m *Mixer) begin(v *voice) {
	s := v.Sound
	switch {
	case v.state != voiceWaiting:
		return
	case len(s.takes) == 0:
		v.state = voiceFree
		return
	}
	s.last = (s.last + 1 + int(m.random()*float32(len(s.takes)-1))) % len(s.takes)
	v.state, v.take = voicePlaying, &s.takes[s.last]
	// Loops in step would add up to one loud one, with a comb's ring.
	if v.held && v.take.loopStart == 0 && m.isPlaying(s, v) {
		v.at = int64(m.random()*float32(v.take.length-1)) << fractionBits
	}
}

func (m *Mixer) isPlaying(s *Sound, but *voice) bool {
	for i := range m.voices {
		if v := &m.voices[i]; v != but && v.state == voicePlaying && v.Sound == s {
			return true
		}
	}
	return false
}

func (m *Mixer) silenceQuietest() {
	excess := len(m.ranks) - mixedVoices
	if excess <= 0 {
		return
	}
	slices.Sort(m.ranks)
	least := m.ranks[excess]
	firstEqual, _ := slices.BinarySearch(m.ranks, least)
	equals := excess - firstEqual // that must go too
	for i := range m.voices {
		v := &m.voices[i]
		if v.state != voicePlaying || v.loudness > least || v.loudness == least && equals == 0 {
			continue
		}
		if v.loudness == least {
			equals--
		}
		if v.target = (tone{dullness: v.tone.dullness}); v.at == 0 {
			v.tone = v.target
		}
	}
}
