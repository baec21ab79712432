package assets

import (
	"errors"
	"fmt"
	"hash/maphash"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"glint/assets/internal/gamepath"
	"glint/assets/internal/pcx"
	"glint/assets/internal/raster"
	"glint/assets/internal/wal"
	"glint/assets/texels"
)

const paletteFile = "pics/colormap.pcx"

// pictureExtensions are in the order in which they are tried.
var pictureExtensions = [...]string{".png", ".jpg", ".tga", ".bmp", ".wal", ".pcx"}

// Picture is a decoded image.
type Picture struct {
	Name     string // the file that it came from, in lower case
	Material string // the MaterialName that was asked for, wherever the file lies
	Texels   texels.Picture

	// Width and Height are what a map's texel coordinates divide by:
	// the size of the WAL if there is one, even where a larger image replaces it.
	Width, Height int
}

// Picture loads the best image of a name, whose extension does not matter: first from overrides/, then from
// its own folder, each as PNG, JPEG, TGA, BMP, WAL or PCX. If there is none, the error wraps fs.ErrNotExist.
func (l *Library) Picture(name string) (*Picture, error) {
	name = gamepath.Fold(name)
	stem, _ := pictureStem(name)
	found, data, err := readFirst(l.files, l.files.Existing(pictureFiles(stem))...)
	if found == "" || errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("picture %s: %w in any format", name, fs.ErrNotExist)
	}
	if err != nil {
		return nil, err
	}
	decoded, err := l.image(kindOf(found, data), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", found, err)
	}
	picture := &Picture{Name: found, Material: stem, Texels: decoded, Width: decoded.Bounds().Dx(), Height: decoded.Bounds().Dy()}
	if original := stem + ".wal"; found != original {
		if err := l.takeWALSize(picture, original); err != nil {
			return nil, err
		}
	}
	return picture, nil
}

// pictureFiles returns the files that may hold a picture, the best first.
func pictureFiles(stem string) (files []string) {
	for _, place := range []string{"overrides/" + path.Base(stem), stem} {
		for _, extension := range pictureExtensions {
			files = append(files, place+extension)
		}
	}
	return files
}

// imageKey has the kind too, since a file's name may settle that.
type imageKey struct {
	kind kind
	hash uint64
}

// image decodes a file unless that was done lately, which is what makes reloading a level quick.
func (l *Library) image(k kind, data []byte) (texels.Picture, error) {
	if k == kindWAL || k == kindPCX { // they are quick to decode, and depend on the palette too
		return decodeImage(k, data, l.currentPalette)
	}
	key := imageKey{k, maphash.Bytes(l.seed, data)}
	l.mutex.Lock()
	decode := l.images[key]
	if decode == nil {
		decode = l.olderImages[key]
	}
	if decode == nil {
		decode = sync.OnceValues(func() (texels.Picture, error) { return decodeImage(k, data, l.currentPalette) })
	}
	l.images[key] = decode
	l.mutex.Unlock()
	return decode()
}

// Image returns the Texels with no padding between rows. For a paletted PNG that takes four times their memory.
func (p *Picture) Image() *image.NRGBA { return texels.NRGBA(p.Texels) }

// Paletted reports whether the picture is of Quake II's own formats.
func (p *Picture) Paletted() bool { return path.Ext(p.Name) == ".wal" || path.Ext(p.Name) == ".pcx" }

// pictureStem drops an image extension, and only that: material names such as "Metal.001" keep their dots.
func pictureStem(name string) (stem string, isPicture bool) {
	if extension := path.Ext(name); slices.Contains(pictureExtensions[:], extension) {
		return strings.TrimSuffix(name, extension), true
	}
	return name, false
}

// takeWALSize gives a replacement the size of the WAL that it stands for, if that exists.
func (l *Library) takeWALSize(picture *Picture, name string) error {
	data, err := l.files.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	header, err := wal.DecodeHeader(data)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	picture.Width, picture.Height = int(header.Width), int(header.Height)
	return nil
}

func (l *Library) currentPalette() (*raster.Palette, error) {
	l.mutex.Lock()
	load := l.palette
	l.mutex.Unlock()
	return load()
}

func (l *Library) readPalette() (*raster.Palette, error) {
	data, err := l.files.ReadFile(paletteFile)
	if errors.Is(err, fs.ErrNotExist) {
		return raster.Quake2(), nil
	}
	if err != nil {
		return nil, err
	}
	palette, err := pcx.DecodePalette(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", paletteFile, err)
	}
	return palette, nil
}
