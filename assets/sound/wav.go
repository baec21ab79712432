package sound

import (
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"math"

	"glint/assets/internal/wire"
)

// The encodings of a WAV.
const (
	formatPCM        = 1
	formatFloat      = 3
	formatExtensible = 0xFFFE // the real one begins the GUID at extensibleAt
	extensibleAt     = 24
)

type wavFormat struct {
	Encoding, Channels   uint16
	Rate, BytesPerSecond uint32
	FrameSize, Bits      uint16
}

var le = binary.LittleEndian

// chunks yields the name and the payload of each chunk. It believes no size that passes the file's end,
// since editors get the outer one wrong and recorders leave the last one open.
func chunks(data []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for rest := data[12:]; len(rest) >= 8; {
			size := int(min(uint64(le.Uint32(rest[4:])), uint64(len(rest)-8)))
			if !yield(string(rest[:4]), rest[8:8+size]) {
				return
			}
			rest = rest[min(8+size+size%2, len(rest)):]
		}
	}
}

func decodeWAV(data []byte) (*Clip, error) {
	var format, samples, cue, mark []byte
	for name, payload := range chunks(data) {
		switch {
		case name == "fmt " && format == nil:
			format = payload
		case name == "data" && samples == nil:
			samples = payload
		case name == "cue " && len(payload) >= 28 && le.Uint32(payload) > 0:
			cue = payload
		case name == "LIST" && cue != nil && len(payload) >= 24 && string(payload[20:24]) == "mark":
			mark = payload
		}
	}
	switch {
	case format == nil:
		return nil, errors.New("the WAV has no fmt chunk")
	case samples == nil:
		return nil, errors.New("the WAV has no data chunk")
	}
	c, err := decodeSamples(format, samples)
	if err == nil && cue != nil {
		c.setLoop(cue, mark)
	}
	return c, err
}

// setLoop ignores a cue that lies outside the sound: trimming a file leaves those.
func (c *Clip) setLoop(cue, mark []byte) {
	start, end := int64(le.Uint32(cue[24:])), int64(c.Frames())
	if mark != nil && le.Uint32(mark[16:]) > 0 {
		end = min(end, start+int64(le.Uint32(mark[16:])))
	}
	if start < end {
		c.Loops, c.LoopStart, c.LoopEnd = true, int(start), int(end)
	}
}

func decodeSamples(format, data []byte) (*Clip, error) {
	f, err := wire.Record[wavFormat](format, "the fmt chunk", 0)
	if err != nil {
		return nil, err
	}
	if f.Encoding == formatExtensible && len(format) >= extensibleAt+2 {
		f.Encoding = le.Uint16(format[extensibleAt:])
	}
	c := &Clip{Rate: int(f.Rate), Channels: int(f.Channels)}
	if err := checkFormat(c.Rate, c.Channels); err != nil {
		return nil, err
	}
	read := sampleReader(f.Encoding, f.Bits)
	if read == nil {
		return nil, fmt.Errorf("WAV encoding %d of %d bits is not supported: save it as PCM", f.Encoding, f.Bits)
	}
	size := int(f.Bits) / 8
	count := len(data) / (size * c.Channels) * c.Channels
	if err := checkLength(count, c.Rate, c.Channels); err != nil {
		return nil, err
	}
	c.Samples = make([]float32, count)
	for i := range c.Samples {
		c.Samples[i] = read(data[i*size:])
	}
	return c, nil
}

func sampleReader(encoding, bits uint16) func([]byte) float32 {
	switch [2]uint16{encoding, bits} {
	case [2]uint16{formatPCM, 8}:
		return func(b []byte) float32 { return (float32(b[0]) - 128) / (1 << 7) }
	case [2]uint16{formatPCM, 16}:
		return func(b []byte) float32 { return float32(int16(le.Uint16(b))) / (1 << 15) }
	case [2]uint16{formatPCM, 24}:
		return func(b []byte) float32 { return float32(int32(b[0])<<8|int32(le.Uint16(b[1:]))<<16) / (1 << 31) }
	case [2]uint16{formatPCM, 32}:
		return func(b []byte) float32 { return float32(int32(le.Uint32(b))) / (1 << 31) }
	case [2]uint16{formatFloat, 32}:
		return func(b []byte) float32 { return bounded(math.Float32frombits(le.Uint32(b))) }
	case [2]uint16{formatFloat, 64}:
		return func(b []byte) float32 { return bounded(float32(math.Float64frombits(le.Uint64(b)))) }
	}
	return nil
}

// bounded clips a sample, and silences one that is no number.
func bounded(v float32) float32 {
	if math.IsNaN(float64(v)) {
		return 0
	}
	return min(max(v, -1), 1)
}

// MaxWAVBytes is the most bytes of samples that a WAV's header can count.
const MaxWAVBytes = math.MaxUint32 - 36

// WAVHeader returns what comes before some bytes of AppendPCM's in a file.
func WAVHeader(rate, channels int, size uint32) []byte {
	header := le.AppendUint32([]byte("RIFF"), size+36)
	header = le.AppendUint32(append(header, "WAVEfmt "...), 16)
	header, _ = binary.Append(header, le, wavFormat{ // a struct of numbers always can be
		formatPCM, uint16(channels), uint32(rate), uint32(2 * rate * channels), uint16(2 * channels), 16,
	})
	return le.AppendUint32(append(header, "data"...), size)
}

// AppendPCM appends samples as 16-bit numbers.
func AppendPCM(data []byte, samples []float32) []byte {
	for _, v := range samples {
		data = le.AppendUint16(data, uint16(Quantize(v)))
	}
	return data
}

// Quantize returns the nearest 16-bit sample.
func Quantize(v float32) int16 {
	return int16(math.RoundToEven(float64(min(max(v*(1<<15), math.MinInt16), math.MaxInt16))))
}

// EncodeWAV returns a file of 16-bit samples.
func EncodeWAV(rate, channels int, samples []float32) []byte {
	return AppendPCM(WAVHeader(rate, channels, uint32(2*len(samples))), samples)
}
