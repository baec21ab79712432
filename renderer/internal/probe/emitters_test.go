package probe

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/lighttree"
)

type emittersGiven struct {
	P      mgl32.Vec3
	Root   uint32
	N      mgl32.Vec3
	Walks  uint32
	Trails [8]uint32
	Votes  [8]float32
}

// hall is a shader with lamps of all kinds and sizes, in a tree whose fixed part is a branch as in the renderer.
type hall struct {
	*shader
	emitters []lighttree.Emitter
	nodes    []lighttree.Node
	root     uint32
}

func openHall(t *testing.T) hall {
	const count, fixedCount = 80, 60
	h, random := hall{shader: open(t, "emitters")}, rand.New(rand.NewPCG(7, 8))
	within := func(reach float64) mgl32.Vec3 { return narrow(randomDirection(random).Mul(reach * random.Float64())) }
	for i := range count {
		at, light := within(600), mgl32.Vec3{random.Float32(), random.Float32(), random.Float32()}
		e := lighttree.Bulb(at, light.Mul(500), 20*random.Float32(), 0.5)
		switch outer := 5 + 130*random.Float32(); i % 5 {
		case 1:
			e.Aim(within(1).Normalize(), outer/2, outer)
		case 2, 3:
			e = lighttree.Triangle(at, at.Add(within(30)), at.Add(within(30)), light.Mul(20))
		case 4:
			e = lighttree.Triangle(at, at.Add(within(400)), at.Add(within(400)), light)
		}
		h.emitters = append(h.emitters, e)
	}
	var fixed, all lighttree.Tree
	fixed.Build(h.emitters[:fixedCount], nil, 0)
	all.Build(h.emitters[fixedCount:], &fixed, fixedCount)
	h.nodes, h.root = slices.Concat(fixed.Nodes, all.Nodes), uint32(len(fixed.Nodes))
	h.bind(bindLightNodes, gpu.Bytes(h.nodes))
	h.bind(bindEmitters, gpu.Bytes(h.emitters))
	return h
}

func (h hall) given(r receiver, walks uint32) emittersGiven {
	return emittersGiven{P: narrow(r.p), Root: h.root, N: narrow(r.n), Walks: walks}
}

var receivers = []receiver{
	{vec3{10, -20, 30}, vec3{0, 0, 1}},
	{vec3{-300, 150, 0}, unit(1, -1, -1)},
	{vec3{2000, 0, 500}, vec3{-1, 0, 0}},
	{p: vec3{100, 100, -100}},
}

// choose checks that emitters come by the chances that are reported for them, and returns those with their trails.
func (h hall) choose(t *testing.T, given emittersGiven) (chances []float64, trails []uint32) {
	t.Helper()
	chances, trails = make([]float64, len(h.emitters)), make([]uint32, len(h.emitters))
	chosen := each(h.run("choice", given, uniforms), func(choice result) int {
		emitter, chance := int(choice.a[0]), choice.a[1]
		if emitter >= 0 {
			if !(chance > 0) || chances[emitter] != 0 && chances[emitter] != chance {
				t.Fatalf("%v: emitter %d has the chance %v, and before it had %v", given, emitter, chance, chances[emitter])
			}
			chances[emitter], trails[emitter] = chance, uint32(choice.a[2])
		}
		return emitter
	})
	if err := chiSquare(chosen, chances); err != nil {
		t.Errorf("%v: %v", given, err)
	}
	return chances, trails
}

func TestEmittersAreChosenByTheChanceThatIsReportedAndVotesRaiseIt(t *testing.T) {
	h := openHall(t)
	for _, r := range receivers {
		given := h.given(r, 1)
		plain, trails := h.choose(t, given)
		rare := slices.IndexFunc(plain, func(chance float64) bool { return chance > 0 && chance < 0.005 })
		given.Trails = [8]uint32{trails[rare], trails[rare], trails[rare], trails[rare], trails[rare], trails[rare], 0x12345678, math.MaxUint32}
		given.Votes = [8]float32{1, 1, 1, 1, 1, 1, 1, 1}
		if voted, _ := h.choose(t, given); voted[rare] < 10*plain[rare] {
			t.Errorf("%v: six votes raise a chance of %v only to %v", r, plain[rare], voted[rare])
		}
	}
}

