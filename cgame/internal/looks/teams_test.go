package looks

import (
	"image"
	"slices"
	"testing"

	"glint/renderer/scene"
)

func TestOnlyTheRedTeamsRedTurnsYellow(t *testing.T) {
	skin := &image.NRGBA{Pix: []uint8{240, 0, 0, 255, 90, 90, 90, 255, 0, 60, 250, 255}, Stride: 12, Rect: image.Rect(0, 0, 3, 1)}
	flag, barrel := &scene.Model{Materials: []scene.Material{{Color: skin}}}, &scene.Model{Materials: []scene.Material{{Color: skin}}}
	l := &Looks{twins: map[twinKey]*scene.Model{}, worn: map[*scene.Model][][]string{
		flag: {{"models/items/item_flag_team1/skin"}}, barrel: {{"models/objects/barrel/red"}},
	}}
	want := []uint8{240, 200, 0, 255, 90, 90, 90, 255, 0, 60, 250, 255}
	if got := l.yellowed(flag).Materials[0].Color.(scene.Texture).Pix; !slices.Equal(got, want) || skin.Pix[1] != 0 {
		t.Errorf("the flag is %v, and its own skin %v", got, skin.Pix)
	}
	if l.yellowed(barrel) != barrel {
		t.Error("a red barrel is changed")
	}
}
