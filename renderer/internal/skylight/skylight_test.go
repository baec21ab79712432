package skylight

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/lighttree"
	"glint/renderer/scene"
)

const cellAngle = 4 * math.Pi / cells

var white = mgl32.Vec3{1, 1, 1}

func evenPanorama(width, height int, light mgl32.Vec3) *scene.Panorama {
	return &scene.Panorama{Size: image.Pt(width, height), Pixels: slices.Repeat([]mgl32.Vec3{light}, width*height)}
}

// starry returns a dim panorama in which one texel in twenty is bright.
func starry(width, height int) *scene.Panorama {
	p, random := evenPanorama(width, height, mgl32.Vec3{0.1, 0.2, 0.4}), rand.New(rand.NewPCG(1, 2))
	for i := 0; i < len(p.Pixels); i += 20 {
		p.Pixels[random.IntN(len(p.Pixels))] = mgl32.Vec3{random.Float32(), random.Float32(), random.Float32()}.Mul(100)
	}
	return p
}

func texelAngle(p *scene.Panorama, row int) float64 {
	step := math.Pi / float64(p.Size.Y)
	return 2 * math.Pi / float64(p.Size.X) * (math.Cos(step*float64(row)) - math.Cos(step*float64(row+1)))
}

// chances returns how likely the alias method is to end at each cell.
func chances(table []Cell) []float64 {
	chance := make([]float64, cells)
	for i, cell := range table {
		keep := min(float64(cell.Keep), 1)
		chance[i] += keep / cells
		chance[cell.Alias] += (1 - keep) / cells
	}
	return chance
}

// radiances returns what bounces and the sampling of peaks together find in each cell.
func radiances(table []Cell) []mgl32.Vec3 {
	light := make([]mgl32.Vec3, cells)
	for i, chance := range chances(table) {
		light[i] = table[i].Even.Add(table[i].Peak.Mul(float32(chance / cellAngle)))
	}
	return light
}

// lightFrom returns the direction from which most of a sky's light comes.
func lightFrom(sky *scene.Sky) (sum mgl32.Vec3) {
	table, _ := Table(sky)
	for i, light := range radiances(table) {
		theta, phi := math.Acos(1-2*(float64(i/Columns)+0.5)/Rows), math.Pi*(1-2*(float64(i%Columns)+0.5)/Columns)
		sum = sum.Add(mgl32.SphericalToCartesian(light[0], float32(theta), float32(phi)))
	}
	return sum.Normalize()
}

func TestPanoramaKeepsItsEnergy(t *testing.T) {
	sun := evenPanorama(2048, 1024, mgl32.Vec3{})
	sun.Pixels[300*2048+777] = mgl32.Vec3{5e5, 4e5, 3e5}
	for name, p := range map[string]*scene.Panorama{
		"one texel":            evenPanorama(1, 1, white),
		"coarser than a table": starry(13, 7),
		"finer than a table":   starry(301, 173),
		"a sun of one texel":   sun,
	} {
		const radiance = 3
		table, _ := Table(&scene.Sky{Panorama: p, Radiance: radiance})
		for channel := range 3 {
			var got, want float64
			for i, texel := range p.Pixels {
				want += radiance * float64(texel[channel]) * texelAngle(p, i/p.Size.X)
			}
			for _, light := range radiances(table) {
				got += float64(light[channel]) * cellAngle
			}
			if !(math.Abs(got-want) < 1e-3*want) {
				t.Errorf("%s, channel %d: the table holds %v, want %v", name, channel, got, want)
			}
		}
	}
}

func TestASunOfOneTexelIsSoughtOut(t *testing.T) {
	const width, x, y, radiance = 1024, 333, 171, 1e6
	p := evenPanorama(width, width/2, white)
	p.Pixels[y*width+x] = white.Mul(radiance)
	table, peaks := Table(&scene.Sky{Panorama: p, Radiance: 1})
	if want := radiance * texelAngle(p, y); !(math.Abs(float64(peaks)-want) < 0.01*want) {
		t.Errorf("the peaks are %v, want %v", peaks, want)
	}
	// The texel lies just over 60° from +Z, and so a quarter of the way down.
	if chance := chances(table)[Rows/4*Columns+x*Columns/width]; math.Abs(chance-1) > 1e-6 {
		t.Errorf("the sun's cell has the chance %v", chance)
	}
}

