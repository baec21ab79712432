package assets

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"glint/assets/internal/archive"
	"glint/assets/internal/hdr"
	"glint/assets/internal/iqm"
	"glint/assets/internal/md2"
	"glint/assets/internal/md3"
	"glint/assets/internal/pcx"
	"glint/assets/internal/tga"
	"glint/assets/internal/wal"
	"glint/assets/sprite"
)

// kind is a file format, named by its usual extension.
type kind string

const (
	kindUnknown kind = "unknown"
	kindBSP     kind = "bsp"
	kindEnt     kind = "ent"
	kindMD2     kind = "md2"
	kindMD3     kind = "md3"
	kindIQM     kind = "iqm"
	kindSP2     kind = "sp2"
	kindSPJ     kind = "spj"
	kindPAK     kind = "pak"
	kindPKZ     kind = "pkz"
	kindPNG     kind = "png"
	kindJPEG    kind = "jpg"
	kindBMP     kind = "bmp"
	kindHDR     kind = "hdr"
	kindPCX     kind = "pcx"
	kindTGA     kind = "tga"
	kindWAL     kind = "wal"
)

type signature struct {
	kind    kind
	matches func(data []byte) bool
}

// signatures has the formats with a magic number before those that can only look plausible.
var signatures = [...]signature{
	{kindBSP, startsWith("IBSP", "QBSP")},
	{kindMD2, startsWith(md2.Magic)},
	{kindMD3, startsWith(md3.Magic)},
	{kindIQM, startsWith(iqm.Magic)},
	{kindSP2, startsWith(sprite.Magic)},
	{kindPAK, archive.IsPAK},
	{kindPKZ, archive.IsZIP},
	{kindPNG, startsWith("\x89PNG")},
	{kindJPEG, startsWith("\xFF\xD8\xFF")},
	{kindBMP, startsWith("BM")},
	{kindHDR, startsWith(hdr.Magic)},
	{kindPCX, pcx.Is},
	{kindTGA, tga.Is},
	{kindWAL, isWAL},
	{kindEnt, isEntityText},
	{kindSPJ, func([]byte) bool { return false }}, // JSON could be anything, so only its name tells
}

// kindOf tells a file's format by its content. Where that says nothing the extension decides,
// so that a broken file gets the error of its own decoder.
func kindOf(name string, data []byte) kind {
	named := kind(strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")))
	// A WAL starts with its own name, which may spell any magic number.
	if named == kindWAL && isWAL(data) {
		return kindWAL
	}
	fallback := kindUnknown
	for _, s := range signatures {
		if s.matches(data) {
			return s.kind
		}
		if s.kind == named {
			fallback = named
		}
	}
	return fallback
}

func startsWith(magics ...string) func([]byte) bool {
	return func(data []byte) bool {
		return slices.ContainsFunc(magics, func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) })
	}
}

// isWAL asks for the layout that every known writer uses: the pixels right behind the header.
func isWAL(data []byte) bool {
	header, err := wal.DecodeHeader(data)
	return err == nil && header.Levels[0] == wal.HeaderSize
}

func isEntityText(data []byte) bool {
	entities, _, err := decodeEntityFile(data)
	return err == nil && entities[0].Has("classname")
}
