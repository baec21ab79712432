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
}

func newPictureSettings(con *console.Console) pictureSettings {
	kept := func(text string) console.Spec { return console.Spec{Help: text, Archive: true} }
	layers := scene.LayerNames()
	return pictureSettings{
		quality:      con.Choice("r_quality", "high", qualityNames(), kept("How much is traced for each pixel.")),
		show:         con.Choice("r_show", layers[scene.Finished], layers, console.Spec{Help: "Shows one of the things that the picture is made of."}),
		viewSize:     con.Int("viewsize", 100, 50, 100, kept("The percentage of the picture's width and height that is traced. The rest is upscaled.")),
		nearest:      con.Bool("pt_nearest", false, kept("Shows texels as squares.")),
		bloom:        con.Bool("bloom_enable", true, kept("Bright things glow.")),
		exposureBias: con.Float("tm_exposure_bias", 0, -8, 8, kept("Brightens the automatic exposure, in stops.")),
	}
}

func (s *pictureSettings) options() scene.Options {
	options := scene.Options{
		Quality:      scene.Low + scene.Quality(slices.Index(qualityNames(), s.quality.Get())),
		Show:         scene.Layer(slices.Index(scene.LayerNames(), s.show.Get())),
		Scale:        float32(s.viewSize.Get()) / 100,
		Nearest:      s.nearest.Get(),
		ExposureBias: s.exposureBias.Get(),
	}
	if s.bloom.Get() {
		options.Bloom = bloomShare
	}
	return options
}
