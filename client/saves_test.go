package client

import (
	"path/filepath"
	"testing"
	"time"

	"glint/sharedgame/netchan"
)

func (h *testHost) Open(name string) func() (Starter, error) {
	return func() (Starter, error) {
		saved, err := h.OpenSave(name, testSettings)
		return func() (netchan.Conn, error) {
			h.Stop()
			h.Resume(saved)
			near, far := netchan.Pipe()
			return near, h.Connect(far)
		}, err
	}
}

func TestTheFunctionKeysSaveAndLoad(t *testing.T) {
	p := start(t)
	p.host.KeepSavesIn(filepath.Join(p.folder, "saves"))
	press := func(key string) {
		p.runTyped(p.console.Binding(key))
		p.frames(1)
	}
	saved := p.do("map yard; setpos -700 40 25 10 70; wait 20")
	press("F6")
	p.do("setpos 0 0 99 0 0; +left; wait 20; -left")
	press("F9")
	loaded := p.report()
	if loaded.Tick != saved.Tick || loaded.Player.Origin != saved.Player.Origin || loaded.Player.Angles != saved.Player.Angles {
		t.Errorf("saved at tick %d as %+v, loaded at %d as %+v", saved.Tick, saved.Player, loaded.Tick, loaded.Player)
	}
	if view, _ := p.presentView(); view.Angles.Sub(vec{10, 70, 0}).Len() > 0.01 {
		t.Errorf("the view is turned to %v", view.Angles)
	}
}

func TestALoadedGameWaitsForItsPicture(t *testing.T) {
	p := start(t)
	p.host.KeepSavesIn(filepath.Join(p.folder, "saves"))
	saved := p.do("map yard; wait 20; save s; load s")
	p.session.level().shown, p.nextFrame = false, time.Hour // as with a renderer that is still busy
	p.settings.fixedTime.Set(0)
	p.options.Batch, p.quit = false, false
	played := p.played
	for range 10 {
		if err := p.step(100 * time.Millisecond); err != nil {
			t.Fatal(err)
		}
	}
	if now := p.report(); now.Tick != saved.Tick || p.played != played {
		t.Errorf("unseen, it has gone from tick %d to %d, and the client on by %v", saved.Tick, now.Tick, p.played-played)
	}
}
