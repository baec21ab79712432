package game

import (
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// standardLightStyles are the patterns that maps count on, by number.
var standardLightStyles = [...]sharedgame.LightPattern{
	0:  sharedgame.LightOn,
	1:  "mmnmmommommnonmmonqnmmo",                             // flicker
	2:  "abcdefghijklmnopqrstuvwxyzyxwvutsrqponmlkjihgfedcba", // slow, strong pulse
	3:  "mmmmmaaaaammmmmaaaaaabcdefgabcdefg",                  // candle
	4:  "mamamamamama",                                        // fast strobe
	5:  "jklmnopqrstuvwxyzyxwvutsrqponmlkj",                   // gentle pulse
	6:  "nmonqnmomnmomomno",                                   // flicker
	7:  "mmmaaaabcdefgmmmmaaaammmaamm",                        // candle
	8:  "mmmaaammmaaammmabcdefaaaammmmabcdefmmmaaaa",          // candle
	9:  "aaaaaaaazzzzzzzz",                                    // slow strobe
	10: "mmamammmmammamamaaamammma",                           // failing tube
	11: "abcdefghijklmnopqrrqponmlkjihgfedcba",                // slow pulse
}

// SetLightStyle gives all lights and lamp faces of a style a pattern. Style 0 stays steady.
func (w *World) SetLightStyle(style sharedgame.LightStyle, pattern sharedgame.LightPattern) {
	if style != 0 {
		w.SetConfigstring(protocol.ConfigLightStyle(style), string(pattern))
	}
}
