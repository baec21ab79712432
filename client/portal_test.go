package client

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"glint/assets/assettest"
	"glint/assets/mapc"
	"glint/renderer/scene"
)

func boxSource(x, y, z, toX, toY, toZ int) string {
	var text strings.Builder
	for _, p := range [][9]int{
		{x, y, z, x, y + 1, z, x, y, z + 1}, {x, y, z, x, y, z + 1, x + 1, y, z}, {x, y, z, x + 1, y, z, x, y + 1, z},
		{toX, toY, toZ, toX, toY + 1, toZ, toX + 1, toY, toZ}, {toX, toY, toZ, toX + 1, toY, toZ, toX, toY, toZ + 1},
		{toX, toY, toZ, toX, toY, toZ + 1, toX, toY + 1, toZ},
	} {
		fmt.Fprintf(&text, "( %d %d %d ) ( %d %d %d ) ( %d %d %d ) wall 0 0 0 1 1\n", p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8])
	}
	return "{\n" + text.String() + "}\n"
}

func entitySource(brushes string, pairs ...string) string {
	var text strings.Builder
	for pair := range slices.Chunk(pairs, 2) {
		fmt.Fprintf(&text, "%q %q\n", pair[0], pair[1])
	}
	return "{\n" + text.String() + brushes + "}\n"
}

// inTwoRooms plays a map with a red room in the west, a green one in the east, and between them a door with an area portal.
// Each room has a model of its name, and its light is the server's.
func inTwoRooms(t *testing.T) *player {
	world := boxSource(-272, -144, -16, 272, 144, 0) + boxSource(-272, -144, 256, 272, 144, 272) +
		boxSource(-272, -144, 0, -256, 144, 256) + boxSource(256, -144, 0, 272, 144, 256) +
		boxSource(-256, -144, 0, 256, -128, 256) + boxSource(-256, 128, 0, 256, 144, 256) +
		boxSource(-16, -128, 0, 16, -48, 256) + boxSource(-16, 48, 0, 16, 128, 256) + boxSource(-16, -48, 112, 16, 48, 256)
	source := entitySource(world, "classname", "worldspawn", "dialect", "xp") +
		entitySource("", "classname", "info_player_start", "origin", "-120 0 40") +
		entitySource(boxSource(-8, -48, 0, 8, 48, 112), "classname", "func_door", "targetname", "door", "target", "portal", "angle", "-1", "wait", "1") +
		entitySource(boxSource(-2, -48, 0, 2, 48, 112), "classname", "func_areaportal", "targetname", "portal") +
		entitySource("", "classname", "light", "targetname", "red", "origin", "-100 0 150", "_color", "1 0 0") +
		entitySource("", "classname", "light", "targetname", "green", "origin", "100 0 150", "_color", "0 1 0") +
		entitySource("", "classname", "misc_model", "model", "west", "origin", "-200 0 12") +
		entitySource("", "classname", "misc_model", "model", "east", "origin", "200 0 12")
	result, err := mapc.Compile("rooms.map", []byte(source), assettest.Files{}.Library(t).Files(), mapc.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p := start(t, assettest.Files{"maps/rooms.bsp": result.BSP}.Folder(t))
	p.do("map rooms; wait 10")
	return p
}

func TestAShutPortalHidesModelsButNeitherDoorNorLights(t *testing.T) {
	p := inTwoRooms(t)
	var shut, open, gap float32
	p.film("wait 5; ent_use door", 4, func(f *scene.Frame) {
		risen, beyond := f.Instances[0].Origin[2], f.Instances[len(f.Instances)-1].Origin[0] == 200
		if len(f.Lights) != 2 || !f.Instances[0].Model.OneSided {
			t.Fatalf("the lights are %+v and the instances %+v", f.Lights, f.Instances)
		}
		if beyond {
			open++
		} else {
			shut, gap = shut+1, max(gap, risen)
		}
	})
	// The door takes 1.05 s each way and waits for 1 s, which is 124 frames.
	if open < 122 || open > 127 || shut < 30 || gap > 2.5 {
		t.Errorf("the model beyond is in %v frames and not in %v, with the door up to %v open", open, shut, gap)
	}
}

func TestAClosedDoorIsLitFromBothSidesAndLeavesNoHole(t *testing.T) {
	needVulkan(t)
	p := inTwoRooms(t)
	for lit, place := range []string{"-120 0 37 0 0", "120 0 37 0 180"} {
		state := p.do("r_norefresh 1; setpos " + place + "; wait 10; crosshair 0; scr_draw2d 0; r_norefresh 0; wait 6; screenshot door.png")
		if slices.ContainsFunc(state.Snapshot.Entities, func(e sentEntityReport) bool { return e.Model == []string{"east", "west"}[lit] }) {
			t.Errorf("from %s the snapshot has the other room's model", place)
		}
		picture := p.saved("door.png")
		for y := range picture.Bounds().Dy() {
			for x := range picture.Bounds().Dx() {
				// These pixels show the door.
				r, g, _, _ := picture.At(x, y).RGBA()
				if own, other := [2]uint32{r, g}[lit]>>8, [2]uint32{g, r}[lit]>>8; x >= 24 && x < 40 && y >= 14 && y < 30 && (own < 40 || other > own/2) {
					t.Fatalf("from %s pixel %d %d has %d of its own room's light and %d of the other's", place, x, y, own, other)
				}
			}
		}
	}
}

func (p *player) saved(name string) image.Image {
	file, err := os.Open(filepath.Join(p.folder, name))
	if err != nil {
		p.t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		p.t.Fatal(err)
	}
	return picture
}
