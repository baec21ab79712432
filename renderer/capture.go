package renderer

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/vk"
)

// Radiance is a picture in linear light, in rows from the top.
type Radiance struct {
	Size   image.Point
	Pixels []mgl32.Vec3
}

// Picture returns the last frame drawn, as shown.
func (r *Renderer) Picture() (*image.NRGBA, error) {
	output := r.targets.output
	if output.Size == (image.Point{}) {
		return nil, errors.New("nothing has been drawn yet")
	}
	pixels, err := r.readBack(output, 4)
	return &image.NRGBA{Pix: pixels, Stride: 4 * output.Size.X, Rect: image.Rectangle{Max: output.Size}}, err
}

// Radiance returns the last frame drawn, before exposure and 2D.
func (r *Renderer) Radiance() (Radiance, error) {
	if r.view.traced == 0 {
		return Radiance{}, errors.New("no world has been drawn yet")
	}
	const pixelSize = 8
	source := r.targets.radiance[r.targets.turn]
	halves, err := r.readBack(source, pixelSize)
	picture := Radiance{Size: source.Size, Pixels: make([]mgl32.Vec3, len(halves)/pixelSize)}
	for i := range picture.Pixels {
		for c := range 3 {
			picture.Pixels[i][c] = fromHalf(binary.LittleEndian.Uint16(halves[i*pixelSize+2*c:]))
		}
	}
	return picture, err
}

func (r *Renderer) readBack(source vk.Image, pixelSize int) ([]byte, error) {
	buffer, err := r.gpu.NewBuffer(source.Size.X*source.Size.Y*pixelSize, 0, vk.HostCached)
	if err != nil {
		return nil, err
	}
	defer r.gpu.DestroyBuffer(buffer)
	f, _, err := r.start()
	if err != nil {
		return nil, err
	}
	f.CopyFromImage(buffer, source)
	f.Barrier()
	if err := f.Submit(vk.Semaphore{}, vk.Semaphore{}); err != nil {
		return nil, err
	}
	if err := r.Finish(); err != nil {
		return nil, err
	}
	return bytes.Clone(buffer.Mapped), nil
}

// fromHalf widens a half float that is finite and not negative, as all stored radiance is.
func fromHalf(h uint16) float32 {
	return math.Float32frombits(uint32(h&0x7fff)<<13) * 0x1p112
}
