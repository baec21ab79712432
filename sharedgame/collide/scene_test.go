package collide_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"glint/assets/assettest"
	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

const (
	gap      = 1.0 / 32
	anything = ^bsp.Contents(0)
)

var player = sharedgame.Box{Mins: vec{-16, -16, -24}, Maxs: vec{16, 16, 32}}

// solids are brush models, each with its corners worked out separately.
var solids = []struct {
	brush   assettest.Brush
	corners []mgl64.Vec3
}{
	{
		assettest.Brush{Mins: vec{0, -4, -30}, Maxs: vec{100, 4, 50}, Surface: bsp.SurfaceSlick},
		[]mgl64.Vec3{{0, -4, -30}, {100, -4, -30}, {0, 4, -30}, {100, 4, -30}, {0, -4, 50}, {100, -4, 50}, {0, 4, 50}, {100, 4, 50}},
	},
	{
		assettest.Brush{Maxs: vec{80, 40, 40}, Cuts: []bsp.Plane{{Normal: vec{-1, 0, 2}}}, Surface: bsp.SurfaceSlick},
		[]mgl64.Vec3{{0, 0, 0}, {80, 0, 0}, {80, 0, 40}, {0, 40, 0}, {80, 40, 0}, {80, 40, 40}},
	},
}

func hall() *collide.Map {
	return collide.New(assettest.BoxMap(nil, assettest.Room(vec{-1024, -1024, -1024}, vec{1024, 1024, 1024}),
		[]assettest.Brush{solids[0].brush}, []assettest.Brush{solids[1].brush}))
}

func randomVec(r *rand.Rand, reach float32) vec {
	return vec{2*r.Float32() - 1, 2*r.Float32() - 1, 2*r.Float32() - 1}.Mul(reach)
}

func wide(v vec) mgl64.Vec3 { return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }

// convex is a solid seen along every direction that could separate it from a box.
type convex struct {
	corners, axes []mgl64.Vec3
	reaches       []float64
}

