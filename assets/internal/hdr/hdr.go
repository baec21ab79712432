// Package hdr reads Radiance pictures (Ward 1991, "Real Pixels"): three mantissas and an exponent a pixel.
package hdr

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/internal/raster"
)

// Magic starts a file. The name of the program that wrote it follows.
const Magic = "#?"

// Brightest is what brighter channels are cut to: the largest half float.
const Brightest = 65504

const (
	pixelSize = 4
	runFlag   = 128
)

var errShort = errors.New("the HDR ends before its last pixel")

// Picture keeps the file's four bytes a pixel.
type Picture struct {
	Size  image.Point
	rows  [][]byte
	scale [256]float64 // of a mantissa, by the exponent
}

// At returns the linear colour of a pixel, counted from the top left.
func (p *Picture) At(x, y int) (colour mgl32.Vec3) {
	pixel := p.rows[y][x*pixelSize:]
	for i := range colour {
		colour[i] = float32(min(float64(pixel[i])*p.scale[pixel[3]], Brightest))
	}
	return colour
}

// Decode reads a picture of RGBE pixels in rows, raw or run-length coded.
func Decode(data []byte) (*Picture, error) {
	header, rest, _ := bytes.Cut(data, []byte("\n\n"))
	resolution, body, whole := bytes.Cut(rest, []byte("\n"))
	if !bytes.HasPrefix(header, []byte(Magic)) || !whole {
		return nil, errors.New("the HDR has no whole header")
	}
	exposure, err := readHeader(string(header))
	if err != nil {
		return nil, err
	}
	size, bottomUp, err := readResolution(string(resolution))
	if err != nil {
		return nil, err
	}
	p := &Picture{Size: size, rows: make([][]byte, size.Y)}
	for exponent := 1; exponent < len(p.scale); exponent++ {
		p.scale[exponent] = math.Ldexp(1/exposure, exponent-128-8)
	}
	// Memory grows by the row, so a short file cannot claim much.
	for y := range p.rows {
		p.rows[y] = make([]byte, size.X*pixelSize)
		if body, err = readRow(p.rows[y], body); err != nil {
			return nil, fmt.Errorf("row %d: %w", y, err)
		}
	}
	if bottomUp {
		slices.Reverse(p.rows)
	}
	return p, nil
}

// readHeader returns the factor that has been applied to the pixels.
func readHeader(header string) (exposure float64, err error) {
	exposure = 1
	for line := range strings.Lines(header) {
		name, value, _ := strings.Cut(line, "=")
		switch value = strings.TrimSpace(value); name {
		case "FORMAT":
			if value != "32-bit_rle_rgbe" {
				return 0, fmt.Errorf("an HDR of the format %.40q is not supported", value)
			}
		case "EXPOSURE":
			factor, err := strconv.ParseFloat(value, 64)
			if exposure *= factor; err != nil || !(exposure > 1e-30 && exposure < 1e30) {
				return 0, fmt.Errorf("the HDR's EXPOSURE of %.40q is not a usable factor", value)
			}
		}
	}
	return exposure, nil
}

func readResolution(line string) (size image.Point, bottomUp bool, err error) {
	var rows, columns string
	if _, err := fmt.Sscanf(line, "%s %d %s %d", &rows, &size.Y, &columns, &size.X); err != nil {
		return size, false, fmt.Errorf("%.40q is not an HDR's resolution", line)
	}
	if rows != "-Y" && rows != "+Y" || columns != "+X" {
		return size, false, fmt.Errorf("an HDR in the order %.40q is not supported", line)
	}
	return size, rows == "+Y", raster.CheckSize(size.X, size.Y)
}

func readRow(row, body []byte) (rest []byte, err error) {
	if len(body) < pixelSize || body[0] != 2 || body[1] != 2 || body[2] >= runFlag {
		return readRawRow(row, body)
	}
	if width := int(body[2])<<8 | int(body[3]); width*pixelSize != len(row) {
		return nil, fmt.Errorf("it has %d pixels, not %d", width, len(row)/pixelSize)
	}
	body = body[pixelSize:]
	for channel := 0; channel < pixelSize && err == nil; channel++ {
		body, err = readChannel(row, channel, body)
	}
	return body, err
}

func readRawRow(row, body []byte) (rest []byte, err error) {
	n := copy(row, body)
	for pixel := range slices.Chunk(row[:n], pixelSize) {
		if bytes.HasPrefix(pixel, []byte{1, 1, 1}) {
			return nil, errors.New("the run-length coding from before 1991 is not supported")
		}
	}
	if n < len(row) {
		return nil, errShort
	}
	return body[n:], nil
}

func readChannel(row []byte, channel int, body []byte) (rest []byte, err error) {
	for x, width := 0, len(row)/pixelSize; x < width; {
		if len(body) == 0 {
			return nil, errShort
		}
		count, stored := int(body[0]), int(body[0])
		if count > runFlag {
			count, stored = count-runFlag, 1
		}
		if count == 0 || x+count > width {
			return nil, fmt.Errorf("a run of %d does not fit at pixel %d", count, x)
		}
		if len(body) <= stored {
			return nil, errShort
		}
		for i := range count {
			row[(x+i)*pixelSize+channel] = body[1+min(i, stored-1)]
		}
		x, body = x+count, body[1+stored:]
	}
	return body, nil
}
