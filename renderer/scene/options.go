package scene

// Options say how a Frame is drawn. The zero value is real time, at high quality and full size.
type Options struct {
	Quality Quality
	// Scale is the share of the picture's width and height that is traced, from 0.5 to 1. 0 is 1.
	Scale float32
	// Nearest shows the texels of colour and glow as squares.
	Nearest      bool
	ExposureBias float32 // in stops
	// Bloom is the share of all light that the lens spreads.
	Bloom float32
	// Headroom is how many times brighter than white a display of high dynamic range can be.
	// White is its brightness for white, in nits.
	Headroom, White float32
	Show            Layer

	// Photo above 0 asks for the mean of that many unbiased paths a pixel, at full size. The renderer
	// adds to the paths of the frames just before, so ask for a few more each time, and for the same
	// number to keep the picture. A change of Take starts anew; nothing else does.
	Photo int
	Take  uint32
}

// Quality is a preset of how much is traced.
type Quality int8

// The presets.
const (
	Low Quality = iota - 2
	Medium
	High
	Ultra
)

// Layer is the finished picture, or one of the things that it is made of.
type Layer uint8

// The layers, as LayerNames lists them.
const (
	Finished Layer = iota
	Albedo
	Normals
	Roughness
	Depth
	Motion
	Diffuse
	Specular
	Noisy
	History
	Cache
)

// LayerNames returns the name of each Layer.
func LayerNames() []string {
	return []string{"off", "albedo", "normals", "roughness", "depth", "motion", "diffuse", "specular", "noisy", "history", "cache"}
}
