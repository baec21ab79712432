package renderer

import (
	"encoding/binary"
	"image"
	"math/bits"
	"path"
	"strings"
	"testing"

	"glint/renderer/internal/vk"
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
	picture, bytes := image.Pt(2560, 1440), [bindings]float64{}
	texelBytes := map[vk.Format]int{vk.R32UI: 4, vk.RG32UI: 8, vk.RGBA16F: 8, vk.RGBA32UI: 16, vk.RGBA32F: 16}
	for _, spec := range targetSpecs() {
		size := spec.size(picture)
		bytes[spec.binding] = float64(texelBytes[spec.format]*size.X*size.Y) / float64(picture.X*picture.Y)
		if spec.previous != 0 {
			bytes[spec.previous] = bytes[spec.binding]
		}
	}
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
				read, written = read&^(1<<bindSignalsB), written&^(1<<bindSignalsB)
			}
			b.ReportMetric(sum(read)+sum(written), "B/"+strings.TrimSuffix(name, path.Ext(name)))
		}
	}
	b.ReportMetric(0, "ns/op")
}
