package hdr

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	start = "#?RADIANCE\n# a comment\nFORMAT=32-bit_rle_rgbe\n"
	// A pixel is mantissa / 256 × 2^(exponent − 128).
	rawRows = "\x80\x40\x00\x81" + "\xC0\x80\x20\x84"
	// Red is a run of 8; green 2 literals and a run of 6; blue and the exponent are runs.
	codedRow = "\x02\x02\x00\x08" + "\x88\x80" + "\x02\x10\x20\x86\x40" + "\x88\x00" + "\x88\x82"
)

func TestPixels(t *testing.T) {
	for _, c := range []struct {
		file string
		x, y int
		want mgl32.Vec3
	}{
		{"\n-Y 2 +X 1\n" + rawRows, 0, 0, mgl32.Vec3{1, 0.5, 0}},
		{"\n-Y 2 +X 1\n" + rawRows, 0, 1, mgl32.Vec3{12, 8, 2}},
		{"\n+Y 2 +X 1\n" + rawRows, 0, 0, mgl32.Vec3{12, 8, 2}},
		{"EXPOSURE=2\nEXPOSURE= 4\n\n-Y 2 +X 1\n" + rawRows, 0, 1, mgl32.Vec3{1.5, 1, 0.25}},
		{"\n-Y 1 +X 8\n" + codedRow, 1, 0, mgl32.Vec3{2, 0.5, 0}},
		{"\n-Y 1 +X 8\n" + codedRow, 7, 0, mgl32.Vec3{2, 1, 0}},
		{"\n-Y 1 +X 1\n\xFF\xFF\xFF\x00", 0, 0, mgl32.Vec3{}},
		{"\n-Y 1 +X 1\n\xFF\x00\x00\xFF", 0, 0, mgl32.Vec3{65504, 0, 0}},
	} {
		p, err := Decode([]byte(start + c.file))
		if err != nil {
			t.Errorf("%q: %v", c.file, err)
		} else if got := p.At(c.x, c.y); got != c.want {
			t.Errorf("%q: pixel %d, %d is %v, want %v", c.file, c.x, c.y, got, c.want)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for want, file := range map[string]string{
		"no whole header":          "",
		`xyze" is not supported`:   "FORMAT=32-bit_rle_xyze\n\n-Y 2 +X 1\n" + rawRows,
		`EXPOSURE of "0"`:          "EXPOSURE=0\n\n-Y 2 +X 1\n" + rawRows,
		"not an HDR's resolution":  "\n-Y two +X 1\n",
		`order "+X 2 -Y 1"`:        "\n+X 2 -Y 1\n" + rawRows,
		"9000x2 passes the limit":  "\n-Y 2 +X 9000\n",
		"row 1: the HDR ends":      "\n-Y 2 +X 8\n" + codedRow,
		"it has 8 pixels, not 9":   "\n-Y 1 +X 9\n" + codedRow,
		"a run of 9 does not fit":  "\n-Y 1 +X 8\n\x02\x02\x00\x08\x89\x00",
		"from before 1991 is not ": "\n-Y 1 +X 8\n\x80\x80\x80\x80\x01\x01\x01\x07",
	} {
		if _, err := Decode([]byte(start + file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got error %v, want one with %q", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(start + "\n-Y 1 +X 8\n" + codedRow))
	f.Add([]byte(start + "EXPOSURE=2\n\n+Y 2 +X 1\n" + rawRows))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := Decode(data)
		if err != nil {
			return
		}
		for i := range p.Size.X * p.Size.Y {
			for _, v := range p.At(i%p.Size.X, i/p.Size.X) {
				if !(v >= 0 && v <= Brightest) {
					t.Fatalf("pixel %d holds %v", i, v)
				}
			}
		}
	})
}
