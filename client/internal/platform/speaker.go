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
	hushDriver()
	s := &Speaker{source: source{mix, make([]float32, speakerChannels*(time.Duration(rate)*period/time.Second))}}
	s.context, s.ready, s.err = oto.NewContextWithOptions(&oto.NewContextOptions{
		SampleRate: rate, ChannelCount: speakerChannels, Format: oto.FormatFloat32LE, BufferSize: 2 * period,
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
		s.player.(oto.BufferSizeSetter).SetBufferSize(2 * len(s.source.samples) * sampleBytes)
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
		go s.context.Suspend() //nolint:errcheck // oto has no Close, and a device that is stuck must not hold up the end
	}
}

// source gives one period for each Read, since oto would otherwise take a whole buffer beyond the one that it has.
type source struct {
	mix     func([]float32)
	samples []float32
}

func (s *source) Read(data []byte) (int, error) {
	samples := s.samples[:min(len(s.samples), len(data)/(speakerChannels*sampleBytes)*speakerChannels)]
	s.mix(samples)
	for i, v := range samples {
		binary.LittleEndian.PutUint32(data[i*sampleBytes:], math.Float32bits(v))
	}
	return len(samples) * sampleBytes, nil
}
