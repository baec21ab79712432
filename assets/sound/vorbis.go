package sound

/*
#cgo linux LDFLAGS: -l:libvorbisfile.a -l:libvorbis.a -l:libogg.a -lm
#cgo !linux,!windows LDFLAGS: -lvorbisfile -lvorbis -logg

#ifdef _WIN32
#include "stbvorbis.h"
#else
#include "libvorbis.h"
#endif
*/
import "C"

import (
	"errors"
	"io"
	"slices"
	"unsafe"
)

// Stream decodes an Ogg Vorbis file a piece at a time, without allocating. It must be closed.
type Stream struct {
	Rate, Channels int
	Frames         int64 // as the file claims

	c *C.stream
}

var (
	errHeader  = errors.New("the Ogg file has no whole Vorbis header")
	errDamaged = errors.New("the Vorbis stream is damaged")
	errLink    = errors.New("the Vorbis stream changes its rate or channels")
)

// OpenVorbis reads a file's headers.
func OpenVorbis(data []byte) (*Stream, error) {
	if !isOgg(data) {
		return nil, errors.New("not an Ogg Vorbis file")
	}
	if err := checkLinks(data); err != nil {
		return nil, err
	}
	var status C.int
	c := C.openStream(unsafe.Pointer(&data[0]), C.size_t(len(data)), &status)
	if status < 0 {
		return nil, errHeader
	}
	s := &Stream{Rate: int(c.rate), Channels: int(c.channels), Frames: int64(c.frames), c: c}
	err := checkFormat(s.Rate, s.Channels)
	if err == nil {
		err = checkMusicLength(s.Frames, s.Rate, s.Channels)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Read decodes interleaved samples, of which there must be room for a frame, and returns how many frames they are.
// At the end the error is io.EOF.
func (s *Stream) Read(samples []float32) (frames int, err error) {
	switch frames = int(C.readFrames(s.c, (*C.float)(&samples[0]), C.int(len(samples)/s.Channels))); {
	case frames == 0:
		return 0, io.EOF
	case frames == C.changesFormat:
		return 0, errLink
	case frames < 0:
		return 0, errDamaged
	}
	for i, v := range samples[:frames*s.Channels] {
		samples[i] = bounded(v)
	}
	return frames, nil
}

// SeekFrame makes Read go on from a frame.
func (s *Stream) SeekFrame(frame int64) error {
	if C.seekFrame(s.c, C.int64_t(frame)) < 0 {
		return errDamaged
	}
	return nil
}

// Close frees the decoder.
func (s *Stream) Close() {
	C.closeStream(s.c)
	s.c = nil
}

func decodeVorbis(data []byte) (*Clip, error) {
	s, err := OpenVorbis(data)
	if err != nil {
		return nil, err
	}
	defer s.Close()
	// The claimed length spares the garbage of growing, as far as a file of this size is likely to hold it.
	const step, samplesPerByte = 4096, 64
	frames := int(min(max(s.Frames, 0), int64(min(samplesPerByte*len(data), maxSamples)/s.Channels)))
	c := &Clip{Rate: s.Rate, Channels: s.Channels, Samples: make([]float32, 0, (frames+step)*s.Channels)}
	for {
		c.Samples = slices.Grow(c.Samples, step*c.Channels)
		frames, err := s.Read(c.Samples[len(c.Samples):cap(c.Samples)])
		if errors.Is(err, io.EOF) {
			return c, nil
		}
		c.Samples = c.Samples[:len(c.Samples)+frames*c.Channels]
		if err := errors.Join(err, checkLength(len(c.Samples), c.Rate, c.Channels)); err != nil {
			return nil, err
		}
	}
}
