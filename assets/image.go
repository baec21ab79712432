package assets

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/bmp"

	"glint/assets/internal/pcx"
	"glint/assets/internal/raster"
	"glint/assets/internal/tga"
	"glint/assets/internal/wal"
)

// decodeImage asks for the game's palette only for the kinds that may need it.
func decodeImage(k kind, data []byte, gamePalette func() (*raster.Palette, error)) (*image.NRGBA, error) {
	switch k {
	case kindPNG:
		return decodeStandard(data, png.DecodeConfig, png.Decode)
	case kindJPEG:
		return decodeStandard(data, jpeg.DecodeConfig, jpeg.Decode)
	case kindBMP:
		return decodeStandard(data, bmp.DecodeConfig, bmp.Decode)
	case kindTGA:
		return tga.Decode(data)
	case kindWAL, kindPCX:
		palette, err := gamePalette()
		if err != nil {
			return nil, err
		}
		if k == kindWAL {
			return wal.Decode(data, palette)
		}
		return pcx.Decode(data, palette)
	default:
		return nil, fmt.Errorf("its content is %s, not a picture", k)
	}
}

func decodeStandard(
	data []byte, measure func(io.Reader) (image.Config, error), decode func(io.Reader) (image.Image, error),
) (*image.NRGBA, error) {
	config, err := measure(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if err := raster.CheckSize(config.Width, config.Height); err != nil {
		return nil, err
	}
	decoded, err := decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	return toNRGBA(decoded), nil
}

// toNRGBA converts what a standard decoder returns. Colour under low alpha survives:
// materials keep roughness in that channel, so going through premultiplied colour would destroy them.
func toNRGBA(source image.Image) *image.NRGBA {
	if ready, ok := source.(*image.NRGBA); ok {
		return ready
	}
	result := image.NewNRGBA(source.Bounds())
	switch source := source.(type) {
	case *image.NRGBA64:
		for i := range result.Pix {
			result.Pix[i] = source.Pix[2*i]
		}
	case *image.Paletted:
		var palette [256][4]uint8
		for i, entry := range source.Palette[:min(len(source.Palette), len(palette))] {
			c := color.NRGBAModel.Convert(entry).(color.NRGBA)
			palette[i] = [4]uint8{c.R, c.G, c.B, c.A}
		}
		for y := range result.Rect.Dy() {
			for x, index := range source.Pix[y*source.Stride:][:result.Rect.Dx()] {
				*(*[4]uint8)(result.Pix[y*result.Stride+4*x:]) = palette[index]
			}
		}
	default:
		// The other types are opaque, which makes RGBA the same bytes; draw is fast only into RGBA.
		draw.Draw((*image.RGBA)(result), result.Rect, source, image.Point{}, draw.Src)
	}
	return result
}
