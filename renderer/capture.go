package renderer

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/atlas"
	"glint/renderer/internal/gpu"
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
	pixels, err := r.readImage(output, r.outputPixelSize())
	if err != nil {
		return nil, err
	}
	return r.negative(output.Size, pixels).Develop(), nil
}

func (r *Renderer) outputPixelSize() int {
	if r.hdr {
		return 8
	}
	return 4
}

// Negative is a picture as the device has left it.
type Negative struct {
	size   image.Point
	pixels []byte
	white  float32 // with high dynamic range, or 0
}

func (r *Renderer) negative(size image.Point, pixels []byte) Negative {
	if r.hdr {
		return Negative{size, pixels, r.values.white}
	}
	return Negative{size: size, pixels: pixels}
}

// Develop may take as long as several frames. Any goroutine can call it.
func (n Negative) Develop() *image.NRGBA {
	picture := &image.NRGBA{Pix: n.pixels, Stride: 4 * n.size.X, Rect: image.Rectangle{Max: n.size}}
	if n.white > 0 {
		picture.Pix = make([]uint8, 0, len(n.pixels)/2)
		for pixel := range slices.Chunk(n.pixels, 8) {
			code := func(c int) uint8 { return atlas.Encode(half.Float(binary.LittleEndian.Uint16(pixel[2*c:])) / n.white) }
			picture.Pix = append(picture.Pix, code(0), code(1), code(2), 255)
		}
	}
	return picture
}

// TakeWorldPicture copies the last frame without its quads, at most maxWidth wide, and holds no frame up for that.
// The method that next finds the device done with it calls taken. A window goes on showing the quads.
func (r *Renderer) TakeWorldPicture(maxWidth int, taken func(Negative)) error {
	if r.view.empty() {
		return errors.New("no world has been drawn yet")
	}
	output, g := r.targets.output, r.gpu
	f, err := r.record(&scene.Frame{Size: output.Size, Again: true})
	if err != nil {
		return err
	}
	width := min(output.Size.X, maxWidth)
	size := image.Pt(width, max(output.Size.Y*width/output.Size.X, 1))
	small, err := g.NewImage(vk.ImageSpec{Format: output.Format, Usage: vk.ImageSampled, Size: size})
	f.Check(err)
	buffer, err := g.NewBuffer(size.X*size.Y*r.outputPixelSize(), 0, vk.HostCached)
	if f.Check(err) {
		f.Discard(small)
		f.Blit(small, output)
		f.Barrier()
		f.CopyFromImage(buffer, small)
		f.Check(f.Submit(vk.Semaphore{}))
	}
	submitted, negative := f.Err() == nil, r.negative(size, nil)
	f.Retire(func() {
		if submitted {
			negative.pixels = bytes.Clone(buffer.Mapped)
			taken(negative)
		}
		g.DestroyImage(small)
		g.DestroyBuffer(buffer)
	})
	return f.Err()
}

// Radiance returns the last frame drawn, before exposure, bloom and 2D.
func (r *Renderer) Radiance() (Radiance, error) {
	if r.view.empty() {
		return Radiance{}, errors.New("no world has been drawn yet")
	}
	return r.readColors(r.targets.images[radianceImage][0])
}

// readColors reads an image of half floats.
func (r *Renderer) readColors(source vk.Image) (Radiance, error) {
	const pixelSize = 8
	halves, err := r.readImage(source, pixelSize)
	picture := Radiance{Size: source.Size, Pixels: make([]mgl32.Vec3, len(halves)/pixelSize)}
	for i := range picture.Pixels {
		for c := range 3 {
			picture.Pixels[i][c] = half.Float(binary.LittleEndian.Uint16(halves[i*pixelSize+2*c:]))
		}
	}
	return picture, err
}

func (r *Renderer) readImage(source vk.Image, pixelSize int) ([]byte, error) {
	return r.readBack(source.Size.X*source.Size.Y*pixelSize, func(f *gpu.Frame, to vk.Buffer) { f.CopyFromImage(to, source) })
}

// readBack returns the bytes that fill records a copy of, once all frames are drawn.
func (r *Renderer) readBack(size int, fill func(f *gpu.Frame, to vk.Buffer)) ([]byte, error) {
	buffer, err := r.gpu.NewBuffer(size, 0, vk.HostCached)
	if err != nil {
		return nil, err
	}
	defer r.gpu.DestroyBuffer(buffer)
	f, _, err := r.start()
	if err != nil {
		return nil, err
	}
	fill(f, buffer)
	if err := f.Submit(vk.Semaphore{}); err != nil {
		return nil, err
	}
	if err := r.Finish(); err != nil {
		return nil, err
	}
	return bytes.Clone(buffer.Mapped), nil
}
