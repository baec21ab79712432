package client

import (
	"slices"

	"glint/renderer/scene"
	"glint/sharedgame/console"
)

// bloomShare is how much of the light a clean lens spreads.
const bloomShare = 0.04

// qualityNames lists the presets from scene.Low up.
func qualityNames() []string { return []string{"low", "medium", "high", "ultra"} }

// pictureSettings is the cvars that say how a frame is drawn.
type pictureSettings struct {
	quality, show  *console.Var[string]
	viewSize       *console.Var[int]
	nearest, bloom *console.Var[bool]
	exposureBias   *console.Var[float32]
	profiler       *console.Var[bool]

	dynamic                       *console.Var[bool]
	targetFPS, minScale, maxScale *console.Var[int]

	hdr                 *console.Var[bool]
	whiteNits, peakNits *console.Var[float32]
}

func newPictureSettings(con *console.Console) pictureSettings {
	layers := scene.LayerNames()
	return pictureSettings{
		quality:      con.Choice("r_quality", "high", qualityNames(), kept("How much is traced for each pixel.")),
		show:         con.Choice("r_show", layers[scene.Finished], layers, help("Shows one of the things that the picture is made of.")),
		viewSize:     con.Int("viewsize", 100, 50, 100, kept("The percentage of the picture's width and height that is traced. The rest is upscaled.")),
		nearest:      con.Bool("pt_nearest", false, kept("Shows texels as squares.")),
		bloom:        con.Bool("bloom_enable", true, kept("Bright things glow.")),
		exposureBias: con.Float("tm_exposure_bias", 0, -8, 8, kept("Brightens the automatic exposure, in stops.")),
		profiler:     con.Bool("profiler", false, help("Shows the GPU's time in each pass, the traced size and the GPU memory in use.")),

		dynamic:   con.Bool("drs_enable", true, kept("Traces fewer pixels to hold drs_target. It does nothing with --headless, fixedtime or a timedemo.")),
		targetFPS: con.Int("drs_target", 60, 1, 1000, kept("The frames a second that dynamic resolution holds.")),
		minScale:  con.Int("drs_minscale", 50, 50, 100, kept("The least percentage that dynamic resolution traces.")),
		maxScale:  con.Int("drs_maxscale", 100, 50, 100, kept("The greatest percentage that dynamic resolution traces, unless viewsize is less.")),

		hdr:       con.Bool("vid_hdr", false, kept("Shows high dynamic range, if the display offers it. A change restarts the renderer.")),
		whiteNits: con.Float("tm_hdr_white_nits", 203, 80, 1000, kept("With vid_hdr, the brightness of white and of text.")),
		peakNits:  con.Float("tm_hdr_peak_nits", 800, 80, 10000, kept("With vid_hdr, the greatest brightness of the display.")),
	}
}

func (s *pictureSettings) options(scale float32) scene.Options {
	options := scene.Options{
		Scale:        scale,
		Quality:      scene.Low + scene.Quality(slices.Index(qualityNames(), s.quality.Get())),
		Show:         scene.Layer(slices.Index(scene.LayerNames(), s.show.Get())),
		Nearest:      s.nearest.Get(),
		ExposureBias: s.exposureBias.Get(),
	}
	if s.bloom.Get() {
		options.Bloom = bloomShare
	}
	if s.hdr.Get() {
		options.White = s.whiteNits.Get()
		options.Headroom = max(s.peakNits.Get()/options.White, 1)
	}
	return options
}
