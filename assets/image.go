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
	"glint/assets/texels"
)

// A scan of a few bytes makes the decoder go over the whole picture. Encoders write about ten.
const (
	jpegScanMarker = "\xFF\xDA"
	maxJPEGScans   = 256
)

// decodeImage asks for the game's palette only for the kinds that may need it.
func decodeImage(k kind, data []byte, gamePalette func() (*raster.Palette, error)) (texels.Picture, error) {
	switch k {
	case kindPNG:
		return decodeStandard(data, png.DecodeConfig, png.Decode)
	case kindJPEG:
		if bytes.Count(data, []byte(jpegScanMarker)) > maxJPEGScans {
			return nil, fmt.Errorf("a JPEG may have %d scans", maxJPEGScans)
		}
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
) (texels.Picture, error) {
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
	if paletted, ok := decoded.(*image.Paletted); ok {
		return toIndexed(paletted), nil
	}
	return toNRGBA(decoded), nil
}

func toIndexed(source *image.Paletted) *texels.Indexed {
	result := &texels.Indexed{Size: source.Rect.Size()}
	for y := range result.Size.Y { // which closes up any padding, in place
		result.Indices = append(source.Pix[:len(result.Indices)], source.Pix[y*source.Stride:][:result.Size.X]...)
	}
	for i, entry := range source.Palette[:min(len(source.Palette), len(result.Palette))] {
		result.Palette[i] = color.NRGBAModel.Convert(entry).(color.NRGBA)
	}
	return result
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
	default:
		// The other types are opaque, which makes RGBA the same bytes; draw is fast only into RGBA.
		draw.Draw((*image.RGBA)(result), result.Rect, source, image.Point{}, draw.Src)
	}
	return result
}
