// Package raster holds what the picture decoders share: the size limit and palettes.
package raster

import "fmt"

// Limits of a picture.
const (
	MaxSide   = 8192
	maxPixels = 32 << 20
)

// CheckSize refuses an empty picture, and one too large to decode.
func CheckSize(width, height int) error {
	if width < 1 || height < 1 {
		return fmt.Errorf("a picture of %dx%d is empty", width, height)
	}
	if width > MaxSide || height > MaxSide || width*height > maxPixels {
		return fmt.Errorf("a picture of %dx%d passes the limit of %d a side or %d pixels", width, height, MaxSide, maxPixels)
	}
	return nil
}