func TestEveryEmitterThatGivesLightCanBeChosen(t *testing.T) {
	h, random := openHall(t), rand.New(rand.NewPCG(9, 10))
	indices := func(n int) []vec4 { return scalars(steps(n-1, float64(n-1))...) }
	lit := 0
	for i := range 240 {
		// Beside an emitter a point is inside bounds, where cones are hardest to get right.
		r := receiver{p: widen(narrow(widen(h.emitters[i%len(h.emitters)].A).Add(randomDirection(random).Mul([]float64{1, 40, 900}[i%3]))))}
		if i%7 != 0 {
			r.n = randomDirection(random)
		}
		importances := scalarsOf(h.run("importanceOf", h.given(r, 1), indices(len(h.nodes))))
		estimates := scalarsOf(h.run("estimateOf", h.given(r, 1), indices(len(h.emitters))))
		var walk func(node uint32, least float64)
		walk = func(node uint32, least float64) {
			child := h.nodes[node].Child
			if child&lighttree.Leaf == 0 {
				walk(child, min(least, importances[child]))
				walk(child+1, min(least, importances[child+1]))
				return
			}
			if h.nodes[node].Power == 0 {
				return
			}
			emitter := child &^ lighttree.Leaf
			if light := r.irradiance(h.emitters[emitter]); light > 0 {
				lit++
				if !(least > 0 && estimates[emitter] > 0) {
					t.Errorf("%v gets %v from %+v, whose importance is %v and estimate %v", r, light, h.emitters[emitter], least, estimates[emitter])
				}
			}
		}
		walk(h.root, 1)
	}
	if lit < 1000 {
		t.Errorf("only %d pairs of a point and an emitter have light", lit)
	}
}

// checkIrradiance holds the mean of light samples to a value, within their noise, which has to be low.
func checkIrradiance(r receiver, samples []result, want float64) error {
	got, noise := meanOf(each(samples, func(s result) float64 { return luminance(s.b.Vec3()) * r.cosine(s.a.Vec3()) }))
	if !near(got, want, 4.5*noise+1e-3*want) || noise > 0.03*want {
		return fmt.Errorf("the irradiance is %.5g ± %.2g, want %.5g", got, noise, want)
	}
	return nil
}

func TestSampleEmitterGivesTheFormFactor(t *testing.T) {
	s, light := open(t, "emitters"), mgl32.Vec3{3, 2, 1}
	ceiling := func(width, length, height float32) lighttree.Emitter {
		return lighttree.Triangle(mgl32.Vec3{0, 0, height}, mgl32.Vec3{0, length, height}, mgl32.Vec3{width, 0, height}, light)
	}
	spot := lighttree.Bulb(mgl32.Vec3{0, 0, 100}, light, 0, 1)
	spot.Aim(mgl32.Vec3{0, 0, -1}, 20, 40)
	up, east := vec3{0, 0, 1}, vec3{1, 0, 0}
	for name, c := range map[string]struct {
		emitter lighttree.Emitter
		receiver
	}{
		"small and far":            {ceiling(8, 8, 300), receiver{vec3{50, 0, 0}, up}},
		"the largest by area":      {ceiling(19, 19, 100), receiver{vec3{5, 5, 0}, up}},
		"the least by solid angle": {ceiling(21, 21, 100), receiver{vec3{5, 5, 0}, up}},
		"large and near":           {ceiling(256, 256, 10), receiver{vec3{60, 60, 0}, up}},
		"almost touching":          {ceiling(256, 256, 0.05), receiver{vec3{60, 60, 0}, up}},
		"on the wall beside it":    {ceiling(256, 256, 1), receiver{vec3{0.02, 100, 0}, east}},
		"almost in its plane":      {ceiling(128, 128, 0.1), receiver{vec3{-4, 30, 0}, east}},
		"a strip":                  {ceiling(4, 512, 20), receiver{vec3{0, 200, 0}, up}},
		"cut by the horizon":       {ceiling(100, 100, 40), receiver{vec3{30, 20, 0}, east}},
		"from behind":              {ceiling(100, 100, -40), receiver{vec3{30, 20, 0}, up.Mul(-1)}},
		"in the air":               {ceiling(100, 100, 40), receiver{p: vec3{-30, 20, 0}}},
		"a bulb":                   {lighttree.Bulb(mgl32.Vec3{30, 0, 100}, light, 50, 2), receiver{n: up}},
		"inside a spot":            {spot, receiver{vec3{10, 0, 0}, up}},
		"at a spot's edge":         {spot, receiver{vec3{60, 0, 0}, up}},
		"outside a spot":           {spot, receiver{vec3{90, 0, 0}, up}},
	} {
		s.bind(bindEmitters, gpu.Bytes([]lighttree.Emitter{c.emitter}))
		samples := s.run("fromFirst", emittersGiven{P: narrow(c.p)}, uniforms)
		if err := checkIrradiance(c.receiver, samples, c.irradiance(c.emitter)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		for _, sample := range samples {
			// A shadow ray that reached the lamp would be stopped by it.
			if end := sample.a[2] * sample.a[3]; c.emitter.Softening == 0 && sample.b[0] > 0 && end >= float64(c.emitter.A[2]) {
				t.Errorf("%s: the ray %v ends at the height %v", name, sample.a, end)
				break
			}
		}
	}
}

func TestResamplingGivesTheSumOfAllEmitters(t *testing.T) {
	h := openHall(t)
	for _, r := range receivers {
		for _, walks := range []uint32{1, 2, 5} {
			if err := checkIrradiance(r, h.run("fromAll", h.given(r, walks), uniforms), r.irradiance(h.emitters...)); err != nil {
				t.Errorf("%v, %d walks: %v", r, walks, err)
			}
		}
	}
}
