package client

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"runtime"
	"slices"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/renderer"
)

// failAt makes some of the next frames fail, counted from 1.
func (s *studio) failAt(err error, frames ...int) {
	var frame int
	s.fault = func() error {
		if frame++; slices.Contains(frames, frame) {
			return fmt.Errorf("vulkan: waiting: %w", err)
		}
		return nil
	}
}

func TestTheGameOutlivesALostDevice(t *testing.T) {
	s := startStudio(t)
	before := s.report()
	s.failAt(renderer.ErrDeviceLost, 3, 250)
	after := s.do("+forward; wait 260; screenshot a")
	if strings.Count(s.log.String(), "the GPU stopped answering; restarting") != 2 || after.Tick != before.Tick+260 || after.Prediction.Misses > 0 {
		t.Errorf("tick %d, %+v: %s", after.Tick, after.Prediction, &s.log)
	}

	s.do("wait 200")
	s.failAt(renderer.ErrDeviceLost, 2)
	if paths := pathsOf(s.film("photo 40 b")); !slices.Equal(paths, []int{16, 32, 16, 32, 40}) {
		t.Errorf("a photo that loses its device asks for %v paths", paths)
	}
}

func TestFreeRunningGameEndsWhenTheDeviceIsLostAgain(t *testing.T) {
	s := openStudio(t, func(o *Options) { o.Settings = nil })
	s.failAt(renderer.ErrDeviceLost, 3, 6)
	err := s.Run(context.Background())
	if !errors.Is(err, renderer.ErrDeviceLost) || !strings.Contains(err.Error(), "again") || strings.Count(s.log.String(), "restarting") != 1 {
		t.Errorf("got %v after: %s", err, &s.log)
	}
}

func TestADeviceThatHangsEachTimeEndsTheGame(t *testing.T) {
	s := openStudio(t, nil)
	s.failAt(renderer.ErrDeviceLost, 20, 60) // eight seconds apart
	s.script.Append("fixedtime 200; wait 70; quit")
	if err := s.Run(context.Background()); !errors.Is(err, renderer.ErrDeviceLost) {
		t.Errorf("got %v after: %s", err, &s.log)
	}
}

func TestExhaustedMemoryLeadsToTheConsoleOrOut(t *testing.T) {
	needVulkan(t)
	p := start(t)
	p.options.Size = image.Pt(320, 180)
	p.do("r_validate 1; r_norefresh 0; wait 2")
	limit := p.video.Stats.Memory>>20 + 1

	// The limit holds the console, but not a texture of 16 MB as well.
	assettest.Files{"textures/vast.png": blackPNG(t, 2048), "maps/vast.bsp": assettest.Encode(t, roomOf("vast"))}.Write(t, p.folder)
	if p.try(fmt.Sprintf("r_memory_limit %d; map vast; wait 2", limit)) || p.session != nil ||
		strings.Count(p.log.String(), "out of GPU memory") != 2 || strings.Count(p.log.String(), "restarting") != 1 {
		t.Errorf("a level that is too large gives: %s", &p.log)
	}
	p.options.Size = image.Pt(16, 9)
	if p.do("r_memory_limit 0; map yard; screenshot a.pfm"); strings.Contains(p.log.String(), "validation") {
		t.Error(&p.log)
	}

	p = newPlayer(t, nil)
	p.script.Append("r_norefresh 0; r_memory_limit 1; wait 2")
	if err := p.Run(context.Background()); !errors.Is(err, renderer.ErrOutOfMemory) {
		t.Errorf("without room for the console: %v", err)
	}
}

func TestMemoryIsFlatOverMapChanges(t *testing.T) {
	needVulkan(t)
	p := start(t)
	p.options.Size = image.Pt(16, 9)
	assettest.Files{"textures/wall.png": blackPNG(t, 256), "maps/room.bsp": assettest.Encode(t, roomOf("wall"))}.Write(t, p.folder)
	after := func(changes int) (device, heap int) {
		p.do(strings.Repeat("map room; wait 2; map yard; wait 2;", changes/2))
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // what pools hold takes two
		runtime.ReadMemStats(&stats)
		return p.video.Stats.Memory, int(stats.HeapAlloc)
	}
	p.do("r_norefresh 0")
	device, heap := after(4)
	// Keeping the one texture each time would add 2.5 MB.
	if laterDevice, laterHeap := after(20); laterDevice > device || laterHeap > heap+256<<10 || device == 0 {
		t.Errorf("20 changes take the device from %d to %d bytes, and the heap from %d to %d", device, laterDevice, heap, laterHeap)
	}
}

func roomOf(texture string) *bsp.Map {
	brushes := assettest.Room(vec{-64, -64, -64}, vec{64, 64, 64})
	for i := range brushes {
		brushes[i].Texture = texture
	}
	return assettest.BoxMap([]bsp.Entity{assettest.Entity("worldspawn"), assettest.Entity("info_player_start")}, brushes)
}

func blackPNG(t *testing.T, side int) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, side, side))); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}
