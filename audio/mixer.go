// Package audio mixes the game's sounds and music into stereo samples. It knows no game rule and owns no device.
package audio

import (
	"math/rand/v2"
	"sync"

	"glint/assets/sound"
)

// Rate is the frames a second of the mix, which has two channels.
const Rate = 48000

// The mix is made in blocks of 3 ms, so it does not depend on the pieces in which it is asked for.
const blockFrames = 144

// Latency is the frames by which the mix is late: the limiter looks one block ahead.
const Latency = blockFrames

type block = [blockFrames]float32

// antiDenormal keeps a filter's state from decaying into numbers that processors are slow with.
const antiDenormal = 1e-18

// Of the sounds that play, the loudest mixedVoices are heard. The others keep their time, and come back when there is room.
const (
	mixedVoices = 64
	maxVoices   = 256
)

// The shares of the full scale that a sound, and the music, have at full volume.
const (
	effectsLevel = 0.7
	musicLevel   = 0.5
)

// Volumes are from 0 to 1.
type Volumes struct{ Master, Effects, Music, Reverb float32 }

// Mixer plays sounds. It is safe for concurrent use, and the same calls in the same order give the same samples.
type Mixer struct {
	mutex   sync.Mutex
	voices  [maxVoices]voice
	ranks   []float32
	updates uint32
	chance  rand.PCG

	volumes           Volumes
	paused, submerged bool

	reverb  reverb
	water   water
	music   music
	limiter limiter
	gain    float32 // of the effects, at the end of the last block

	world, dry, song bus
	out              [2 * blockFrames]float32
	unread           []float32 // of out
}

// NewMixer returns a silent mixer at full volume, with no reverberation.
func NewMixer() *Mixer {
	return &Mixer{volumes: Volumes{1, 1, 1, 1}, gain: effectsLevel, ranks: make([]float32, 0, maxVoices)}
}

// SetVolumes changes the volumes.
func (m *Mixer) SetVolumes(v Volumes) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.volumes = v
}

// SetRoom fades to another reverberation. The room must pass its Check; the zero Room has none.
func (m *Mixer) SetRoom(r sound.Room) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.reverb.wanted = r
}

// SetPaused holds the world's sounds where they are, or lets them go on. The music and the interface play on.
func (m *Mixer) SetPaused(paused bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.paused = paused
}

// Mix fills samples with the next frames, left before right. None lies outside -1 to 1.
func (m *Mixer) Mix(samples []float32) {
	for len(samples) > 0 {
		m.mutex.Lock()
		if len(m.unread) == 0 {
			m.mixBlock()
		}
		n := copy(samples, m.unread)
		samples, m.unread = samples[n:], m.unread[n:]
		m.mutex.Unlock()
	}
}

// Skip lets time pass while nobody listens, at next to no cost.
func (m *Mixer) Skip(frames int) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for i := range m.voices {
		if v := &m.voices[i]; m.holds(v) {
			v.tone = tone{}
		} else if v.state >= voicePlaying {
			v.tone = v.target
			v.skip(frames)
		}
	}
	m.music.skip(frames)
	m.reverb.forget()
	m.limiter, m.water, m.unread = limiter{}, water{}, nil
	if m.submerged {
		m.water.depth = 1
	}
	m.gain = m.effectsGain()
}

// holds reports whether a pause keeps a voice from going on.
func (m *Mixer) holds(v *voice) bool { return m.paused && !v.Interface && v.state == voicePlaying }

func (m *Mixer) effectsGain() float32 { return effectsLevel * m.volumes.Master * m.volumes.Effects }

func (m *Mixer) mixBlock() {
	m.world, m.dry, m.song = bus{}, bus{}, bus{}
	for i := range m.voices {
		switch v := &m.voices[i]; {
		case v.state < voicePlaying:
		case v.Interface:
			v.mix(&m.dry, v.target)
		case !m.holds(v):
			v.mix(&m.world, v.target)
		case !v.tone.silent():
			v.mix(&m.world, tone{dullness: v.tone.dullness})
		}
	}
	m.reverb.mix(&m.world, m.volumes.Reverb)
	m.water.muffle(&m.world, m.submerged)

	gain, step := m.gain, (m.effectsGain()-m.gain)/blockFrames
	for i := range blockFrames {
		m.world.left[i] = (m.world.left[i] + m.dry.left[i]) * gain
		m.world.right[i] = (m.world.right[i] + m.dry.right[i]) * gain
		gain += step
	}
	m.gain = m.effectsGain()

	m.music.mix(&m.song, musicLevel*m.volumes.Master*m.volumes.Music)
	m.limiter.join(&m.out, &m.world, &m.song)
	m.unread = m.out[:]
}
