package client

import (
	"testing"
	"time"

	"glint/renderer"
	"glint/renderer/scene"
)

func TestTheGameStandsStillWhileItsWorldIsCopiedToTheDevice(t *testing.T) {
	needVulkan(t)
	p, copied := start(t), make(chan struct{})
	p.do("map yard")
	p.session.level().shown, p.options.Batch, p.quit = false, false, false
	p.startVideo()
	p.video.Render = func(*renderer.Renderer, *scene.Frame) error { <-copied; return nil }
	p.script.Append("fixedtime 0; r_norefresh 0")
	playedIn := func(steps int) time.Duration {
		before := p.played
		for range steps {
			if err := p.step(25 * time.Millisecond); err != nil {
				t.Error(err)
			}
		}
		return p.played - before
	}
	if played := playedIn(4); played > 0 || !p.videoBusy() {
		t.Errorf("%v are played during the first frame, which has begun: %v", played, p.videoBusy())
	}
	close(copied)
	if p.video.Wait(nil); playedIn(2) == 0 {
		t.Error("the game stands still after the first frame")
	}
}
