package gpu

import (
	"errors"
	"image"
	"time"

	"glint/renderer/internal/vk"
)

// A hidden window may never hand out an image.
const acquireTimeout = time.Second

// Presenter shows pictures in the GPU's window. The zero value is ready.
type Presenter struct {
	chain    vk.Swapchain
	size     image.Point // what the chain was made for; zero once it is out of date
	vsync    bool
	acquired []vk.Semaphore // one more than there are frames in flight, used in turn
	drawn    []vk.Semaphore // by image
	turn     int
}

// Submit sends f to the device, followed by a copy of picture to the window.
// While the window cannot take one, as when it is being resized, the copy is left out.
func (p *Presenter) Submit(f *Frame, picture vk.Image, vsync bool) error {
	if err := f.Split(); err != nil {
		return err
	}
	index, err := p.acquire(f.GPU, picture.ImageSpec, vsync)
	if p.windowUnready(err) {
		return f.Submit(vk.Semaphore{}, vk.Semaphore{})
	}
	if err != nil {
		return err
	}
	target := p.chain.Images[index]
	f.Discard(target)
	f.Blit(target, picture)
	f.Release(target)
	f.EndPass("present")
	if err := f.Submit(p.acquired[p.turn], p.drawn[index]); err != nil {
		return err
	}
	if err := f.GPU.Present(p.chain, index, p.drawn[index]); !p.windowUnready(err) {
		return err
	}
	return nil
}

func (p *Presenter) windowUnready(err error) bool {
	if errors.Is(err, vk.ErrOutOfDate) {
		p.size = image.Point{}
		return true
	}
	return errors.Is(err, vk.ErrTimeout)
}

func (p *Presenter) acquire(g *GPU, picture vk.ImageSpec, vsync bool) (int, error) {
	if picture.Size != p.size || vsync != p.vsync {
		if err := p.remake(g, picture, vsync); err != nil {
			return 0, err
		}
	}
	p.turn = (p.turn + 1) % len(p.acquired)
	return g.Acquire(p.chain, p.acquired[p.turn], acquireTimeout)
}

func (p *Presenter) remake(g *GPU, picture vk.ImageSpec, vsync bool) (err error) {
	if err := g.WaitIdle(); err != nil {
		return err
	}
	p.Destroy(g)
	if p.chain, err = g.NewSwapchain(g.surface, picture.Size, picture.Format == vk.RGBA16F, vsync); err != nil {
		return err
	}
	if p.acquired, err = newSemaphores(g, FramesInFlight+1); err != nil {
		return err
	}
	if p.drawn, err = newSemaphores(g, len(p.chain.Images)); err != nil {
		return err
	}
	p.size, p.vsync = picture.Size, vsync
	return nil
}

func newSemaphores(g *GPU, n int) (all []vk.Semaphore, err error) {
	all = make([]vk.Semaphore, n)
	for i := 0; i < n && err == nil; i++ {
		all[i], err = g.NewSemaphore()
	}
	return all, err
}

// Destroy ends a swapchain that the device is done with.
func (p *Presenter) Destroy(g *GPU) {
	g.DestroySwapchain(p.chain)
	for _, s := range append(p.acquired, p.drawn...) {
		g.DestroySemaphore(s)
	}
	*p = Presenter{}
}
