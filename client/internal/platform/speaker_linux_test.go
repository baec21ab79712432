//go:build !nodevices

package platform

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

// configure gives ALSA a configuration of its own, so that no real device is touched.
func configure(t *testing.T, text string) {
	file := filepath.Join(t.TempDir(), "asound.conf")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("ALSA_CONFIG_PATH", file)
}

func settle(s *Speaker) (playing bool, err error) {
	<-s.ready
	return s.Poll()
}

func TestNoDeviceIsAnError(t *testing.T) {
	configure(t, "")
	s := OpenSpeaker(48000, func([]float32) { t.Error("it asks for samples") })
	defer s.Close()
	if playing, err := settle(s); playing || err == nil {
		t.Errorf("got %v, %v", playing, err)
	}
}

const rate, page = 48000, 4096

// countToPipe plays the numbers from 1 on. The device is a pipe of one page, which takes sound only as the test reads it.
func countToPipe(t *testing.T, devicePeriod time.Duration) (pipe *os.File, mixed *atomic.Int64) {
	const setPipeSize = 1031
	name := filepath.Join(t.TempDir(), "device")
	if err := syscall.Mkfifo(name, 0o600); err != nil {
		t.Fatal(err)
	}
	pipe, err := os.OpenFile(name, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { pipe.Close() })
	if _, _, errno := syscall.Syscall(syscall.SYS_FCNTL, pipe.Fd(), setPipeSize, page); errno != 0 {
		t.Fatal(errno)
	}
	configure(t, fmt.Sprintf("pcm.!default { type file; slave.pcm { type null }; file %q; format raw }", name))

	mixed = new(atomic.Int64)
	s := openSpeaker(rate, devicePeriod, func(samples []float32) {
		for i := range samples {
			samples[i] = float32(mixed.Add(1))
		}
	})
	t.Cleanup(s.Close)
	if playing, err := settle(s); !playing {
		t.Fatal(err)
	}
	return pipe, mixed
}

func TestADeviceWithALongPeriodComesToPlayWithoutGaps(t *testing.T) {
	const frames = 1024 // as in ALSA's dmix
	pipe, _ := countToPipe(t, frames*time.Second/rate+time.Microsecond)
	samples, whole := make([]float32, speakerChannels*frames), 0
	for periods := 0; whole < 4; periods++ {
		if periods == 500 {
			t.Fatal("no four periods in a row are without a gap")
		}
		time.Sleep(time.Millisecond)
		if err := binary.Read(pipe, binary.LittleEndian, samples); err != nil {
			t.Fatal(err)
		}
		if whole++; slices.Contains(samples, 0) {
			whole = 0
		}
	}
}

func TestTheDeviceGetsEverySampleAndHoldsLittle(t *testing.T) {
	pipe, mixed := countToPipe(t, period)
	var played, ahead int64
	for samples := make([]float32, 480); played < rate/2; time.Sleep(time.Millisecond) {
		if err := binary.Read(pipe, binary.LittleEndian, samples); err != nil {
			t.Fatal(err)
		}
		for _, v := range samples {
			if v == 0 { // a busy machine leaves gaps
				continue
			}
			if played++; v != float32(played) {
				t.Fatalf("sample %d is number %v", played, v)
			}
		}
		ahead = max(ahead, mixed.Load()-played-page/sampleBytes)
	}
	if held := time.Duration(ahead) * time.Second / (speakerChannels * rate); held > SpeakerLatency {
		t.Errorf("%v are mixed ahead", held)
	}
}
