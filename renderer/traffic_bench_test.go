package renderer

import (
	"encoding/binary"
	"image"
	"math/bits"
	"path"
	"strings"
	"testing"

	"glint/renderer/internal/images"
	"glint/shaders"
)

// imagesOf returns the bindings that a shader reads, and those that it writes.
func imagesOf(spirv []byte) (read, written uint64) {
	const headerWords, decorate, binding, load, sample, imageRead, imageWrite = 5, 71, 33, 61, 88, 98, 99
	word := func(i int) uint32 { return binary.LittleEndian.Uint32(spirv[4*i:]) }
	bindingOf := map[uint32]uint64{} // as a bit, by the id of a variable or of what was loaded from it
	for i := headerWords; 4*i < len(spirv); i += int(word(i) >> 16) {
		switch word(i) & 0xffff {
		case decorate:
			if word(i+2) == binding {
				bindingOf[word(i+1)] = 1 << word(i+3)
			}
		case load:
			bindingOf[word(i+2)] = bindingOf[word(i+3)]
		case sample, imageRead:
			read |= bindingOf[word(i+3)]
		case imageWrite:
			written |= bindingOf[word(i+1)]
		}
	}
	return read, written
}

// BenchmarkTraffic gives the bytes of all the frame's images that each full-size shader may read or write, for a pixel.
// Each texel counts once, as a cache would have it. The scene's buffers and textures do not count.
func BenchmarkTraffic(b *testing.B) {
	picture, bytes, signalsB := image.Pt(2560, 1440), make([]float64, bindFirstImage), 0 // by binding
	texelBytes := map[images.Format]int{images.Word: 4, images.TwoWords: 8, images.Halves: 8, images.Words: 16, images.Floats: 16}
	for i, m := range images.All {
		size := targetSize(i, picture)
		if m.Name == "signalsB" {
			signalsB = len(bytes)
		}
		for range m.Copies() {
			bytes = append(bytes, float64(texelBytes[m.Format]*size.X*size.Y)/float64(picture.X*picture.Y))
		}
	}
	bytes[bindPastRadiance] = float64(texelBytes[images.All[radianceImage].Format])
	sum := func(set uint64) (total float64) {
		for ; set != 0; set &= set - 1 {
			total += bytes[bits.TrailingZeros64(set)]
		}
		return total
	}
	for b.Loop() {
		for _, name := range []string{
			"primary.query", "direct.query", "indirect.query", "reproject.comp", "accumulate.comp", "filter.comp", "compose.comp", "upscale.comp", "tonemap.frag",
		} {
			read, written := imagesOf(shaders.SPIRV(name))
			if name == "filter.comp" || name == "compose.comp" { // a launch uses one of the two images of signals each way
				read, written = read&^(1<<signalsB), written&^(1<<signalsB)
			}
			b.ReportMetric(sum(read)+sum(written), "B/"+strings.TrimSuffix(name, path.Ext(name)))
		}
	}
	b.ReportMetric(0, "ns/op")
}
