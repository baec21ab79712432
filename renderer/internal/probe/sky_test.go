package probe

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/skylight"
	"glint/renderer/scene"
)

type skyGiven struct {
	Axes     [3]mgl32.Vec4
	Radiance float32
	_        [19]float32
}

// patchySky is turned, and has bright texels whose borders are also those of cells and bins.
type patchySky struct {
	scene.Sky
	axes mgl64.Mat3
}

func openPatchySky(t *testing.T) (*shader, patchySky, skyGiven) {
	const width, height = 8, 6
	pixels := slices.Repeat([]mgl32.Vec3{{0.2, 0.4, 1}}, width*height)
	pixels[2*width], pixels[2*width+5], pixels[3*width+7] = mgl32.Vec3{90, 70, 40}, mgl32.Vec3{10, 40, 20}, mgl32.Vec3{30, 30, 90}
	sky := patchySky{
		scene.Sky{Panorama: &scene.Panorama{Size: image.Pt(width, height), Pixels: pixels}, Radiance: 2},
		frameAbout(unit(1, -1, 3)),
	}
	given := skyGiven{Radiance: sky.Radiance}
	for i := range given.Axes {
		given.Axes[i] = narrow(sky.axes.Col(i)).Vec4(0)
	}
	s := open(t, "sky")
	cells, _ := skylight.Table(&sky.Sky)
	s.bind(bindSkyCells, gpu.Bytes(cells))
	return s, sky, given
}

// chart has the columns of a scene.Panorama, and rows of equal solid angle.
func (s patchySky) chart() chart {
	return chart{
		direction: func(at vec2) (vec3, float64) {
			return s.axes.Mul3x1(mgl64.SphericalToCartesian(1, math.Acos(1-2*at[1]), math.Pi*(1-2*at[0]))), 4 * math.Pi
		},
		place: func(w vec3) vec2 {
			_, theta, phi := mgl64.CartesianToSpherical(s.axes.Transpose().Mul3x1(w))
			return vec2{0.5 - phi/(2*math.Pi), (1 - math.Cos(theta)) / 2}
		},
	}
}

func (s patchySky) radiance(at vec2) vec3 {
	size := s.Panorama.Size
	x, y := int(at[0]*float64(size.X)), int(math.Acos(1-2*at[1])/math.Pi*float64(size.Y))
	return widen(s.Panorama.Pixels[y*size.X+x].Mul(s.Radiance))
}

func TestSkyPeaksAreSampledByWhatTheEvenSkyLacks(t *testing.T) {
	s, sky, given := openPatchySky(t)
	c := sky.chart()
	nodes, samples := c.nodes(), s.run("peak", given, uniforms)
	even := directionsOf(s.run("even", given, nodes))
	lacking := func(node int) vec3 { return sky.radiance(grid[node]).Sub(even[node]) }
	total := integral(nodes, func(i int) float64 { return luminance(lacking(i)) })
	density := func(node int) float64 { return luminance(lacking(node)) / total }

	places := each(directionsOf(samples), c.place)
	if err := fitSquare(places, func(i int) float64 { return 4 * math.Pi * density(i) }); err != nil {
		t.Errorf("over the sky: %v", err)
	}
	if err := fitEven(each(places, func(at vec2) vec2 { return vec2{fraction(at[0] * skylight.Columns), fraction(at[1] * skylight.Rows)} })); err != nil {
		t.Errorf("within the cells: %v", err)
	}
	for i, at := range places {
		// Rounding may take a sample at a border into the next cell.
		if x, y := fraction(at[0]*skylight.Columns), fraction(at[1]*skylight.Rows); !near(x, 0.5, 0.49) || !near(y, 0.5, 0.49) {
			continue
		}
		node := int(at[1]*gridAcross)*gridAcross + int(at[0]*gridAcross)
		if got, want := samples[i].b.Vec3(), lacking(node).Mul(1/density(node)); !(got.Sub(want).Len() < 1e-3*want.Len()) {
			t.Fatalf("the light at %.3f is %v, want %v", at, got, want)
		}
	}
}
