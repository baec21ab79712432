// The stream of libvorbis.h from stb_vorbis, for Windows: Debian has no libvorbis for its cross-compiler.
#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#include <limits.h>
#include <stb/stb_vorbis.h>
#include <stdint.h>

// stb_vorbis ends a chained file after its first link, so this is never returned.
enum { changesFormat = -2 };

typedef struct {
	stb_vorbis *file;
	int channels;
	long rate;
	int64_t frames;
	unsigned char data[];
} stream;

static stream *openStream(const void *data, size_t size, int *status) {
	stream *s = calloc(1, sizeof *s + size);
	if (!s) abort();
	memcpy(s->data, data, size);
	s->file = size <= INT_MAX ? stb_vorbis_open_memory(s->data, size, NULL, NULL) : NULL;
	*status = s->file ? 0 : -1;
	if (!s->file) {
		free(s);
		return NULL;
	}
	stb_vorbis_info info = stb_vorbis_get_info(s->file);
	s->channels = info.channels;
	s->rate = info.sample_rate;
	s->frames = stb_vorbis_stream_length_in_samples(s->file);
	return s;
}

static long readFrames(stream *s, float *out, int frames) {
	return stb_vorbis_get_samples_float_interleaved(s->file, s->channels, out, frames * s->channels);
}

static int seekFrame(stream *s, int64_t frame) {
	return frame >= 0 && frame <= s->frames && stb_vorbis_seek(s->file, frame) ? 0 : -1;
}

static void closeStream(stream *s) {
	stb_vorbis_close(s->file);
	free(s);
}
