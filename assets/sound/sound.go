// Package sound reads WAV and Ogg Vorbis files, and the descriptions of rooms that reverberate.
// It stands apart from package assets because it links libvorbis, which a server has no use for.
package sound

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"glint/assets"
)

// The limits of a sound. Music is streamed, so it may be longer.
const (
	minRate     = 1000
	maxRate     = 384000
	maxChannels = 8
	maxSeconds  = 300
	maxSamples  = 32 << 20 // over all channels

	maxMusicMinutes = 60
	maxMusicSamples = 1 << 29
)

// Clip is a whole sound.
type Clip struct {
	Rate, Channels int
	Samples        []float32 // interleaved, from -1 to 1
	// A clip that Loops repeats from the frame LoopStart to the one before LoopEnd, and never plays what follows.
	Loops              bool
	LoopStart, LoopEnd int
}

// Frames returns the clip's length, in samples of one channel.
func (c *Clip) Frames() int { return len(c.Samples) / c.Channels }

func checkFormat(rate, channels int) error {
	switch {
	case rate < minRate || rate > maxRate:
		return fmt.Errorf("a rate of %d is not from %d to %d", rate, minRate, maxRate)
	case channels < 1 || channels > maxChannels:
		return fmt.Errorf("%d channels are not from 1 to %d", channels, maxChannels)
	}
	return nil
}

func checkLength(samples, rate, channels int) error {
	if samples > maxSamples || samples/channels > maxSeconds*rate {
		return fmt.Errorf("it passes the limit of %d seconds or %d samples", maxSeconds, maxSamples)
	}
	return nil
}

// checkMusicLength bounds the time that a file takes to read through, since silence packs into next to nothing.
func checkMusicLength(frames int64, rate, channels int) error {
	if frames > min(maxMusicMinutes*60*int64(rate), maxMusicSamples/int64(channels)) {
		return fmt.Errorf("it passes the limit of %d minutes or %d samples", maxMusicMinutes, maxMusicSamples)
	}
	return nil
}

func isWAV(data []byte) bool {
	return len(data) >= 12 && string(data[:4]) == "RIFF" && string(data[8:12]) == "WAVE"
}

func isOgg(data []byte) bool { return bytes.HasPrefix(data, []byte("OggS")) }

var errUnknown = errors.New("not a WAV or Ogg Vorbis file")

// Decode reads a WAV or an Ogg Vorbis file, whichever the data holds.
func Decode(data []byte) (*Clip, error) {
	switch {
	case isWAV(data):
		return decodeWAV(data)
	case isOgg(data):
		return decodeVorbis(data)
	}
	return nil, errUnknown
}

// Is reports whether a file is a sound by its content, or claims to be one by its name.
func Is(name string, data []byte) bool {
	extension := strings.ToLower(path.Ext(name))
	return isWAV(data) || isOgg(data) || extension == ".wav" || extension == ".ogg"
}

// Describe is assets.Describe for sounds.
func Describe(name string, data []byte) (assets.Description, error) {
	describe := describeWAV
	if isOgg(data) {
		describe = describeVorbis
	}
	description, err := describe(data)
	if err != nil {
		return assets.Description{}, fmt.Errorf("%s: %w", name, err)
	}
	return description, nil
}

func describeWAV(data []byte) (assets.Description, error) {
	c, err := Decode(data)
	if err != nil {
		return assets.Description{}, err
	}
	loop := assets.Count{Name: "loop_start", Value: -1}
	if c.Loops {
		loop.Value = c.LoopStart
	}
	return assets.Description{Kind: "wav", Counts: append(counts(c.Rate, c.Channels, c.Frames()), loop)}, nil
}

func describeVorbis(data []byte) (assets.Description, error) {
	s, err := OpenVorbis(data)
	if err != nil {
		return assets.Description{}, err
	}
	defer s.Close()
	var frames, n int
	for buffer := make([]float32, 4096*s.Channels); err == nil; frames += n {
		// The file may claim less than it holds.
		if err = checkMusicLength(int64(frames), s.Rate, s.Channels); err == nil {
			n, err = s.Read(buffer)
		}
	}
	if !errors.Is(err, io.EOF) {
		return assets.Description{}, err
	}
	return assets.Description{Kind: "ogg", Counts: counts(s.Rate, s.Channels, frames)}, nil
}

func counts(rate, channels, frames int) []assets.Count {
	return []assets.Count{{Name: "rate", Value: rate}, {Name: "channels", Value: channels}, {Name: "samples", Value: frames}}
}
