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
	chain  vk.Swapchain
	size   image.Point // what the chain was made for; zero once it is out of date
	vsync  bool
	drawn  []vk.Semaphore // by image
	image  int            // that the next picture goes to, if held
	held   bool
	fitted bool // the chain has suited the window
}

// WaitForDisplay returns once a display that paces the pictures has room for the next, so that
// this wait comes before the frame's input is read. Without pacing it would only keep the device idle.
func (p *Presenter) WaitForDisplay(g *GPU, picture vk.ImageSpec) error {
	if !p.vsync || picture.Size != p.size || p.size == (image.Point{}) {
		return nil
	}
	if err := p.hold(g, picture, p.vsync); !p.windowUnready(err) {
		return err
	}
	return nil
}

// Submit sends f to the device, followed by a copy of picture to the window.
// While the window cannot take one, as when it is being resized, the copy is left out.
func (p *Presenter) Submit(f *Frame, picture vk.Image, vsync bool) error {
	if !p.held {
		if err := f.Split(); err != nil {
			return err
		}
	}
	err := p.hold(f.GPU, picture.ImageSpec, vsync)
	if p.windowUnready(err) {
		return f.Submit(vk.Semaphore{})
	}
	if err != nil {
		return err
	}
	index, target := p.image, p.chain.Images[p.image]
	p.held = false
	f.Discard(target)
	f.Blit(target, picture)
	f.Release(target)
	f.EndPass("present")
	if err := f.Submit(p.drawn[index]); err != nil {
		return err
	}
	return p.presented(f.GPU.Present(p.chain, index, p.drawn[index]))
}

// presented takes the result of presenting. A swapchain that fits worse than it did is made anew.
// One that has never fitted stays, since the next would be no better.
func (p *Presenter) presented(err error) error {
	switch {
	case err == nil:
		p.fitted = true
	case errors.Is(err, vk.ErrSuboptimal):
		if p.fitted {
			p.size = image.Point{}
		}
	case !p.windowUnready(err):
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

// hold makes sure that it has an image, of a swapchain that fits the picture.
func (p *Presenter) hold(g *GPU, picture vk.ImageSpec, vsync bool) (err error) {
	if picture.Size != p.size || vsync != p.vsync {
		if err := p.remake(g, picture, vsync); err != nil {
			return err
		}
	}
	if !p.held {
		p.image, err = g.Acquire(p.chain, acquireTimeout)
		p.held = err == nil
	}
	return err
}

func (p *Presenter) remake(g *GPU, picture vk.ImageSpec, vsync bool) (err error) {
	if err := g.WaitIdle(); err != nil {
		return err
	}
	p.Destroy(g)
	if p.chain, err = g.NewSwapchain(g.surface, picture.Size, picture.Format == vk.RGBA16F, vsync); err != nil {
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
	for _, s := range p.drawn {
		g.DestroySemaphore(s)
	}
	*p = Presenter{}
}
