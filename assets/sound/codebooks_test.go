package sound

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"testing"

	"glint/assets/sound/vorbisenc"
)

// oggPage holds short, whole packets.
func oggPage(flags byte, sequence uint32, packets ...string) []byte {
	data := make([]byte, pageHeaderSize)
	copy(data, pageStart)
	data[5], data[26] = flags, byte(len(packets))
	binary.LittleEndian.PutUint32(data[18:], sequence)
	for _, packet := range packets {
		data = append(data, byte(len(packet)))
	}
	data = append(data, strings.Join(packets, "")...)
	p, _, _ := cutPage(data)
	binary.LittleEndian.PutUint32(data[22:], p.checksum())
	return data
}

// oggLink has one ordered codebook of one dimension.
func oggLink(entries string) []byte {
	return slices.Concat(oggPage(firstPageFlag, 0, "\x01vorbis"), oggPage(0, 1, "\x03vorbis", "\x05vorbis\x00BCV\x01\x00"+entries+"\x01"))
}

func TestCodebookBombsAreRefused(t *testing.T) {
	small, huge := oggLink("\x00\x00\x20"), oggLink("\x01\x00\x20")
	if err := checkLinks(small); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	for name, c := range map[string]struct {
		data []byte
		want string
	}{
		"first link":   {huge, "limit of 2097152 values"},
		"after damage": {slices.Concat(small, []byte("junk"), huge), "limit of 2097152 values"},
		"many links":   {bytes.Repeat(small, 65), "limit of 64 streams"},
	} {
		if _, err := Decode(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
}

// FuzzCodebooks needs no checksum to reach the codebooks.
func FuzzCodebooks(f *testing.F) {
	f.Add(oggLink("\x02\x00\x00"))
	f.Add([]byte("\x05vorbis\x01BCV\x02\x00\x04\x00\x00\x02\x10"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if checkCodebooks(data) == nil && !bytes.Contains(data, []byte("BCV")) {
			t.Error("a header without a codebook passes")
		}
		if checkLinks(data) == nil && checkLinks(slices.Concat(data, oggLink("\xff\xff\xff"))) == nil {
			t.Error("a huge codebook hides behind it")
		}
	})
}

// claiming returns an Ogg file whose last page says that it ends at a frame.
func claiming(file []byte, frame uint64) []byte {
	file = slices.Clone(file)
	last := file[bytes.LastIndex(file, []byte(pageStart)):]
	binary.LittleEndian.PutUint64(last[6:], frame)
	p, _, _ := cutPage(last)
	binary.LittleEndian.PutUint32(last[22:], p.checksum())
	return file
}

func TestMusicLastsAtMostAnHour(t *testing.T) {
	const rate, hour = 8000, 8000 * 3600
	file, err := vorbisenc.Encode(rate, 1, make([]float32, 200*rate), 0)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Describe("x.ogg", claiming(file, hour)); err != nil {
		t.Errorf("an hour: %v", err)
	}
	if _, err := OpenVorbis(claiming(file, hour+1)); err == nil || !strings.Contains(err.Error(), "limit of 60 minutes") {
		t.Errorf("more than an hour: %v", err)
	}
}
