// Sprites bakes the pictures of particles and decals into a folder: all of them, or those that are named.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/bakery"
	"glint/assets/base/internal/paint"
)

// A shader gives linear colour and alpha at a place, whose x and y run from -1 to 1, right and down.
type shader func(x, y float32) (mgl32.Vec3, float32)

// picture is a recipe, whose canvas gives it noise and random numbers.
type picture struct {
	name     string
	variants int
	side     int
	recipe   func(*paint.Canvas) shader
}

var pictures = []picture{
	{"smoke", 4, 128, smoke}, {"fire", 4, 128, fire}, {"spray", 3, 128, spray}, {"chip", 3, 32, chip},
	{"star", 3, 128, star}, {"tongue", 3, 128, tongue}, {"streak", 1, 32, streak}, {"flare", 1, 256, flare},
	{"ring", 1, 128, ring}, {"bubble", 1, 32, bubble}, {"screen", 1, 256, screen},
	{"hole", 3, 64, hole}, {"scorch", 2, 256, scorch}, {"splat", 3, 128, splat},
}

func main() { bakery.Main(bake) }

func bake(folder string, names ...string) error {
	var jobs []bakery.Job
	for _, p := range pictures {
		jobs = append(jobs, bakery.Job{Name: p.name, Run: func() error {
			for variant := range p.variants {
				// A palette has too few levels of alpha for what fades out.
				var data bytes.Buffer
				if err := png.Encode(&data, p.draw(variant)); err != nil {
					return err
				}
				if err := bakery.WriteFile(folder, p.file(variant), data.Bytes()); err != nil {
					return err
				}
			}
			return nil
		}})
	}
	return bakery.Run(jobs, names...)
}

func (p *picture) file(variant int) string {
	return fmt.Sprintf("sprites/fx_%s%d.png", p.name, variant+1)
}

// draw fades the picture out before its border, so that no particle shows its square.
func (p *picture) draw(variant int) *image.NRGBA {
	const noiseSide, samples = 128, 2
	shade, result := p.recipe(paint.NewCanvas(p.file(variant), noiseSide)), image.NewNRGBA(image.Rect(0, 0, p.side, p.side))
	place := func(pixel, sample int) float32 {
		return (2*float32(pixel*samples+sample)+1)/float32(p.side*samples) - 1
	}
	level := func(v float32) uint8 { return uint8(255*mgl32.Clamp(v, 0, 1) + 0.5) }
	border := 1 - 2/float32(p.side)
	for i := range p.side * p.side {
		var sum mgl32.Vec4
		for s := range samples * samples {
			x, y := place(i%p.side, s%samples), place(i/p.side, s/samples)
			colour, alpha := shade(x, y)
			sum = sum.Add(colour.Vec4(alpha * paint.Ramp(max(x, -x, y, -y), border, border-0.04)).Mul(1.0 / (samples * samples)))
		}
		result.SetNRGBA(i%p.side, i/p.side, color.NRGBA{level(paint.SRGB(sum[0])), level(paint.SRGB(sum[1])), level(paint.SRGB(sum[2])), level(sum[3])})
	}
	return result
}
