package main

import (
	"image"
	"strings"

	"glint/assets/base/internal/paint"
)

// tool is a texture that tells the map compiler something, and that only the editor draws.
type tool struct {
	name   string
	colour paint.Colour
	header header
}

func tools() []tool {
	unseen := func(contents ...string) header { return header{Contents: contents, Flags: []string{"NODRAW"}} }
	return []tool{
		{"clip", 0xb03c3c, unseen("PLAYERCLIP", "MONSTERCLIP")},
		{"playerclip", 0xb04c94, unseen("PLAYERCLIP")},
		{"monsterclip", 0x7850b4, unseen("MONSTERCLIP")},
		{"trigger", 0xc87c20, unseen()},
		{"origin", 0x389058, unseen("ORIGIN")},
		{"hint", 0x909c28, header{Flags: []string{"HINT", "NODRAW"}}},
		{"skip", 0x6c747c, header{Flags: []string{"SKIP", "NODRAW"}}},
		{"nodraw", 0x9c8458, unseen()},
		{"sky", 0x4884c8, header{Flags: []string{"SKY"}}},
		{"areaportal", 0x289098, unseen("AREAPORTAL")},
		{"ladder", 0x88583c, unseen("LADDER", "PLAYERCLIP")},
	}
}

func (t tool) picture(w signwriter, side int) *image.NRGBA {
	c := paint.NewCanvas(t.name, side)
	c.Fill(paint.Finish{Colour: t.colour, Rough: 1})
	c.Shade(c.Grid(8, 8).Edge.Ramp(3, 1), -0.2)
	c.Shade(c.Grid(1, 1).Edge.Ramp(7, 5), -0.55)
	label := paint.Label{Text: strings.ToUpper(t.name), X: 256, Y: 256, Height: 76, MaxWidth: 456}
	c.Coat(c.Letters(w.bold, label), paint.Finish{Colour: 0xffffff, Rough: 1})
	return c.Images().Base
}
