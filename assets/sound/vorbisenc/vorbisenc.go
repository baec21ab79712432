// Package vorbisenc writes Ogg Vorbis files, for the built-in game's generator and for tests.
package vorbisenc

/*
#cgo LDFLAGS: -lvorbisenc -lvorbis -logg

#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisenc.h>

typedef struct {
	unsigned char *data;
	long size;
} bytes;

static void append(bytes *b, const unsigned char *data, long size) {
	if (!(b->data = realloc(b->data, b->size + size))) abort();
	memcpy(b->data + b->size, data, size);
	b->size += size;
}

static void writePages(ogg_stream_state *stream, bytes *file, int (*next)(ogg_stream_state *, ogg_page *)) {
	for (ogg_page page; next(stream, &page);) {
		append(file, page.header, page.header_len);
		append(file, page.body, page.body_len);
	}
}

static bytes encode(const float *samples, long frames, int channels, long rate, float quality) {
	bytes file = {0};
	vorbis_info info;
	vorbis_info_init(&info);
	if (vorbis_encode_init_vbr(&info, channels, rate, quality)) return file;
	vorbis_comment comment;
	vorbis_comment_init(&comment);
	vorbis_dsp_state state;
	vorbis_analysis_init(&state, &info);
	vorbis_block block;
	vorbis_block_init(&state, &block);
	ogg_stream_state stream;
	ogg_stream_init(&stream, 1);

	ogg_packet packets[3];
	vorbis_analysis_headerout(&state, &comment, &packets[0], &packets[1], &packets[2]);
	for (int i = 0; i < 3; i++) ogg_stream_packetin(&stream, &packets[i]);
	writePages(&stream, &file, ogg_stream_flush);

	// The last piece is empty, which ends the stream.
	for (long n = 1; n > 0; frames -= n) {
		n = frames < 1024 ? frames : 1024;
		float **planes = vorbis_analysis_buffer(&state, 1024);
		for (long i = 0; i < n; i++)
			for (int c = 0; c < channels; c++) planes[c][i] = *samples++;
		vorbis_analysis_wrote(&state, n);
		while (vorbis_analysis_blockout(&state, &block) == 1) {
			vorbis_analysis(&block, NULL);
			vorbis_bitrate_addblock(&block);
			while (vorbis_bitrate_flushpacket(&state, packets)) ogg_stream_packetin(&stream, packets);
			writePages(&stream, &file, ogg_stream_pageout);
		}
	}

	ogg_stream_clear(&stream);
	vorbis_block_clear(&block);
	vorbis_dsp_clear(&state);
	vorbis_comment_clear(&comment);
	vorbis_info_clear(&info);
	return file;
}
*/
import "C"

import (
	"fmt"
	"unsafe"
)

// Encode returns a file of interleaved samples, at a quality from -0.1 to 1.
func Encode(rate, channels int, samples []float32, quality float32) ([]byte, error) {
	file := C.encode((*C.float)(unsafe.SliceData(samples)), C.long(len(samples)/channels), C.int(channels), C.long(rate), C.float(quality))
	if file.data == nil {
		return nil, fmt.Errorf("libvorbis has no mode for %d channels at a rate of %d and quality %g", channels, rate, quality)
	}
	defer C.free(unsafe.Pointer(file.data))
	return C.GoBytes(unsafe.Pointer(file.data), C.int(file.size)), nil
}
