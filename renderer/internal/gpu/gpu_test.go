package gpu

import (
	"image"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"glint/assets/assettest"
	"glint/renderer/internal/vk"
)

func TestChoice(t *testing.T) {
	both := vk.Features{Addresses: true, RayPipeline: true, RayQuery: true}
	software := &vk.Adapter{Name: "software", Kind: vk.Software, Features: both, LocalMemory: 64 << 30}
	integrated := &vk.Adapter{Name: "integrated", Kind: vk.Integrated, Features: both, LocalMemory: 32 << 30}
	small := &vk.Adapter{Name: "small", Kind: vk.Discrete, Features: both, LocalMemory: 8 << 30}
	datacentre := &vk.Adapter{Name: "datacentre", Kind: vk.Discrete, Features: vk.Features{Addresses: true, RayPipeline: true}, LocalMemory: 80 << 30}
	old := &vk.Adapter{Name: "old", Kind: vk.Discrete}
	plain := &vk.Adapter{Name: "plain", Kind: vk.Discrete, Features: vk.Features{Addresses: true}}
	blind := &vk.Adapter{Name: "blind", Kind: vk.Discrete, Features: both, Queue: -1}
	for _, c := range []struct {
		api      API
		adapters []*vk.Adapter
		want     string
	}{
		{Auto, []*vk.Adapter{software, small, integrated}, "small"},
		{Auto, []*vk.Adapter{old, blind, software, plain, integrated}, "integrated"},
		{Auto, []*vk.Adapter{software, plain}, "plain"},
		{Auto, []*vk.Adapter{small, datacentre}, "datacentre"},
		{Query, []*vk.Adapter{small, datacentre}, "small"},
		{Query, []*vk.Adapter{old, datacentre}, "old lacks Vulkan 1.2 with buffer addresses; datacentre lacks ray queries"},
		{Auto, nil, "no device"},
	} {
		adapter, err := choose(c.adapters, c.api)
		if err == nil && adapter.Name != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, %v; want %s", c.api, adapter, err, c.want)
		}
	}
}

func TestWhatPassesALimitIsRefused(t *testing.T) {
	g, err := Open(Auto, nil, func(message string) { t.Error(message) })
	if err != nil {
		assettest.Skip(t, err.Error())
	}
	defer g.Close()
	l := &g.Limits
	l.ImageSize, l.Allocations, l.AllocationSize = 64, 1, 1<<20
	l.Bindings, l.LateBindings = vk.BindingCounts{Buffers: 1, Images: 1}, vk.BindingCounts{}
	refused := func(err error, want string) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want one with %q", err, want)
		}
	}

	_, err = g.NewLayout([]vk.DescriptorKind{vk.KindImage, vk.KindTexture, vk.KindImage, vk.KindBuffer}, 1)
	refused(err, "1 storage buffers and 2 storage images")
	_, err = g.NewImage(vk.ImageSpec{Format: vk.RGBA16F, Usage: vk.ImageSampled, Size: image.Pt(1, 65)})
	refused(err, "1x65")
	_, err = g.NewBuffer(2<<20, 0, vk.DeviceLocal)
	refused(err, "2 MB are needed in one piece")
	for range 2 { // freeing one makes room for another
		only, err := g.NewBuffer(16, 0, vk.DeviceLocal)
		if err != nil {
			t.Fatal(err)
		}
		_, err = g.NewBuffer(16, 0, vk.DeviceLocal)
		refused(err, "only 1 pieces")
		g.DestroyBuffer(only)
	}
}

// The renderer's tests rely on the layer, so it must be seen to complain.
func TestValidationSeesAMissingBarrier(t *testing.T) {
	var hazards atomic.Int32
	g, err := Open(Auto, nil, func(message string) {
		if strings.Contains(message, "WRITE_AFTER_WRITE") {
			hazards.Add(1)
		}
	})
	if err != nil {
		assettest.Skip(t, err.Error())
	}
	defer g.Close()
	f, err := g.NewFrame()
	if err != nil {
		t.Fatal(err)
	}
	defer f.Destroy()
	var numbers Array[uint32]
	defer numbers.Destroy(g)

	f.Check(f.Start())
	numbers.Set(f, 1)
	f.Barrier()
	numbers.Set(f, 2)
	if hazards.Load() != 0 {
		t.Error("writes with a barrier between them are a hazard")
	}
	numbers.Set(f, 3)
	if hazards.Load() == 0 {
		assettest.Skip(t, "synchronisation validation is off; run the tests through make test")
	}
	f.Check(f.Submit(vk.Semaphore{}))
	if !f.Check(f.Finish(func(string, time.Duration) {})) {
		t.Error(f.Err())
	}
}
