package physical

import (
	"math"
	"slices"
	"testing"

	"glint/renderer/scene"
)

func near(t *testing.T, what string, got, want, tolerance float32) {
	t.Helper()
	if !(math.Abs(float64(got/want-1)) <= float64(tolerance)) {
		t.Errorf("%s is %g, want %g within %g%%", what, got, want, 100*tolerance)
	}
}

// level sums the irradiance of level ground under a panorama.
func level(p *scene.Panorama) (sum rgb) {
	for i, v := range p.Pixels[:len(p.Pixels)/2] {
		sin, cos := math.Sincos((float64(i/p.Size.X) + 0.5) / float64(p.Size.Y) * math.Pi)
		sum = sum.add(rgb{v[0], v[1], v[2]}.scale(float32(sin * cos * 2 * math.Pi * math.Pi / float64(len(p.Pixels)))))
	}
	return sum
}

func TestTheGasAgreesWithMeasurements(t *testing.T) {
	gas := planet{gas: Earth.describe().gas, dustHeight: 1}
	upward := gas.opticalDepth(ray{0, 1}).g
	near(t, "Rayleigh's optical depth at 550 nm", upward, 0.097, 0.13) // Bodhaine et al. 1999
	// The air masses of Kasten and Young 1989, which include refraction.
	for elevation, mass := range map[float32]float32{30: 1.994, 10: 5.586, 5: 10.31, 0: 37.92} {
		near(t, "the air mass", gas.opticalDepth(ray{0, direction(elevation, 0).z}).g/upward, mass, 0.01+mass/500)
	}
}

func TestPhaseFunctionsAreDensities(t *testing.T) {
	const steps = 20000
	var rayleigh, mie, meanCosine float32
	for i := range steps {
		cosine, solidAngle := (float32(i)+0.5)/steps*2-1, float32(4*math.Pi/steps)
		rayleigh, mie = rayleigh+rayleighPhase(cosine)*solidAngle, mie+miePhase(cosine, 0.76)*solidAngle
		meanCosine += cosine * miePhase(cosine, 0.76) * solidAngle
	}
	near(t, "the integral of Rayleigh's", rayleigh, 1, 0.001)
	near(t, "the integral of Mie's", mie, 1, 0.001)
	near(t, "its mean cosine", meanCosine, 0.76, 0.001)
}

// Rayleigh's phase function is symmetric, so about half of what a gas takes from the sun reaches black ground.
func TestAGasSendsHalfOfItsLightDown(t *testing.T) {
	air := newAtmosphere(planet{gas: rgb{0.002, 0.01, 0.03}, dustHeight: 1})
	sun := direction(60, 0)
	sky, taken := air.dome(sun).irradiance(), air.sunlight(eyeHeight, sun.z).complement().scale(sun.z)
	near(t, "thin gas", sky.r/taken.r, 0.5, 0.05)
	near(t, "thick gas, where light scatters often", sky.b/taken.b, 0.5, 0.06)
}

func TestTwilightFallsAsMeasured(t *testing.T) {
	air := newAtmosphere(Earth.describe())
	const solarLux = 128000
	// The US Naval Observatory's figures for a clear sky, at sunset and at the end of civil twilight.
	for elevation, lux := range map[float32]float32{0: 750, -6: 3.4} {
		if got := solarLux * air.dome(direction(elevation, 0)).irradiance().luminance(); got < lux/2.5 || got > lux*2.5 {
			t.Errorf("at %v° there are %v lux, want about %v", elevation, got, lux)
		}
	}
}

