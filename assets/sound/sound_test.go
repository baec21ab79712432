package sound_test

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/sound"
	"glint/audio/audiotest"
)

func fields(values ...any) (data []byte) {
	for _, v := range values {
		if s, ok := v.(string); ok {
			v = []byte(s)
		}
		data, _ = binary.Append(data, binary.LittleEndian, v)
	}
	return data
}

func chunk(name string, values ...any) []byte {
	payload := fields(values...)
	return fields(name, uint32(len(payload)), payload, make([]byte, len(payload)%2))
}

func wav(chunks ...[]byte) []byte { return chunk("RIFF", "WAVE", slices.Concat(chunks...)) }

func format(encoding, channels uint16, rate uint32, bits uint16, more ...any) []byte {
	return chunk("fmt ", encoding, channels, rate, uint32(0), uint16(0), bits, fields(more...))
}

func cue(start uint32) []byte { return chunk("cue ", []uint32{1, 7, 0}, "data", []uint32{0, 0, start}) }

func mark(length uint32) []byte { return chunk("LIST", "adtlltxt", []uint32{20, 7, length}, "mark") }

func TestTheCorpusAgreesWithItsFacts(t *testing.T) {
	for _, fact := range assettest.Facts(t, "wav", "ogg") {
		got, err := sound.Describe(fact.Path, assettest.ReadCorpus(t, fact.Path))
		if err != nil || got.Kind != fact.Kind || len(got.Counts) < 3 {
			t.Errorf("%s: %+v, %v", fact.Path, got, err)
		}
		for _, count := range got.Counts {
			if strconv.Itoa(count.Value) != fact.Values[count.Name] {
				t.Errorf("%s: %+v, want %s", fact.Path, count, fact.Values[count.Name])
			}
		}
	}
}

func TestEveryEncodingGivesTheSameSamples(t *testing.T) {
	for name, file := range map[string][]byte{
		"8 bits":           wav(format(1, 1, 8000, 8), chunk("data", []uint8{0, 128, 192})),
		"16 bits":          wav(format(1, 1, 8000, 16), chunk("data", []int16{-32768, 0, 16384})),
		"24 bits":          wav(format(1, 1, 8000, 24), chunk("data", []uint8{0, 0, 128, 0, 0, 0, 0, 0, 64})),
		"32 bits":          wav(format(1, 1, 8000, 32), chunk("data", []int32{math.MinInt32, 0, 1 << 30})),
		"floats":           wav(format(3, 1, 8000, 32), chunk("data", []float32{-7, float32(math.NaN()), 0.5})),
		"doubles":          wav(format(3, 1, 8000, 64), chunk("data", []float64{-1, 0, 0.5})),
		"extensible":       wav(format(0xFFFE, 1, 8000, 32, uint16(22), uint16(32), uint32(4), uint16(3)), chunk("data", []float32{-1, 0, 0.5})),
		"data first":       wav(chunk("odd ", "x"), chunk("data", []uint8{0, 128, 192}), format(1, 1, 8000, 8)),
		"a recorder's end": wav(format(1, 1, 8000, 16), fields("data", uint32(math.MaxUint32), []int16{-32768, 0, 16384}, "x"))[:51],
		"our own":          sound.EncodeWAV(8000, 1, []float32{-2, 0, 0.5}),
	} {
		if c, err := sound.Decode(file); err != nil || c.Rate != 8000 || c.Loops || !slices.Equal(c.Samples, []float32{-1, 0, 0.5}) {
			t.Errorf("%s: %+v, %v", name, c, err)
		}
	}
}

