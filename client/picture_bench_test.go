package client

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"glint/renderer"
)

func (p *player) radiance() (values []float64) {
	p.withRenderer(func(r *renderer.Renderer) error {
		picture, err := r.Radiance()
		for _, pixel := range picture.Pixels {
			values = append(values, float64(pixel[0]), float64(pixel[1]), float64(pixel[2]))
		}
		return err
	})
	return values
}

// decibels is the peak signal to noise after a tone curve that shows the photo's mean, without its lamps, as middle grey.
func decibels(got, photo []float64) float64 {
	var level, squares float64
	brightest, count := slices.Sorted(slices.Values(photo))[len(photo)*95/100], float64(len(photo))
	for _, v := range photo {
		level += min(v, brightest) / count
	}
	shown := func(v float64) float64 { return math.Pow(1-1/(1+v*0.18/level), 1/2.2) }
	for i := range photo {
		off := shown(got[i]) - shown(photo[i])
		squares += off * off / count
	}
	return -10 * math.Log10(squares)
}

// BenchmarkPicture compares real time with a photo: after a quick turn, and after a rest.
func BenchmarkPicture(b *testing.B) {
	v := benchViews[0]
	p := v.open(b, "auto", image.Pt(160, 90))
	defer p.close()
	for b.Loop() {
		p.do(fmt.Sprintf("camera %s 0 %v; wait 32", v.eye, v.yaw+90))
		for turn := 90.0; turn >= 0; turn -= 6 {
			p.do(fmt.Sprintf("camera %s 0 %v; wait 1", v.eye, v.yaw+turn))
		}
		turned := p.radiance()
		p.do("wait 32")
		rested := p.radiance()
		p.do("photo 512 photo.pfm")
		photo := p.radiance()
		b.ReportMetric(decibels(rested, photo), "dB/at-rest")
		b.ReportMetric(decibels(turned, photo), "dB/turned")
	}
	b.ReportMetric(0, "ns/op")
}