func TestTheDay(t *testing.T) {
	painter := NewPainter()
	paint := func(c Conditions) (sun, sky rgb) {
		c.Width = 64
		s := painter.Paint(t.Context(), c)
		return rgb{s.Irradiance[0], s.Irradiance[1], s.Irradiance[2]}, level(s.Panorama)
	}
	noonSun, noonSky := paint(Conditions{Elevation: 80})
	near(t, "the sun at noon", noonSun.luminance(), 1.75, 0.14)
	// Under a clear sky, 8 to 16% of daylight is diffuse.
	near(t, "the sky's share at noon", noonSky.luminance()/noonSky.add(noonSun).luminance(), 0.12, 0.33)
	if lowSun, _ := paint(Conditions{Elevation: 3}); noonSky.b < 1.8*noonSky.r || lowSun.r < 4*lowSun.b {
		t.Errorf("the sky at noon is %v and the setting sun %v, want blue and red", noonSky, lowSun)
	}
	if sun, sky := paint(Conditions{Planet: Stroggos, Elevation: 45}); sky.r < 2*sky.b || sun.r < sun.g {
		t.Errorf("Stroggos has the sky %v and the sun %v, want both warm", sky, sun)
	}
	if _, sky := paint(Conditions{Elevation: 45, Cover: 1}); sky.b > 1.4*sky.r {
		t.Errorf("an overcast sky is %v, want grey", sky)
	}

	for _, planet := range []Planet{Earth, Stroggos} {
		before := float32(0)
		for elevation := float32(10); elevation > -20; elevation -= 0.5 {
			sun, sky := paint(Conditions{Planet: planet, Elevation: elevation, Cover: 0.4})
			now := sun.add(sky).luminance()
			if now < noonSun.luminance()/120 || before > 0 && (now > 1.15*before || now < before/1.6) {
				t.Errorf("planet %d: at %v° the light goes from %v to %v", planet, elevation, before, now)
			}
			before = now
		}
	}
}

func TestTheGlowIsWhereThePanoramaPutsTheSun(t *testing.T) {
	painter := NewPainter()
	for azimuth, column := range map[float32]int{0: 64, 90: 32, -45: 80} {
		p := painter.Paint(t.Context(), Conditions{Elevation: 45, Azimuth: azimuth, Width: 128}).Panorama
		brightest := 0
		for i, v := range p.Pixels[:len(p.Pixels)/2] {
			if v[0] > p.Pixels[brightest][0] {
				brightest = i
			}
		}
		if x, y := brightest%128, brightest/128; x < column-1 || x > column || y < 15 || y > 16 {
			t.Errorf("azimuth %v: the glow is at %d, %d, want %d, 16", azimuth, x, y, column)
		}
	}
}

func TestEverySkyIsFiniteAndRepeats(t *testing.T) {
	painter, other := NewPainter(), NewPainter()
	for _, planet := range []Planet{Earth, Stroggos} {
		for _, elevation := range []float32{-90, -14, -13.9, -9, -6, -3, -0.3, 0, 20, 90} {
			for _, cover := range []float32{0, 0.5, 1} {
				c := Conditions{Planet: planet, Elevation: elevation, Azimuth: 200, Cover: cover, Width: 64}
				sky := painter.Paint(t.Context(), c)
				if !slices.Equal(sky.Panorama.Pixels, other.Paint(t.Context(), c).Panorama.Pixels) {
					t.Errorf("%+v: two paintings differ", c)
				}
				for i, v := range append(sky.Panorama.Pixels, sky.Irradiance) {
					if !(min(v[0], v[1], v[2]) >= 0 && v.Len() < 100) {
						t.Fatalf("%+v: texel %d is %v", c, i, v)
					}
				}
			}
		}
	}
}

func TestCloudsGrowWithTheCoverAndLeaveTheSunFree(t *testing.T) {
	air, vapour := newAtmosphere(Earth.describe()), newVapour()
	hidden := func(cover float32, sun Conditions) (share, atSun float32) {
		c := clouds{vapour: vapour, air: air, lighting: air.lighting(sun), cover: cover}
		for i := range 1000 {
			_, through := c.over(rgb{}, direction(15+float32(i%25)*3, float32(i/25)*9), 0.5, 1)
			share += (1 - through) / 1000
		}
		_, through := c.over(rgb{}, sun.light(), 0.5, 1)
		return share, 1 - through
	}
	for _, cover := range []float32{0.2, 0.4, 0.6, 1} {
		for azimuth := float32(0); azimuth < 360; azimuth += 60 {
			share, atSun := hidden(cover, Conditions{Elevation: 25, Azimuth: azimuth})
			if share < cover-0.25 || share > cover+0.25 || cover < 1 && atSun > 0.5 {
				t.Errorf("a cover of %v hides %v of the sky, and %v of a sun at %v°", cover, share, atSun, azimuth)
			}
		}
	}
}

func BenchmarkFirstSky(b *testing.B) {
	for b.Loop() {
		NewPainter().Paint(b.Context(), Conditions{Elevation: 25, Azimuth: -15, Cover: 0.38, Width: 1024})
	}
}

func BenchmarkFineSky(b *testing.B) {
	painter := NewPainter()
	for b.Loop() {
		painter.Paint(b.Context(), Conditions{Elevation: 25, Azimuth: -15, Cover: 0.38, Width: 2048})
	}
}
