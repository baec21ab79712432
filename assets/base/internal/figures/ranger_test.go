package main

import (
	"bytes"
	"image/color"
	"image/png"
	"testing"
)

func TestOnlyATeamsSkinIsMostlyItsColour(t *testing.T) {
	out, err := bakeAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, skin := range []string{"red", "blue", "green", "yellow", "violet"} {
		picture, err := png.Decode(bytes.NewReader(out.Files["models/players/ranger/"+skin+".png"]))
		if err != nil {
			t.Fatalf("%s: %v", skin, err)
		}
		size, texels := picture.Bounds().Size(), map[string]int{}
		for i := range size.X * size.Y {
			switch c := color.NRGBAModel.Convert(picture.At(i%size.X, i/size.X)).(color.NRGBA); {
			case c.R/2 > max(c.G, c.B):
				texels["red"]++
			case c.B/2 > max(c.R, c.G):
				texels["blue"]++
			}
		}
		for _, team := range []string{"red", "blue"} {
			if share := 100 * texels[team] / (size.X * size.Y); skin == team && share < 40 || skin != team && share > 5 {
				t.Errorf("the %s skin is %d%% %s", skin, share, team)
			}
		}
	}
}
