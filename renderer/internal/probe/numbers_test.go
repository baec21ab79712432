package probe

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

type (
	vec2 = mgl64.Vec2
	vec3 = mgl64.Vec3
	vec4 = mgl64.Vec4
)

func narrow(v vec3) mgl32.Vec3 { return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }

func widen(v mgl32.Vec3) vec3 { return vec3{float64(v[0]), float64(v[1]), float64(v[2])} }

func unit(x, y, z float64) vec3 { return vec3{x, y, z}.Normalize() }

func luminance(light vec3) float64 { return light.Dot(vec3{0.2126, 0.7152, 0.0722}) }

func near(got, want, tolerance float64) bool { return math.Abs(got-want) <= tolerance }

func fraction(x float64) float64 { return x - math.Floor(x) }

func each[From, To any](from []From, convert func(From) To) []To {
	to := make([]To, len(from))
	for i, v := range from {
		to[i] = convert(v)
	}
	return to
}

// scalars makes an argument of each number.
func scalars(numbers ...float64) []vec4 {
	return each(numbers, func(x float64) vec4 { return vec4{x} })
}

// steps returns n+1 numbers that run evenly from 0 to last.
func steps(n int, last float64) []float64 {
	numbers := make([]float64, n+1)
	for i := range numbers {
		numbers[i] = last * float64(i) / float64(n)
	}
	return numbers
}

func randomDirection(random *rand.Rand) vec3 {
	return unit(random.NormFloat64(), random.NormFloat64(), random.NormFloat64())
}

// uniforms are points of [0,1)^4 with the 24 bits that the shaders' own have.
// The first lie on the borders, where samplers are apt to divide by zero.
var uniforms = func() []vec4 {
	const count, values = 100_000, 1 << 24
	var points []vec4
	borders := []float64{0, 0.5, 1 - 1.0/values}
	for _, x := range borders {
		for _, y := range borders {
			points = append(points, vec4{x, y, y, x})
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	next := func() float64 { return float64(random.IntN(values)) / values }
	for len(points) < count {
		points = append(points, vec4{next(), next(), next(), next()})
	}
	return points
}()

// meanOf returns the mean of independent samples, and its standard error.
func meanOf(samples []float64) (mean, standardError float64) {
	n, squares := float64(len(samples)), 0.0
	for _, x := range samples {
		mean += x / n
	}
	for _, x := range samples {
		squares += (x - mean) * (x - mean)
	}
	return mean, math.Sqrt(squares / (n * (n - 1)))
}
