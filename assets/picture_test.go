package assets_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"glint/assets"
	"glint/assets/assettest"
)

func picture(t *testing.T, library *assets.Library, name string) *assets.Picture {
	t.Helper()
	p, err := library.Picture(name)
	if err != nil {
		t.Fatal(err)
	}
	if size := p.Image().Rect.Size(); p.Image().Rect.Min != (image.Point{}) || p.Image().Stride != 4*size.X || len(p.Image().Pix) != 4*size.X*size.Y {
		t.Fatalf("%s: the image %v has stride %d and %d bytes", name, p.Image().Rect, p.Image().Stride, len(p.Image().Pix))
	}
	return p
}

func TestPixels(t *testing.T) {
	red, green, blue, white := []byte{255, 0, 0, 255}, []byte{0, 255, 0, 255}, []byte{0, 0, 255, 255}, []byte{255, 255, 255, 255}
	grey := func(v, alpha byte) []byte { return []byte{v, v, v, alpha} }
	deep := image.NewNRGBA64(image.Rect(0, 0, 1, 1))
	deep.SetNRGBA64(0, 0, color.NRGBA64{R: 0x1234, G: 0x5678, B: 0x9ABC})
	mapped := tgaFile(1, 8, 0x20, 0, 0, 255, 255, 0, 0 /* the map */, 4, 5, 5, 4)
	mapped = patched(mapped, 1, []byte{1, 1, 4, 0, 2, 0, 24})

	for name, c := range map[string]struct {
		data []byte
		want [][]byte
	}{
		"wal":      {walFile(2, 1, 1, 215), [][]byte{grey(15, 255), white}},
		"wal hole": {walFile(5, 1, 255, 255, 1, 255, 3), [][]byte{grey(15, 0), grey(15, 0), grey(15, 255), grey(31, 0), grey(47, 255)}},
		"wal void": {walFile(1, 1, 255), [][]byte{grey(0, 0)}},

		"pcx padded lines":  {append(pcxFile(1, 3, 1, 2, 1, 9, 0xC1, 200, 0xC3, 2), pcxPalette()...), [][]byte{red, blue, green}},
		"pcx hole":          {append(pcxFile(2, 1, 1, 2, 2, 0xC1, 255), pcxPalette()[1:]...), [][]byte{green, {0, 255, 0, 0}}},
		"pcx no palette":    {pcxFile(1, 1, 1, 1, 2), [][]byte{grey(31, 255)}},
		"pcx not run-coded": {patched(pcxFile(1, 1, 1, 1, 215), 2, []byte{0}), [][]byte{white}},
		"pcx 24-bit":        {pcxFile(2, 1, 3, 2, 1, 2, 3, 4, 5, 6), [][]byte{{1, 3, 5, 255}, {2, 4, 6, 255}}},
		"pcx 32-bit":        {pcxFile(1, 1, 4, 1, 1, 2, 3, 4), [][]byte{{1, 2, 3, 4}}},

		"tga bottom up":     {tgaFile(2, 24, 0, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 255), [][]byte{blue, white, red, green}},
		"tga right to left": {tgaFile(3, 8, 0x30, 1, 2, 3, 4), [][]byte{grey(2, 255), grey(1, 255), grey(4, 255), grey(3, 255)}},
		"tga grey, alpha":   {tgaFile(11, 16, 0x28, 0x83, 7, 9), [][]byte{grey(7, 9), grey(7, 9), grey(7, 9), grey(7, 9)}},
		"tga run over rows": {tgaFile(10, 32, 0x20, 0x82, 0, 0, 255, 255, 0, 3, 2, 1, 0), [][]byte{red, red, red, {1, 2, 3, 0}}},
		"tga padding alpha": {tgaFile(10, 32, 0x20, 0x83, 0, 0, 255, 0), [][]byte{red, red, red, red}},
		"tga 16-bit":        {tgaFile(2, 16, 0x20, shorts(0x7C00, 0x03E0, 0x001F, 0xFFFF)...), [][]byte{red, green, blue, white}},
		"tga mapped":        {mapped, [][]byte{red, blue, blue, red}},

		"bmp": {
			slices.Concat([]byte("BM"), words(62, 0, 54, 40, 1, 2), shorts(1, 24), words(0, 8, 0, 0, 0, 0), []byte{255, 0, 0, 0, 0, 0, 255, 0}),
			[][]byte{red, blue},
		},
		"png 16-bit keeps colour without alpha": {pngFile(t, deep), [][]byte{{0x12, 0x56, 0x9A, 0}}},
		"png paletted keeps colour under alpha": {
			pngFile(t, image.NewPaletted(deep.Rect, color.Palette{color.NRGBA{200, 100, 50, 1}})), [][]byte{{200, 100, 50, 1}},
		},
	} {
		got := picture(t, assettest.Files{"p." + strings.Fields(name)[0]: c.data}.Library(t), "p").Image().Pix
		if want := slices.Concat(c.want...); !bytes.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func jpegFile(t testing.TB) []byte {
	t.Helper()
	orange := &image.NRGBA{Pix: []byte{200, 100, 50, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	var buffer bytes.Buffer
	if err := jpeg.Encode(&buffer, orange, &jpeg.Options{Quality: 100}); err != nil {
		t.Fatal(err)
	}
	return buffer.Bytes()
}

func meanDifference(a, b []byte) float64 {
	total := 0
	for i := range a {
		total += int(max(a[i], b[i]) - min(a[i], b[i]))
	}
	return float64(total) / float64(len(a))
}

func TestJPEG(t *testing.T) {
	got := picture(t, assettest.Files{"p.jpg": jpegFile(t)}.Library(t), "p").Image().Pix
	if want := []byte{200, 100, 50, 255}; meanDifference(got, want) > 1 {
		t.Errorf("got %v, want about %v", got, want)
	}
}

func TestOneSkyLooksAlikeAsPCXAndTGA(t *testing.T) {
	for _, side := range []string{"bk", "dn", "ft", "lf", "rt", "up"} {
		name := "aqtion/env/neon" + side
		library := assettest.Files{"a.pcx": assettest.ReadCorpus(t, name+".pcx"), "b.tga": assettest.ReadCorpus(t, name+".tga")}.Library(t)
		// Reducing to 256 colours costs a few levels; a flipped or swizzled picture differs by far more.
		if difference := meanDifference(picture(t, library, "a").Image().Pix, picture(t, library, "b").Image().Pix); difference > 6 {
			t.Errorf("%s: the two differ by %.1f levels", name, difference)
		}
	}
}

func TestReplacementOrderKeepsTheWALsSize(t *testing.T) {
	order := []string{"overrides/w.tga", "textures/w.png", "textures/w.jpg", "textures/w.tga", "textures/w.bmp", "textures/w.wal", "textures/w.pcx"}
	files := assettest.Files{}
	for _, name := range order {
		files[name] = plainPNG(t, 8)
	}
	files["textures/w.wal"] = walFile(2, 1, 0, 0)
	dir := files.Folder(t)
	library := libraryAt(t, dir)
	for _, name := range order {
		want := image.Pt(2, 1)
		if name == "textures/w.pcx" {
			want = image.Pt(8, 8)
		}
		if p := picture(t, library, `Textures\W.PCX`); p.Name != name || image.Pt(p.Width, p.Height) != want {
			t.Errorf("got %s at %dx%d, want %s at %v", p.Name, p.Width, p.Height, name, want)
		}
		if err := os.Remove(filepath.Join(dir, name)); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := library.Picture("textures/w"); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "textures/w") {
		t.Errorf("got error %v, want no such picture", err)
	}
}

func TestColormapReplacesThePalette(t *testing.T) {
	library := assettest.Files{"w.wal": walFile(1, 1, 1), "pics/colormap.pcx": append(pcxFile(1, 1, 1, 1, 0), pcxPalette()...)}.Library(t)
	if got, want := picture(t, library, "w").Image().Pix, []byte{255, 0, 0, 255}; !bytes.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
