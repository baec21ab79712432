// Package images lists the images through which a frame's passes hand on their results.
// The renderer makes and binds them by this list, and the shaders' declarations are generated from it.
package images

//go:generate go run ./gen ../../../shaders/lib/images.glsl

import "slices"

// Format is a texel's layout, as GLSL names it.
type Format string

// The formats.
const (
	Word     Format = "r32ui"
	TwoWords Format = "rg32ui"
	Words    Format = "rgba32ui"
	Halves   Format = "rgba16f"
	Floats   Format = "rgba32f"
)

// Image describes one, by its name in the shaders.
type Image struct {
	Name   string
	Format Format
	Block  int // pixels along the side of a texel, or 0 if the renderer knows its size
	// Kept is for one that has a twin, "previous" and its name, which holds it as the last frame left it.
	Kept bool
	// Shown is for one that graphics stages read, and that can be sampled.
	Shown bool
	Holds string
}

// The sides of blocks, as scouts.glsl, signals.glsl and haze.trace have them.
const (
	ScoutBlock  = 4
	ChangeBlock = 4
	HazeBlock   = 2
)

// All are bound in this order, each twin after its image.
var All = []Image{
	{Name: "points", Format: Words, Block: 1, Kept: true, Holds: "see gbuffer.glsl"},
	{Name: "planes", Format: TwoWords, Block: 1, Holds: "see gbuffer.glsl"},
	{Name: "facings", Format: TwoWords, Block: 1, Holds: "see gbuffer.glsl"},
	{Name: "weights", Format: TwoWords, Block: 1, Holds: "see gbuffer.glsl"},
	{Name: "motion", Format: Halves, Block: 1, Holds: "see gbuffer.glsl"},
	{Name: "reservoirs", Format: TwoWords, Block: 1, Kept: true, Holds: "see direct.trace"},
	{Name: "scouts", Format: Word, Block: ScoutBlock, Kept: true, Holds: "see scouts.glsl"},
	{Name: "signalsA", Format: Words, Block: 1, Holds: "see signals.glsl"},
	{Name: "signalsB", Format: Words, Block: 1, Holds: "see signals.glsl"},
	{Name: "history", Format: Words, Block: 1, Holds: "the signals' means over time"},
	{Name: "ages", Format: Halves, Block: 1, Holds: "see signals.glsl"},
	{Name: "pastAges", Format: Halves, Block: 1, Holds: "those, moved to this frame's pixels"},
	{Name: "changes", Format: Halves, Block: 1, Holds: "see signals.glsl"},
	{Name: "blockChanges", Format: Floats, Block: ChangeBlock, Holds: "see signals.glsl"},
	{Name: "litPoints", Format: Halves, Block: 1, Holds: "the diffuse light of the points, once denoised"},
	{Name: "haze", Format: Halves, Block: HazeBlock, Kept: true, Holds: "see haze.trace"},
	{Name: "smoothHaze", Format: Halves, Block: HazeBlock, Holds: "that, blurred"},
	{Name: "colours", Format: Halves, Block: 1, Holds: "what needs no denoising, and then the whole traced picture"},
	{Name: "locks", Format: Word, Block: 1, Kept: true, Holds: "see upscale.comp"},
	{Name: "radiance", Format: Halves, Block: 1, Kept: true, Shown: true, Holds: "the picture, before its exposure"},
	{Name: "bloom", Format: Halves, Shown: true, Holds: "see bloom.glsl"},
	{Name: "photo", Format: Floats, Holds: "the sum of its paths"},
}

// Index returns the place of an image in All. It panics for a name that is not there.
func Index(name string) int {
	i := slices.IndexFunc(All, func(m Image) bool { return m.Name == name })
	if i < 0 {
		panic("no image is named " + name)
	}
	return i
}

// Copies returns 2 for an image that is kept, and otherwise 1.
func (m Image) Copies() int {
	if m.Kept {
		return 2
	}
	return 1
}
