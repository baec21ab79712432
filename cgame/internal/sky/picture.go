package sky

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/texels"
	"glint/renderer/scene"
)

const (
	// whiteRadiance is that of a white texel: about what a sky face of value 100 adds.
	whiteRadiance = 0.1
	// longestSide is the renderer's limit for a panorama.
	longestSide = 4096
)

// loadPicture takes the first that exists of a box, a Radiance panorama and an ordinary one.
func loadPicture(library *assets.Library, stem string, radiance float32) (*scene.Sky, error) {
	faces, err := loadBox(library, stem)
	if err == nil {
		box := &scene.Sky{Faces: faces}
		box.Radiance = radiance * nightShare(box)
		return box, nil
	}
	if faces[0] != nil || !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	panorama, err := loadPanorama(library, stem)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is neither a box %srt nor a panorama %[1]s", stem)
	}
	if err != nil {
		return nil, err
	}
	return &scene.Sky{Panorama: panorama, Radiance: radiance}, nil
}

func loadBox(library *assets.Library, stem string) (faces [6]scene.Texture, err error) {
	for i, side := range []string{"rt", "lf", "bk", "ft", "up", "dn"} {
		picture, err := library.Picture(stem + side + ".tga")
		if err != nil {
			return faces, err
		}
		faces[i] = picture.Image()
	}
	return faces, nil
}

func loadPanorama(library *assets.Library, stem string) (*scene.Panorama, error) {
	hdr, err := library.HDR(stem + ".hdr")
	if err == nil {
		return shrink(hdr.Size, longestSide, hdr.At), nil
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	picture, err := library.Picture(stem + ".png")
	if err != nil {
		return nil, err
	}
	return shrink(picture.Image().Rect.Size(), longestSide, linearTexels(picture.Image())), nil
}

// linearTexels decodes sRGB.
func linearTexels(picture scene.Texture) func(x, y int) mgl32.Vec3 {
	return func(x, y int) mgl32.Vec3 {
		c := picture.NRGBAAt(x, y)
		return mgl32.Vec3{texels.Linear(c.R), texels.Linear(c.G), texels.Linear(c.B)}
	}
}

// shrink averages blocks of texels, so that no side is above a limit and a small sun keeps its power.
func shrink(size image.Point, limit int, at func(x, y int) mgl32.Vec3) *scene.Panorama {
	block := (max(size.X, size.Y) + limit - 1) / limit
	small := image.Pt(max(size.X/block, 1), max(size.Y/block, 1))
	pixels := make([]mgl32.Vec3, small.X*small.Y)
	for i := range pixels {
		column, row := i%small.X, i/small.X
		from := image.Pt(column*size.X/small.X, row*size.Y/small.Y)
		to := image.Pt((column+1)*size.X/small.X, (row+1)*size.Y/small.Y)
		var sum [3]float64
		for y := from.Y; y < to.Y; y++ {
			for x := from.X; x < to.X; x++ {
				for c, v := range at(x, y) {
					sum[c] += float64(v)
				}
			}
		}
		for c, v := range sum {
			pixels[i][c] = float32(v / float64((to.X-from.X)*(to.Y-from.Y)))
		}
	}
	return &scene.Panorama{Size: small, Pixels: pixels}
}

// overhead returns the mean colour of the top of a picture, about as the eye weighs it.
func overhead(picture *scene.Sky) mgl32.Vec3 {
	const up = 4
	var mean mgl32.Vec3
	if p := picture.Panorama; p != nil {
		top := image.Pt(p.Size.X, max(p.Size.Y/4, 1))
		mean = shrink(top, 1, func(x, y int) mgl32.Vec3 { return p.Pixels[y*p.Size.X+x] }).Pixels[0]
	} else {
		mean = shrink(picture.Faces[up].Rect.Size(), 1, linearTexels(picture.Faces[up])).Pixels[0]
	}
	for i, v := range mean {
		mean[i] = float32(math.Sqrt(float64(v)))
	}
	return mean
}

// nightShare dims a box that is painted as night. The exposure that its map's lamps call for would burn its stars out.
func nightShare(box *scene.Sky) float32 {
	const day, least = 0.25, 0.2
	top := overhead(box)
	return mgl32.Clamp(max(top[0], top[1], top[2])/day, least, 1)
}

// turn is how a picture turns.
type turn struct {
	axis    mgl32.Vec3
	degrees float64
	spins   bool // by that much a second
}

func (k keys) turn() turn {
	t := turn{
		axis: k.direction("skyaxis"), degrees: float64(k.number("skyrotate", 0, -3600, 3600)),
		spins: k.choice("skyautorotate", 1, []string{"off", "on"}) == 1,
	}
	if t.axis.Len() == 0 {
		t.axis = mgl32.Vec3{0, 0, 1}
	}
	return t
}

func (t turn) at(seconds float64) mgl32.Mat3 {
	if t.degrees == 0 {
		return mgl32.Mat3{}
	}
	if t.spins {
		t.degrees = math.Mod(t.degrees*seconds, 360)
	}
	return mgl32.HomogRotate3D(mgl32.DegToRad(float32(t.degrees)), t.axis).Mat3()
}
