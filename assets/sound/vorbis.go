package sound

/*
#cgo linux LDFLAGS: -l:libvorbisfile.a -l:libvorbis.a -l:libogg.a -lm
#cgo !linux LDFLAGS: -lvorbisfile -lvorbis -logg

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

typedef struct {
	OggVorbis_File file;
	int channels;
	long rate;
	ogg_int64_t size, at;
	char data[];
} stream;

static size_t readBytes(void *to, size_t size, size_t count, void *source) {
	stream *s = source;
	if (count > (s->size - s->at) / size) count = (s->size - s->at) / size;
	memcpy(to, s->data + s->at, count * size);
	s->at += count * size;
	return count;
}

static int seekBytes(void *source, ogg_int64_t offset, int whence) {
	stream *s = source;
	offset += whence == SEEK_CUR ? s->at : whence == SEEK_END ? s->size : 0;
	if (offset < 0 || offset > s->size) return -1;
	s->at = offset;
	return 0;
}

static long tellBytes(void *source) { return ((stream *)source)->at; }

static stream *openStream(const void *data, size_t size, int *status) {
	stream *s = calloc(1, sizeof *s + size);
	if (!s) abort();
	memcpy(s->data, data, s->size = size);
	*status = ov_open_callbacks(s, &s->file, NULL, 0, (ov_callbacks){readBytes, seekBytes, NULL, tellBytes});
	if (*status < 0) {
		free(s);
		return NULL;
	}
	s->channels = ov_info(&s->file, 0)->channels;
	s->rate = ov_info(&s->file, 0)->rate;
	return s;
}

static long readFrames(stream *s, float *out, int frames) {
	float **planes;
	long n = ov_read_float(&s->file, &planes, frames, NULL);
	if (n <= 0) return n;
	vorbis_info *link = ov_info(&s->file, -1);
	if (link->channels != s->channels || link->rate != s->rate) return OV_EBADLINK;
	for (long i = 0; i < n; i++)
		for (int c = 0; c < s->channels; c++) *out++ = planes[c][i];
	return n;
}

static int seekFrame(stream *s, ogg_int64_t frame) { return ov_pcm_seek(&s->file, frame); }

static void closeStream(stream *s) {
	ov_clear(&s->file);
	free(s);
}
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
	var status C.int
	c := C.openStream(unsafe.Pointer(&data[0]), C.size_t(len(data)), &status)
	if status < 0 {
		return nil, errHeader
	}
	s := &Stream{Rate: int(c.rate), Channels: int(c.channels), Frames: int64(C.ov_pcm_total(&c.file, -1)), c: c}
	if err := checkFormat(s.Rate, s.Channels); err != nil {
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
	case frames == C.OV_EBADLINK:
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
	if C.seekFrame(s.c, C.ogg_int64_t(frame)) < 0 {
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
	c := &Clip{Rate: s.Rate, Channels: s.Channels}
	for {
		c.Samples = slices.Grow(c.Samples, 4096*c.Channels)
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
