package portrait

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/assettest"
	"glint/assets/model"
)

func TestTheNearestFaceShowsFromEachSide(t *testing.T) {
	var m model.Model
	var pose model.Frame
	var skins []*image.NRGBA
	// Each is a triangle 20 wide and 60 high with its tip up, at some x and facing along that axis.
	for i, face := range []struct {
		x, facing float32
		color     color.NRGBA
	}{{1, 1, color.NRGBA{R: 200}}, {0, 1, color.NRGBA{G: 200}}, {-1, -1, color.NRGBA{B: 200}}} {
		pose.Positions = append(pose.Positions, mgl32.Vec3{face.x, -10 * face.facing, 0}, mgl32.Vec3{face.x, 10 * face.facing, 0}, mgl32.Vec3{face.x, 0, 60})
		pose.Normals = append(pose.Normals, slices.Repeat([]mgl32.Vec3{{face.facing, 0, 0}}, 3)...)
		m.UVs = append(m.UVs, make([]mgl32.Vec2, 3)...)
		m.Triangles = append(m.Triangles, [3]uint32{uint32(3 * i), uint32(3*i + 1), uint32(3*i + 2)})
		m.Meshes = append(m.Meshes, model.Mesh{FirstTriangle: i, Triangles: 1})
		skins = append(skins, image.NewNRGBA(image.Rect(0, 0, 1, 1)))
		skins[i].SetNRGBA(0, 0, face.color)
	}
	picture := paint(&m, pose, skins, 80)
	front, back := picture.NRGBAAt(20, 50), picture.NRGBAAt(60, 50)
	if front.R < 100 || front.G+front.B > 0 || back.B < 100 || back.R+back.G > 0 || front.A < 255 {
		t.Errorf("the front is %v, and the back %v", front, back)
	}
	if foot, beside := picture.NRGBAAt(25, 55), picture.NRGBAAt(25, 5); foot.A < 255 || beside.A > 0 {
		t.Errorf("at its foot it is %v, and beside its tip %v", foot, beside)
	}
}

func TestTheBuiltInFigureWearsItsSkin(t *testing.T) {
	library := assettest.Files{}.Library(t, assettest.BuiltIn(t))
	for channel, skin := range []string{"red", "green", "blue"} {
		picture, err := Draw(library, assets.Wearing("models/players/ranger/tris.iqm", skin), 64)
		if err != nil {
			t.Fatal(err)
		}
		sums := make([]int, 3)
		for texel := range slices.Chunk(picture.Pix, 4) {
			for i := range sums {
				sums[i] += int(texel[i])
			}
		}
		if sums[channel] == 0 || sums[channel] != slices.Max(sums) {
			t.Errorf("in %s its red, green and blue add up to %v", skin, sums)
		}
	}
}
