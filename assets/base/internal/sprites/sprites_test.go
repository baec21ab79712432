package main

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

func TestPicturesAreSmallAndEndBeforeTheirBorders(t *testing.T) {
	folder, bytes := t.TempDir(), int64(0)
	if err := bake(folder); err != nil {
		t.Fatal(err)
	}
	for _, p := range pictures {
		for variant := range p.variants {
			file, err := os.Open(filepath.Join(folder, p.file(variant)))
			if err != nil {
				t.Fatal(err)
			}
			decoded, err := png.Decode(file)
			info, _ := file.Stat()
			if _ = file.Close(); err != nil {
				t.Fatal(err)
			}
			bytes += info.Size()
			if inner, border := strongestAlphas(decoded); inner < 0x8000 || border > 0x200 {
				t.Errorf("%s: its alpha reaches %#x inside and %#x at its border", p.file(variant), inner, border)
			}
		}
	}
	if bytes > 1<<20 {
		t.Errorf("they take %d bytes, and may take a megabyte", bytes)
	}
}

func strongestAlphas(picture image.Image) (inner, border uint32) {
	all := picture.Bounds()
	for y := range all.Dy() {
		for x := range all.Dx() {
			if _, _, _, alpha := picture.At(x, y).RGBA(); image.Pt(x, y).In(all.Inset(1)) {
				inner = max(inner, alpha)
			} else {
				border = max(border, alpha)
			}
		}
	}
	return inner, border
}
