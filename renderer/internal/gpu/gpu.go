// Package gpu owns the device, its memory, the frames in flight and the swapchain.
package gpu

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"glint/renderer/internal/vk"
)

// API is a way to trace rays.
type API string

// The ways to trace.
const (
	Auto     API = "auto"
	Pipeline API = "pipeline"
	Query    API = "query"
	Compute  API = "compute" // over our own trees
)

// Window is what a swapchain presents to.
type Window interface {
	Extensions() ([]string, error)
	CreateSurface(instance unsafe.Pointer) (uint64, error)
}

// GPU is an open device.
type GPU struct {
	*vk.Device
	API API // never Auto

	instance *vk.Instance
	surface  vk.Surface
}

// Open takes the best device that can trace in the given way. window and validate may be nil.
func Open(api API, window Window, validate func(message string)) (*GPU, error) {
	var extensions []string
	if window != nil {
		var err error
		if extensions, err = window.Extensions(); err != nil {
			return nil, err
		}
	}
	instance, err := vk.NewInstance(extensions, validate)
	if err != nil {
		return nil, err
	}
	g := &GPU{instance: instance}
	if err := g.open(api, window); err != nil {
		g.Close()
		return nil, err
	}
	return g, nil
}

func (g *GPU) open(api API, window Window) error {
	if window != nil {
		handle, err := window.CreateSurface(g.instance.Handle())
		if err != nil {
			return err
		}
		g.surface = vk.SurfaceOf(handle)
	}
	adapters, err := g.instance.Adapters(g.surface)
	if err != nil {
		return err
	}
	adapter, err := choose(adapters, api)
	if err != nil {
		return err
	}
	g.API = resolve(api, adapter.Features)
	// Only what is used is enabled, so that validation catches a use of the other way.
	g.Device, err = adapter.Open(vk.Features{RayPipeline: g.API == Pipeline, RayQuery: g.API == Query, Present: window != nil})
	return err
}

// choose prefers any GPU to software, then one that traces rays, then a discrete one, and then more memory.
func choose(adapters []*vk.Adapter, api API) (*vk.Adapter, error) {
	if len(adapters) == 0 {
		return nil, errors.New("vulkan: the driver found no device")
	}
	var fit []*vk.Adapter
	var reasons []string
	for _, adapter := range adapters {
		if lack := lacks(adapter, api); lack != "" {
			reasons = append(reasons, adapter.Name+" lacks "+lack)
		} else {
			fit = append(fit, adapter)
		}
	}
	if len(fit) == 0 {
		return nil, fmt.Errorf("vulkan: no device and driver is fit for ray_tracing_api %s: %s", api, strings.Join(reasons, "; "))
	}
	return slices.MaxFunc(fit, func(a, b *vk.Adapter) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.LocalMemory, b.LocalMemory))
	}), nil
}

func rank(adapter *vk.Adapter) (points int) {
	for _, merit := range []bool{adapter.Kind != vk.Software, resolve(Auto, adapter.Features) != Compute, adapter.Kind == vk.Discrete} {
		if points *= 2; merit {
			points++
		}
	}
	return points
}

func lacks(adapter *vk.Adapter, api API) string {
	has := adapter.Features
	switch {
	case !has.Addresses:
		return "Vulkan 1.2 with buffer addresses"
	case api == Pipeline && !has.RayPipeline:
		return "the ray-tracing pipeline"
	case api == Query && !has.RayQuery:
		return "ray queries"
	case adapter.Queue < 0:
		return "a queue that draws to this display"
	}
	return ""
}

func resolve(api API, has vk.Features) API {
	switch {
	case api != Auto:
		return api
	case has.RayPipeline:
		return Pipeline
	case has.RayQuery:
		return Query
	}
	return Compute
}

// OffersHDR reports whether pictures can be of high dynamic range: off-screen, or in a window that takes scRGB.
func (g *GPU) OffersHDR() bool { return g.surface == vk.Surface{} || g.TakesScRGB(g.surface) }

// Close ends the device, after everything made from it.
func (g *GPU) Close() {
	if g.Device != nil {
		g.Destroy()
	}
	g.instance.DestroySurface(g.surface)
	g.instance.Destroy()
}

// AlignUp rounds n up to a multiple of alignment.
func AlignUp[N ~int | ~uint64](n N, alignment int) N {
	return (n + N(alignment) - 1) / N(alignment) * N(alignment)
}
