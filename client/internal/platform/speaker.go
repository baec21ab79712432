//go:build !nodevices

package platform

import (
	"encoding/binary"
	"math"
	"time"

	"github.com/hajimehoshi/oto/v2"
)

const (
	speakerChannels = 2
	sampleBytes     = 4
	mostPeriods     = 12 // that are mixed ahead of any device
)

// Speaker is the sound device.
type Speaker struct {
	context *oto.Context
	ready   <-chan struct{}
	player  oto.Player
	source  source
	err     error
}

// OpenSpeaker begins to open the device, which can take a sound server seconds.
// Once it plays, another thread calls mix for interleaved stereo samples.
func OpenSpeaker(rate int, mix func(samples []float32)) *Speaker {
	return openSpeaker(rate, period, mix)
}

func openSpeaker(rate int, devicePeriod time.Duration, mix func(samples []float32)) *Speaker {
	hushDriver()
	samples := speakerChannels * int(time.Duration(rate)*period/time.Second)
	s := &Speaker{source: source{mix: mix, samples: make([]float32, mostPeriods*samples), period: samples * sampleBytes}}
	s.context, s.ready, s.err = oto.NewContextWithOptions(&oto.NewContextOptions{
		SampleRate: rate, ChannelCount: speakerChannels, Format: oto.FormatFloat32LE, BufferSize: 2 * devicePeriod,
	})
	return s
}

// Poll reports whether the device plays. After an error it never will.
func (s *Speaker) Poll() (playing bool, err error) {
	if s.err != nil {
		return false, s.err
	}
	select {
	case <-s.ready:
	default:
		return false, nil
	}
	if s.err = s.context.Err(); s.err == nil && s.player == nil {
		s.player = s.context.NewPlayer(&s.source)
		s.source.player = s.player.(buffer)
		s.source.player.SetBufferSize(2 * s.source.period)
		s.player.Play()
	}
	return s.err == nil, s.err
}

// Close stops asking for samples.
func (s *Speaker) Close() {
	if s.player != nil {
		_ = s.player.Close() // it fails only as its source does, which never does
	}
	if s.context != nil {
		go retire(s.context) // a device that is stuck must not hold up the caller
	}
}

// buffer is what a source needs of its player.
type buffer interface {
	oto.BufferSizeSetter
	UnplayedBufferSize() int
}

// source keeps oto's player full. The player is all that the device can take at once, and silence makes up the rest.
type source struct {
	mix     func([]float32)
	samples []float32 // room for the most that it may hold
	player  buffer
	period  int // in bytes
	emptied int // how many times in a row the device has left the player nothing
}

// Read gives only what the player lacks, since oto would otherwise take a whole buffer beyond the one that it has.
func (s *source) Read(data []byte) (int, error) {
	held := s.player.UnplayedBufferSize()
	s.followDevice(len(data), held)
	samples := s.samples[:max(len(data)-held, 0)/sampleBytes]
	s.mix(samples)
	for i, v := range samples {
		binary.LittleEndian.PutUint32(data[i*sampleBytes:], math.Float32bits(v))
	}
	return len(samples) * sampleBytes, nil
}

// followDevice enlarges the player for a device whose period is longer than was asked for, which oto does not tell.
// ALSA's own mixer has 21 ms, whatever is asked.
func (s *source) followDevice(size, held int) {
	const noAccident = 16
	if s.emptied++; held > 0 {
		s.emptied = 0
	}
	if s.emptied >= noAccident && size+s.period <= len(s.samples)*sampleBytes {
		s.player.SetBufferSize(size + s.period)
		s.emptied = 0
	}
}