func TestLoopPoints(t *testing.T) {
	for name, c := range map[string]struct {
		chunks     [][]byte
		start, end int
	}{
		"a cue":                 {[][]byte{cue(3)}, 3, 10},
		"a cue and a mark":      {[][]byte{cue(3), mark(4)}, 3, 7},
		"a mark past the end":   {[][]byte{cue(3), mark(math.MaxUint32)}, 3, 10},
		"a mark before the cue": {[][]byte{mark(4), cue(3)}, 3, 10},
		"a cue past the end":    {[][]byte{cue(10)}, 0, 0},
		"a sampler's loop":      {[][]byte{chunk("smpl", make([]uint32, 15))}, 0, 0},
	} {
		got, err := sound.Decode(wav(append([][]byte{format(1, 2, 8000, 8), chunk("data", make([]byte, 20))}, c.chunks...)...))
		if err != nil || got.Loops != (c.end > 0) || got.LoopStart != c.start || got.LoopEnd != c.end {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestErrorsNameTheFileAndTheCause(t *testing.T) {
	data, song := chunk("data", "abcd"), audiotest.Song(t, 44100, 440, 1)
	for want, file := range map[string][]byte{
		"not a WAV":             []byte("ID3"),
		"no fmt chunk":          wav(data),
		"no data chunk":         wav(format(1, 1, 8000, 8)),
		"the fmt chunk":         wav(chunk("fmt ", "ab"), data),
		"a rate of 0":           wav(format(1, 1, 0, 8), data),
		"0 channels":            wav(format(1, 0, 8000, 8), data),
		"encoding 2 of 4 bits":  wav(format(2, 1, 8000, 4), data),
		"limit of 300 seconds":  wav(format(1, 1, 1000, 8), chunk("data", make([]byte, 300001))),
		"no whole Vorbis heade": song[:1000],
	} {
		if _, err := sound.Describe("x.wav", file); err == nil || !strings.HasPrefix(err.Error(), "x.wav: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestVorbisGivesBackItsTone(t *testing.T) {
	c, err := sound.Decode(audiotest.Song(t, 48000, 440, 0.5))
	if err != nil || c.Frames() != 24000 || math.Abs(audiotest.Ear(c.Samples).Level(440)-0.5) > 0.02 {
		t.Fatalf("%v, or not half a second of the tone", err)
	}
}

func TestRoomFiles(t *testing.T) {
	base := sound.Room{HFReference: 5000, LFReference: 250, DecayTime: 1, DecayHFRatio: 1, EchoTime: 0.25, ModulationTime: 1}
	want := base
	want.DecayTime = 2.5
	if got, err := sound.DecodeRoom([]byte("\xEF\xBB\xBF{\r\n\"decay_time\": 2.5, \"late_reverb_pan\": [0, 0, 0], \"decay_hf_limit\": 1}"), base); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
	for text, want := range map[string]string{
		`{"decay_time": 99}`: "decay_time is 99", `{"gain": "x"}`: `"gain" cannot be a JSON string`, "{\n\"gain\": 1,\n}": "line 3: ", `[]`: "not an object",
	} {
		if _, err := sound.DecodeRoom([]byte(text), base); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func FuzzRoom(f *testing.F) {
	f.Add([]byte(`{"hf_reference": 5000, "lf_reference": 250, "decay_time": 2.5, "decay_hf_ratio": 0.5, "echo_time": 0.1, "modulation_time": 1}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := sound.DecodeRoom(data, sound.Room{}); err == nil && !(r.DecayTime > 0 && r.EchoTime <= sound.MaxEchoTime && r.LateDelay >= 0) {
			t.Errorf("got %+v", r)
		}
	})
}

func FuzzDecode(f *testing.F) {
	f.Add(wav(format(1, 2, 8000, 16), chunk("data", make([]byte, 40)), cue(3), mark(4)))
	f.Add(wav(format(0xFFFE, 1, 44100, 32, uint16(22), uint16(32), uint32(4), uint16(3)), chunk("data", []float32{-1, 0, 0.5})))
	f.Add(audiotest.Song(f, 8000, 440, 0.1))
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := sound.Decode(data)
		if err != nil {
			return
		}
		if len(c.Samples)%c.Channels != 0 || c.Loops && (c.LoopStart < 0 || c.LoopStart >= c.LoopEnd || c.LoopEnd > c.Frames()) {
			t.Errorf("%d samples in %d channels loop from %d to %d", len(c.Samples), c.Channels, c.LoopStart, c.LoopEnd)
		}
		if i := slices.IndexFunc(c.Samples, func(v float32) bool { return !(v >= -1 && v <= 1) }); i >= 0 {
			t.Errorf("sample %d is %v", i, c.Samples[i])
		}
	})
}