func TestAnEvenSkyHasNoPeaks(t *testing.T) {
	for _, light := range []mgl32.Vec3{{}, {0.5, 1, 2}} {
		table, peaks := Table(&scene.Sky{Panorama: evenPanorama(50, 31, light), Radiance: 1})
		for i, cell := range table {
			if peaks != 0 || !(cell.Even.Sub(light).Len() < 1e-4) {
				t.Fatalf("%v: the peaks are %v, and cell %d is %+v", light, peaks, i, cell)
			}
		}
	}
}

func TestAliasTablePicksEachCellByItsPeak(t *testing.T) {
	p := starry(200, 100)
	whole := make([]Cell, cells)
	fromPanorama(whole, p)
	table, peaks := Table(&scene.Sky{Panorama: p, Radiance: 1})
	for i, chance := range chances(table) {
		want := float64(lighttree.Luminance(whole[i].Even.Sub(table[i].Even))) * cellAngle / float64(peaks)
		// What rounding leaves over ends in one cell.
		if !(math.Abs(chance-want) <= 1e-5) || want == 0 && chance != 0 {
			t.Fatalf("cell %d has the chance %v, want %v", i, chance, want)
		}
	}
}

func TestPanoramaLiesAsSceneSays(t *testing.T) {
	for middle, want := range map[image.Point]mgl32.Vec3{
		{32, 16}: {1, 0, 0},
		{16, 16}: {0, 1, 0},
		{48, 8}:  {0, -1, 1},
		{8, 24}:  {-1, 1, -math.Sqrt2},
	} {
		p := evenPanorama(64, 32, mgl32.Vec3{})
		for i := range 4 {
			p.Pixels[(middle.Y-i/2)*64+middle.X-i%2] = white
		}
		if got := lightFrom(&scene.Sky{Panorama: p, Radiance: 1}); !(got.Sub(want.Normalize()).Len() < 0.02) {
			t.Errorf("the texels around %v shine from %.2f, want %.2f", middle, got, want.Normalize())
		}
	}
}

func TestBoxLiesAsSceneSays(t *testing.T) {
	x, y, z := mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 1, 0}, mgl32.Vec3{0, 0, 1}
	const side = 16
	// A spot whose middle is three quarters of the way to the right, and a quarter of the way up.
	plain, spotted := image.NewNRGBA(image.Rect(0, 0, side, side)), image.NewNRGBA(image.Rect(0, 0, side, side))
	draw.Draw(spotted, image.Rect(13, 5, 15, 7), image.NewUniform(color.White), image.Point{}, draw.Src)
	for face, view := range []struct{ ahead, up mgl32.Vec3 }{
		{x, z}, {x.Mul(-1), z}, {y, z}, {y.Mul(-1), z}, {z, x.Mul(-1)}, {z.Mul(-1), x},
	} {
		sky := &scene.Sky{Faces: [6]scene.Texture{plain, plain, plain, plain, plain, plain}, Radiance: 1}
		sky.Faces[face] = spotted
		want := view.ahead.Add(view.ahead.Cross(view.up).Mul(0.75)).Add(view.up.Mul(0.25)).Normalize()
		if got := lightFrom(sky); !(got.Sub(want).Len() < 0.02) {
			t.Errorf("face %d: the spot shines from %.2f, want %.2f", face, got, want)
		}
	}
}

func TestEachFaceOfABoxFillsASixthOfTheSky(t *testing.T) {
	const linearGrey = 0.21586 // of 128 in sRGB
	black, grey := image.NewNRGBA(image.Rect(0, 0, 1, 1)), image.NewNRGBA(image.Rect(0, 0, 1, 1))
	grey.Set(0, 0, color.Gray{Y: 128})
	for face := range 6 {
		sky := &scene.Sky{Faces: [6]scene.Texture{black, black, black, black, black, black}, Radiance: 2}
		sky.Faces[face] = grey
		table, _ := Table(sky)
		got, want := 0.0, 2*linearGrey*4*math.Pi/6
		for _, light := range radiances(table) {
			got += float64(light[1]) * cellAngle
		}
		if !(math.Abs(got-want) < 0.005*want) {
			t.Errorf("face %d gives %v, want %v", face, got, want)
		}
	}
}