func placed(corners []mgl64.Vec3, b collide.Body) convex {
	radians := wide(b.Angles).Mul(math.Pi / 180)
	turn := mgl64.Rotate3DZ(radians[1]).Mul3(mgl64.Rotate3DY(radians[0])).Mul3(mgl64.Rotate3DX(radians[2]))
	var c convex
	lines := []mgl64.Vec3{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	for _, corner := range corners {
		p := turn.Mul3x1(corner).Add(wide(b.Origin))
		for _, earlier := range c.corners {
			lines = append(lines, p.Sub(earlier))
		}
		c.corners = append(c.corners, p)
	}
	for _, u := range lines {
		for _, v := range lines {
			if axis := u.Cross(v); axis.Len() > 1e-6 {
				c.axes = append(c.axes, axis.Normalize())
				c.reaches = append(c.reaches, c.reach(axis.Normalize()))
			}
		}
	}
	return c
}

func (c convex) reach(axis mgl64.Vec3) float64 {
	furthest := math.Inf(-1)
	for _, p := range c.corners {
		furthest = max(furthest, p.Dot(axis))
	}
	return furthest
}

// clearance is negative if the box at p overlaps the solid.
func (c convex) clearance(box sharedgame.Box, p vec) float64 {
	widest := math.Inf(-1)
	for i, axis := range c.axes {
		widest = max(widest, nearestAlong(axis, box, p)-c.reaches[i])
	}
	return widest
}

func nearestAlong(axis mgl64.Vec3, box sharedgame.Box, p vec) (nearest float64) {
	for i := range 3 {
		nearest += min(axis[i]*float64(p[i]+box.Mins[i]), axis[i]*float64(p[i]+box.Maxs[i]))
	}
	return nearest
}

func TestMovedAndTurnedModelsAgreeWithSeparatingAxes(t *testing.T) {
	m, r := hall(), rand.New(rand.NewPCG(3, 4))
	hits, inside := 0, 0
	for round := range 120 {
		body := collide.Body{Entity: 7, Model: 1 + r.IntN(2), Origin: randomVec(r, 500)}
		body.Angles = []vec{{}, {0, r.Float32() * 360, 0}, {90, 180, 0}, randomVec(r, 180), randomVec(r, 180)}[round%5]
		solid := placed(solids[body.Model-1].corners, body)
		scene := collide.Scene{Map: m, Bodies: []collide.Body{body}}
		bounds := m.Bounds(body)
		for axis := range 3 {
			var along mgl64.Vec3
			along[axis] = 1
			if float64(bounds.Maxs[axis])+1e-3 < solid.reach(along) || float64(-bounds.Mins[axis])+1e-3 < solid.reach(along.Mul(-1)) {
				t.Fatalf("%+v: it sticks out of its bounds %v", body, bounds)
			}
		}
		for trial := range 30 {
			box := []sharedgame.Box{player, player, {}}[trial%3]
			start, end := body.Origin.Add(randomVec(r, 110)), body.Origin.Add(randomVec(r, 50))
			if solidThere := scene.Contents(end) == bsp.ContentsSolid; solidThere != (solid.clearance(sharedgame.Box{}, end) < 0) {
				t.Fatalf("%+v: solid at %v is %v", body, end, solidThere)
			}
			hit := scene.Trace(start, end, box, anything)
			if hit.StartSolid != (solid.clearance(box, start) < 0) {
				t.Fatalf("%+v from %v: %+v", body, start, hit)
			}
			if hit.StartSolid {
				inside++
				continue
			}
			for step := range 11 {
				if p := start.Add(hit.End.Sub(start).Mul(float32(step) / 10)); solid.clearance(box, p) < -gap {
					t.Fatalf("%+v from %v to %v: sinks in at %v", body, start, end, p)
				}
			}
			if hit.Fraction == 1 {
				continue
			}
			hits++
			offPlane := nearestAlong(wide(hit.Normal), box, hit.End) - solid.reach(wide(hit.Normal))
			if math.Abs(offPlane-gap) > 1e-3 || box == player && solid.clearance(box, hit.End) > 3*gap ||
				hit.Entity != 7 || hit.Surface != bsp.SurfaceSlick || hit.Contents != bsp.ContentsSolid {
				t.Fatalf("%+v from %v to %v: %+v is %v off its plane and %v clear", body, start, end, hit, offPlane, solid.clearance(box, hit.End))
			}
		}
	}
	if hits < 500 || inside < 50 {
		t.Errorf("only %d hits and %d starts inside", hits, inside)
	}
}

func TestBoxBodies(t *testing.T) {
	other := collide.Body{Entity: 2, Origin: vec{100, 0, 0}, Angles: vec{0, 45, 0}, Box: player, Contents: bsp.ContentsPlayer}
	twin := other
	twin.Entity = 3
	scene := collide.Scene{Map: hall(), Bodies: []collide.Body{other, twin, {Entity: 4, Model: 9}}}
	for _, c := range []struct {
		name           string
		ignore, entity sharedgame.EntityNumber
		mask           bsp.Contents
		x              float32
	}{
		{"the lower of two", 0, 2, sharedgame.MaskPlayerSolid, 100 - 32},
		{"one ignored", 2, 3, sharedgame.MaskPlayerSolid, 100 - 32},
		{"masked out", 0, 0, sharedgame.MaskSolid, 1024 - 16},
	} {
		for range 2 {
			scene.Ignore = c.ignore
			hit := scene.Trace(vec{}, vec{2000, 0, 0}, player, c.mask)
			if hit.Entity != c.entity || hit.End != (vec{c.x - gap, 0, 0}) || hit.Normal != (vec{-1, 0, 0}) {
				t.Errorf("%s: %+v", c.name, hit)
			}
			slices.Reverse(scene.Bodies)
		}
	}
	if hit := scene.Trace(vec{68, 0, 0}, vec{}, player, anything); !hit.StartSolid || hit.AllSolid || hit.Fraction != 1 || hit.Entity != 2 {
		t.Errorf("leaving a touched box: %+v", hit)
	}
	if in, out := scene.Contents(vec{110, 0, 30}), scene.Contents(vec{110, 0, 33}); in != bsp.ContentsPlayer || out != 0 {
		t.Errorf("contents %#x inside and %#x above", in, out)
	}
	if got, want := scene.Map.Bounds(other), (sharedgame.Box{Mins: vec{84, -16, -24}, Maxs: vec{116, 16, 32}}); got != want {
		t.Errorf("bounds %v, want %v", got, want)
	}
}

func TestNonsenseIsHarmless(t *testing.T) {
	m := hall()
	for _, bad := range []float32{float32(math.NaN()), float32(math.Inf(1)), -math.MaxFloat32} {
		p := vec{0, bad, 0}
		scene := collide.Scene{Map: m, Bodies: []collide.Body{
			{Model: 1, Origin: p}, {Model: 2, Angles: p}, {Model: -1}, {Origin: p, Box: player, Contents: anything},
		}}
		for _, hit := range []collide.Hit{
			scene.Trace(p, vec{}, player, anything), scene.Trace(vec{}, p, player, anything),
			scene.Trace(vec{}, vec{}, sharedgame.Box{Maxs: p}, anything),
		} {
			if !hit.AllSolid || hit.Fraction != 0 {
				t.Errorf("with %v: %+v", bad, hit)
			}
		}
		if hit := scene.Trace(vec{-99, 0, 0}, vec{1e9, 0, 0}, player, anything); mgl32.Abs(hit.End[0]-1008) > 0.1 {
			t.Errorf("past bodies with %v: %+v", bad, hit)
		}
		scene.Contents(p)
		m.BoxClusters(sharedgame.Box{Mins: p, Maxs: p}, nil)
	}
}

func TestQueriesDoNotAllocate(t *testing.T) {
	scene := collide.Scene{Map: hall(), Bodies: []collide.Body{
		{Model: 1, Angles: vec{10, 20, 30}}, {Model: 2}, {Box: player, Contents: bsp.ContentsPlayer},
	}}
	clusters := make([]int32, 0, 64)
	if n := testing.AllocsPerRun(10, func() {
		scene.Trace(vec{300, 90, 0}, vec{}, player, anything)
		scene.Map.Trace(vec{}, vec{0, 0, 5000}, player, anything)
		scene.Contents(vec{})
		scene.Map.BoxClusters(scene.Map.Bounds(scene.Bodies[0]), clusters)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
