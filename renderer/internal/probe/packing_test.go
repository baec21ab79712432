package probe

import (
	"math"
	"math/rand/v2"
	"testing"
)

const (
	maxHalf     = 60000
	halfError   = 1.0 / 1024 // relative, also for a device that rounds toward zero
	normalError = 1e-4       // in radians
)

// normalsWithShares begins with the corners, edges and faces of the octahedron, where its code folds.
func normalsWithShares() (arguments []vec4) {
	for i := range 27 {
		if n := (vec3{float64(i%3 - 1), float64(i/3%3 - 1), float64(i/9 - 1)}); n != (vec3{}) {
			arguments = append(arguments, n.Normalize().Vec4(0), n.Normalize().Vec4(1))
		}
	}
	random := rand.New(rand.NewPCG(5, 6))
	for range 5000 {
		arguments = append(arguments, widen(narrow(randomDirection(random))).Vec4(float64(random.IntN(1024))/1024))
	}
	return arguments
}

func TestPackedRecordsComeBack(t *testing.T) {
	s, arguments := open(t, "pure"), normalsWithShares()
	turned := func(x vec4) vec3 { return vec3{x[2], x[0], x[1]} }
	for probe, holds := range map[string]func(x vec4, r result) bool{
		"normalTrip": func(x vec4, r result) bool { return r.a.Vec3().Sub(x.Vec3()).Len() < normalError },
		"pointTrip": func(x vec4, r result) bool {
			return r.a.Vec3().Sub(x.Vec3()).Len() < 32*normalError && near(r.a[3], x[3], 0.501/31) &&
				narrow(r.b.Vec3()) == narrow(turned(x).Mul(4096)) && int(r.b[3]) == int(32*(1-x[3]))%32
		},
		"planeTrip": func(x vec4, r result) bool {
			depth := min(1e5*x[3], maxHalf)
			return r.a.Vec3().Sub(x.Vec3()).Len() < normalError && near(r.a[3], depth, halfError*depth) && near(r.b[0], 1-x[3], halfError)
		},
		"facingTrip": func(x vec4, r result) bool {
			for k := range 3 {
				if !near(math.Sqrt(r.a[k]), math.Sqrt(math.Abs(x[(k+1)%3])), 0.501/255) {
					return false
				}
			}
			return near(r.a[3], x[3], 0.501/255) && r.b.Vec3().Sub(turned(x)).Len() < normalError
		},
		"weightTrip": func(x vec4, r result) bool {
			want := vec3{math.Abs(x[0]), math.Abs(x[1]), math.Abs(x[2])}
			return r.a.Vec3().Mul(math.Exp2(24*x[3])).Sub(want).Len() < 1.0/256
		},
	} {
		for i, r := range s.run(probe, noGiven, arguments) {
			if !holds(arguments[i], r) {
				t.Errorf("%s%v = %v", probe, arguments[i], r)
				break
			}
		}
	}
}

func TestSignalsComeBackAndNeverOverflow(t *testing.T) {
	arguments := []vec4{{0, 0.001, 0.3, 7}, {100, 5000, 59000, 1}, {70000, 1e9, math.Inf(1), 2}}
	for i, r := range open(t, "pure").run("signalsTrip", noGiven, arguments) {
		for k, x := range arguments[i] {
			diffuse, specular := min(x, maxHalf), min(x/2, maxHalf)
			if !near(r.a[k], diffuse, halfError*diffuse) || !near(r.b[3-k], specular, halfError*specular) {
				t.Errorf("%v and its half come back as %v and %v", x, r.a[k], r.b[3-k])
			}
		}
	}
}

func TestStorableLetsNoPoisonThrough(t *testing.T) {
	s := open(t, "pure")
	for _, c := range [][2]vec4{
		{{0.5, 2, 300}, {0.5, 2, 300}},
		{{1, math.NaN(), 1}, {}},
		{{math.Inf(1), math.Inf(-1), -1}, {maxHalf}},
	} {
		if got := s.run("stored", noGiven, c[:1])[0].a; got != c[1] {
			t.Errorf("%v is stored as %v, want %v", c[0], got, c[1])
		}
	}
}

func TestAPackedBoxHoldsItsPointTightly(t *testing.T) {
	arguments := []vec4{{0}, {1e-7}, {-1e-7}, {65504}, {65505}, {-65505}, {1e9}, {-1e9}, {2047}, {2049}, {-4097}}
	random := rand.New(rand.NewPCG(7, 8))
	for range 2000 {
		arguments = append(arguments, vec4{float64(float32(random.NormFloat64() * math.Exp2(28*random.Float64()-14)))})
	}
	for i, r := range open(t, "pure").run("rangeTrip", noGiven, arguments) {
		x, low, high := arguments[i][0], r.a[2], r.b[2]
		if !(low <= x && x <= high) || math.Abs(x) <= 65504 && high-low > max(halfError*math.Abs(x), 1.0/8192) {
			t.Errorf("%v lies in a box from %v to %v", x, low, high)
		}
	}
}

// From 1,024 to 2,048 the halves are the whole numbers.
func TestHistoriesRoundToTheNearestHalf(t *testing.T) {
	want := vec4{1500, 1501, -1501, 2048}
	if got := open(t, "pure").run("rounded", noGiven, []vec4{{1500.4, 1500.6, -1500.6, 2047.9}})[0].a; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
