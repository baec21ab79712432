// Package kit is the finishes and small fittings that the built-in models share.
package kit

import "glint/assets/base/internal/sculpt"

// The finishes that the models share. Nothing assigns to them.
var (
	Steel    = sculpt.Finish{Colour: 0x9c9fa0, Roughness: 0.4, Metalness: 1, Grime: 0.7}
	Chrome   = sculpt.Finish{Colour: 0xdadee2, Roughness: 0.15, Metalness: 1, Grime: 0.15}
	Brass    = sculpt.Finish{Colour: 0xc9a050, Roughness: 0.3, Metalness: 1, Grime: 0.45}
	Gunmetal = sculpt.Finish{Colour: 0x4d5258, Roughness: 0.45, Metalness: 0.6, Under: 0xa9adb0, Wear: 0.2, Grime: 0.35}
	Rubber   = sculpt.Finish{Colour: 0x323336, Roughness: 0.8, Grime: 0.2}
	Hose     = sculpt.Finish{Colour: 0x3c3c3e, Roughness: 0.6, Grime: 0.2, Ribs: 1.1}

	RedPaint    = RustyPaint(0x9c3a2c)
	YellowPaint = RustyPaint(0xcfa032)
	TealPaint   = RustyPaint(0x437a78)
	GreyPaint   = RustyPaint(0x9aa4a2)
	DarkPaint   = RustyPaint(0x4a525b)

	BlackInk  = sculpt.Finish{Colour: 0x222224, Roughness: 0.6}
	WhiteInk  = sculpt.Finish{Colour: 0xe4e0d4, Roughness: 0.6}
	YellowInk = sculpt.Finish{Colour: 0xe6b422, Roughness: 0.6}
	RedInk    = sculpt.Finish{Colour: 0xb42c20, Roughness: 0.6}
	Slot      = sculpt.Finish{Colour: 0x141516, Roughness: 0.9, Relief: -0.2}
	Rivet     = sculpt.Finish{Colour: 0xa0a4a8, Roughness: 0.4, Metalness: 1, Relief: 0.18}

	RedLamp   = Lamp(0xff2408)
	AmberLamp = Lamp(0xffa426)
	GreenLamp = Lamp(0x48ff78)
)

// RustyPaint is old paint over iron.
func RustyPaint(colour sculpt.Colour) sculpt.Finish {
	return sculpt.Finish{Colour: colour, Roughness: 0.5, Under: 0x6a442e, Wear: 0.7, Grime: 0.7}
}

// Lamp has dark glass, so that the room's light does not bleach its glow.
func Lamp(colour sculpt.Colour) sculpt.Finish {
	return sculpt.Finish{Colour: 0x282828, Glow: colour, Roughness: 0.2}
}

// Worn returns a finish with more or less wear.
func Worn(finish sculpt.Finish, wear float32) sculpt.Finish {
	finish.Wear = wear
	return finish
}

// Seamed returns a finish with a panel line at some distance from each large face's rim.
func Seamed(finish sculpt.Finish, distance float32) sculpt.Finish {
	finish.Seam = distance
	return finish
}
