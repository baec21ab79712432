// A stream of libvorbis, for vorbis.go.
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

enum { changesFormat = OV_EBADLINK };

typedef struct {
	OggVorbis_File file;
	int channels;
	long rate;
	int64_t frames;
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
	s->frames = ov_pcm_total(&s->file, -1);
	return s;
}

static long readFrames(stream *s, float *out, int frames) {
	float **planes;
	long n = ov_read_float(&s->file, &planes, frames, NULL);
	if (n <= 0) return n;
	vorbis_info *link = ov_info(&s->file, -1);
	if (link->channels != s->channels || link->rate != s->rate) return changesFormat;
	for (long i = 0; i < n; i++)
		for (int c = 0; c < s->channels; c++) *out++ = planes[c][i];
	return n;
}

static int seekFrame(stream *s, int64_t frame) { return ov_pcm_seek(&s->file, frame); }

static void closeStream(stream *s) {
	ov_clear(&s->file);
	free(s);
}
