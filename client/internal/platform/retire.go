//go:build !nodevices

package platform

import (
	"io"
	"runtime"
	"time"

	"github.com/hajimehoshi/oto/v2"
)

// retire stands in for the Close that oto lacks. Each of its contexts, even one without a device, has a goroutine that
// reads the players' sources and never returns. So a last source ends that goroutine from within.
func retire(context *oto.Context) {
	_ = context.Suspend() // it fails only for a device that has stopped already
	source := &lastSource{ended: make(chan struct{})}
	player := context.NewPlayer(source)
	// Play reads the source to its end on another goroutine, and only then is the player the context's.
	for player.Play(); player.IsPlaying(); {
		time.Sleep(time.Millisecond)
	}
	_, _ = player.(io.Seeker).Seek(0, io.SeekStart) // the source cannot fail
	_ = context.NewPlayer(nil).Close()              // this wakes the goroutine
	<-source.ended
	_ = player.Close()
}

// lastSource is empty. Once rewound, it ends the goroutine that reads it.
type lastSource struct {
	rewound bool
	ended   chan struct{}
}

func (s *lastSource) Seek(int64, int) (int64, error) {
	s.rewound = true
	return 0, nil
}

func (s *lastSource) Read([]byte) (int, error) {
	if s.rewound {
		close(s.ended)
		runtime.Goexit()
	}
	return 0, io.EOF
}
