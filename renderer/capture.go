package renderer

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/atlas"
	"glint/renderer/internal/half"
	"glint/renderer/internal/vk"
	"glint/renderer/scene"
)

// Radiance is a picture in linear light, in rows from the top.
type Radiance struct {
	Size   image.Point
	Pixels []mgl32.Vec3
}

// Picture returns the last frame drawn, as shown. High dynamic range is clipped at white.
func (r *Renderer) Picture() (*image.NRGBA, error) {
	output := r.targets.output
	if output.Size == (image.Point{}) {
		return nil, errors.New("nothing has been drawn yet")
	}
	picture := image.NewNRGBA(image.Rectangle{Max: output.Size})
	if !r.hdr {
		var err error
		picture.Pix, err = r.readBack(output, 4)
		return picture, err
	}
	shown, err := r.readColors(output)
	for i, c := range shown.Pixels {
		c = c.Mul(1 / r.values.white)
		copy(picture.Pix[4*i:], []uint8{atlas.Encode(c[0]), atlas.Encode(c[1]), atlas.Encode(c[2]), 255})
	}
	return picture, err
}

// WorldPicture is Picture without the quads. A window goes on showing them.
func (r *Renderer) WorldPicture() (*image.NRGBA, error) {
	if r.view.empty() {
		return nil, errors.New("no world has been drawn yet")
	}
	if err := r.draw(&scene.Frame{Size: r.targets.output.Size, Again: true}, nil); err != nil {
		return nil, err
	}
	return r.Picture()
}

// Radiance returns the last frame drawn, before exposure, bloom and 2D.
func (r *Renderer) Radiance() (Radiance, error) {
	if r.view.empty() {
		return Radiance{}, errors.New("no world has been drawn yet")
	}
	return r.readColors(r.targets.images[bindRadiance])
}

// readColors reads an image of half floats.
func (r *Renderer) readColors(source vk.Image) (Radiance, error) {
	const pixelSize = 8
	halves, err := r.readBack(source, pixelSize)
	picture := Radiance{Size: source.Size, Pixels: make([]mgl32.Vec3, len(halves)/pixelSize)}
	for i := range picture.Pixels {
		for c := range 3 {
			picture.Pixels[i][c] = half.Float(binary.LittleEndian.Uint16(halves[i*pixelSize+2*c:]))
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
	if err := f.Submit(vk.Semaphore{}); err != nil {
		return nil, err
	}
	if err := r.Finish(); err != nil {
		return nil, err
	}
	return bytes.Clone(buffer.Mapped), nil
}
