package main

import "glint/assets/base/internal/sculpt"

// The finishes that the models share. Nothing assigns to them.
var (
	steel    = sculpt.Finish{Colour: 0x9c9fa0, Roughness: 0.4, Metalness: 1, Grime: 0.7}
	chrome   = sculpt.Finish{Colour: 0xdadee2, Roughness: 0.15, Metalness: 1, Grime: 0.15}
	brass    = sculpt.Finish{Colour: 0xc9a050, Roughness: 0.3, Metalness: 1, Grime: 0.45}
	gunmetal = sculpt.Finish{Colour: 0x4d5258, Roughness: 0.45, Metalness: 0.6, Under: 0xa9adb0, Wear: 0.2, Grime: 0.35}
	rubber   = sculpt.Finish{Colour: 0x323336, Roughness: 0.8, Grime: 0.2}
	hose     = sculpt.Finish{Colour: 0x3c3c3e, Roughness: 0.6, Grime: 0.2, Ribs: 1.1}

	redPaint    = rustyPaint(0x9c3a2c)
	yellowPaint = rustyPaint(0xcfa032)
	tealPaint   = rustyPaint(0x437a78)
	greyPaint   = rustyPaint(0x9aa4a2)
	darkPaint   = rustyPaint(0x4a525b)

	blackInk  = sculpt.Finish{Colour: 0x222224, Roughness: 0.6}
	whiteInk  = sculpt.Finish{Colour: 0xe4e0d4, Roughness: 0.6}
	yellowInk = sculpt.Finish{Colour: 0xe6b422, Roughness: 0.6}
	redInk    = sculpt.Finish{Colour: 0xb42c20, Roughness: 0.6}
	slot      = sculpt.Finish{Colour: 0x141516, Roughness: 0.9, Relief: -0.2}
	rivet     = sculpt.Finish{Colour: 0xa0a4a8, Roughness: 0.4, Metalness: 1, Relief: 0.18}

	redLamp   = lamp(0xff2408)
	amberLamp = lamp(0xffa426)
	greenLamp = lamp(0x48ff78)
)

func rustyPaint(colour sculpt.Colour) sculpt.Finish {
	return sculpt.Finish{Colour: colour, Roughness: 0.5, Under: 0x6a442e, Wear: 0.7, Grime: 0.7}
}

// lamp has dark glass, so that the room's light does not bleach its glow.
func lamp(colour sculpt.Colour) sculpt.Finish {
	return sculpt.Finish{Colour: 0x282828, Glow: colour, Roughness: 0.2}
}

// worn returns a finish with more or less wear.
func worn(finish sculpt.Finish, wear float32) sculpt.Finish {
	finish.Wear = wear
	return finish
}

// seamed returns a finish with a panel line at some distance from each large face's rim.
func seamed(finish sculpt.Finish, distance float32) sculpt.Finish {
	finish.Seam = distance
	return finish
}
