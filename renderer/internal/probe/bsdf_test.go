package probe

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

type bsdfGiven struct {
	N         mgl32.Vec3
	Roughness float32
	Wo        mgl32.Vec3
	Albedo    float32
	F0        mgl32.Vec3
}

// surface is a material seen at an angle.
type surface struct {
	roughness, cosO, albedo float64
	f0                      vec3
}

var (
	normal     = unit(2, -1, -3)
	dielectric = vec3{0.04, 0.04, 0.04}
	gold       = vec3{1, 0.77, 0.34}
)

func (b surface) String() string {
	return fmt.Sprintf("roughness %v, cos θo %v, albedo %v, f0 %v", b.roughness, b.cosO, b.albedo, b.f0)
}

func (b surface) wo() vec3 {
	return frameAbout(normal).Mul3x1(vec3{math.Sqrt(1 - b.cosO*b.cosO), 0, b.cosO})
}

func (b surface) alpha() float64 { return max(b.roughness*b.roughness, 0.004) }

func (b surface) given() bsdfGiven {
	return bsdfGiven{narrow(normal), float32(b.roughness), narrow(b.wo()), float32(b.albedo), narrow(b.f0)}
}

func (b surface) layerChart() chart {
	return mirrored(b.wo(), polar(normal, math.Atan(2*b.alpha()))).above(normal)
}

// layer is the microfacet BRDF times cos θi, with the height-correlated Smith term (Heitz 2014), for a reflectance head-on.
func (b surface) layer(wo, wi vec3, f0 float64) float64 {
	cosI := wi.Dot(normal)
	if cosI <= 0 {
		return 0
	}
	wm, alpha2 := wi.Add(wo).Normalize(), b.alpha()*b.alpha()
	cosM := wm.Dot(normal)
	divisor := cosM*cosM*(alpha2-1) + 1
	lambda := func(cos float64) float64 { return (math.Sqrt(1+alpha2*(1/(cos*cos)-1)) - 1) / 2 }
	d, g := alpha2/(math.Pi*divisor*divisor), 1/(1+lambda(b.cosO)+lambda(cosI))
	return d * g * (f0 + (1-f0)*math.Pow(1-wo.Dot(wm), 5)) / (4 * b.cosO)
}

func (b surface) at(roughnesses, cosines []float64) (surfaces []surface) {
	for _, b.roughness = range roughnesses {
		for _, b.cosO = range cosines {
			surfaces = append(surfaces, b)
		}
	}
	return surfaces
}

func TestLobesHaveTheDensitiesOfTheirResponse(t *testing.T) {
	s := open(t, "bsdf")
	for _, b := range (surface{albedo: 1, f0: dielectric}).at([]float64{0, 0.2, 0.5, 1}, []float64{1, 0.6, 0.1}) {
		samples := s.run("lobes", b.given(), uniforms)
		check := func(lobe string, c chart, part func(result) vec4) {
			if err := fitDirections(c, each(samples, func(r result) vec3 { return part(r).Vec3() }), func(nodes []vec4) []float64 {
				return each(s.run("response", b.given(), nodes), func(r result) float64 { return part(r)[3] })
			}); err != nil {
				t.Errorf("%s, %v: %v", lobe, b, err)
			}
		}
		check("layer", b.layerChart(), func(r result) vec4 { return r.b })
		if b.roughness == 0.5 {
			check("base", polar(normal, math.Pi/2), func(r result) vec4 { return r.a })
		}
	}
}

func TestLayerIsTheMicrofacetModel(t *testing.T) {
	s := open(t, "bsdf")
	for _, b := range (surface{f0: gold}).at([]float64{0, 0.3, 1}, []float64{1, 0.5, 0.1}) {
		wo, nodes := b.wo(), b.layerChart().nodes()
		for i, r := range s.run("response", b.given(), nodes) {
			wi := nodes[i].Vec3()
			if want := b.layer(wo, wi, gold[2]); wi.Dot(normal) > 0.01 && !near(r.b[2], want, 0.005*want) || wi.Dot(normal) < -1e-6 && r.b[2] != 0 {
				t.Errorf("%v, toward %.4f: got %v, want %v", b, wi, r.b[2], want)
				break
			}
		}
	}
}

func TestBsdfIsReciprocal(t *testing.T) {
	s, random := open(t, "bsdf"), rand.New(rand.NewPCG(3, 4))
	var directions []vec4
	for len(directions) < 1000 {
		if wi := randomDirection(random); wi.Dot(normal) > 0.01 {
			directions = append(directions, wi.Vec4(0))
		}
	}
	for _, f0 := range []vec3{{}, dielectric.Mul(0.3), dielectric, gold} {
		for _, b := range (surface{albedo: 0.6, f0: f0}).at([]float64{0.1, 0.5, 1}, []float64{1, 0.5, 0.05}) {
			for i, r := range s.run("bothWays", b.given(), directions) {
				if !(r.a.Sub(r.b).Len() < 1e-3*r.a.Len()) {
					t.Errorf("%v, toward %.3f: %v one way and %v the other", b, directions[i], r.a, r.b)
					break
				}
			}
		}
	}
}

func TestWhiteFurnace(t *testing.T) {
	s, baseNodes := open(t, "bsdf"), polar(normal, math.Pi/2).nodes()
	for _, c := range []struct{ albedo, f0, least, most float64 }{
		{1, 0, 0.999, 1.001},
		{1, 0.04, 0.95, 1.02},
		{1, 0.2, 0.95, 1.02},
		// A metal loses what its facets reflect more than once.
		{0.5, 0.52, 0.3, 1.02},
		{0, 1, 0.3, 1.001},
	} {
		for _, b := range (surface{albedo: c.albedo, f0: vec3{c.f0, c.f0, c.f0}}).at([]float64{0, 0.3, 0.6, 1}, []float64{1, 0.5, 0.2, 0.05}) {
			layerNodes := b.layerChart().nodes()
			base, layer := s.run("response", b.given(), baseNodes), s.run("response", b.given(), layerNodes)
			got := integral(baseNodes, func(i int) float64 { return base[i].a[0] }) + integral(layerNodes, func(i int) float64 { return layer[i].b[0] })
			if got < c.least || got > c.most {
				t.Errorf("%v: it reflects %.4f, want %v to %v", b, got, c.least, c.most)
			}
		}
	}
}

func TestLayerAlbedoIsTheIntegralOfTheLayer(t *testing.T) {
	const meanError, worstError = 0.01, 0.04
	s := open(t, "bsdf")
	var errors []float64
	for _, b := range (surface{f0: vec3{1, 0.5, 0.04}}).at([]float64{0.05, 0.25, 0.45, 0.7, 0.95}, []float64{0.1, 0.3, 0.5, 0.7, 0.95}) {
		wo, nodes, got := b.wo(), b.layerChart().nodes(), s.run("fittedAlbedo", b.given(), scalars(b.cosO))[0].a
		for _, channel := range []int{0, 2} {
			want := integral(nodes, func(i int) float64 { return b.layer(wo, nodes[i].Vec3(), b.f0[channel]) })
			if !near(got[channel], want, worstError) {
				t.Errorf("%v, channel %d: got %.3f, want %.3f", b, channel, got[channel], want)
			}
			errors = append(errors, math.Abs(got[channel]-want))
		}
	}
	if mean, _ := meanOf(errors); mean > meanError {
		t.Errorf("the mean error is %.4f, want at most %v", mean, meanError)
	}
}
