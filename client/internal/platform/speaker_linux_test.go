//go:build !nodevices

package platform

import (
	"encoding/binary"
	"os"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"glint/client/internal/alsatest"
)

func settle(s *Speaker) (playing bool, err error) {
	<-s.ready
	return s.Poll()
}

func TestNoDeviceIsAnError(t *testing.T) {
	alsatest.Unplug(t)
	s := OpenSpeaker(48000, func([]float32) { t.Error("it asks for samples") })
	defer s.Close()
	if playing, err := settle(s); playing || err == nil {
		t.Errorf("got %v, %v", playing, err)
	}
}

func TestAFailedDeviceLeavesNoGoroutine(t *testing.T) {
	alsatest.Unplug(t)
	before := runtime.NumGoroutine()
	for range 20 {
		s := OpenSpeaker(rate, nil)
		if _, err := settle(s); err == nil {
			t.Fatal("there is a device")
		}
		s.Close()
	}
	// The deadline only keeps a failure from hanging.
	for deadline := time.Now().Add(time.Minute); runtime.NumGoroutine() > before; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%d goroutines have become %d", before, runtime.NumGoroutine())
		}
	}
}

const rate = 48000

// countToPipe plays the numbers from 1 on.
func countToPipe(t *testing.T, devicePeriod time.Duration) (pipe *os.File, mixed *atomic.Int64) {
	pipe, mixed = alsatest.PlugIn(t), new(atomic.Int64)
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
		ahead = max(ahead, mixed.Load()-played-alsatest.PipeBytes/sampleBytes)
	}
	if held := time.Duration(ahead) * time.Second / (speakerChannels * rate); held > SpeakerLatency {
		t.Errorf("%v are mixed ahead", held)
	}
}
