package lighttree

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func scatter(random *rand.Rand, n int) (emitters []Emitter) {
	within := func(reach float32) mgl32.Vec3 {
		return mgl32.Vec3{random.Float32() - 0.5, random.Float32() - 0.5, random.Float32() - 0.5}.Mul(reach)
	}
	for i := range n {
		if at := within(1000); i%5 == 0 {
			emitters = append(emitters, Bulb(at, mgl32.Vec3{9, 9, 9}, 10, 3))
		} else {
			emitters = append(emitters, Triangle(at, at.Add(within(50)), at.Add(within(50)), mgl32.Vec3{1, 1, 1}))
		}
	}
	return emitters
}

// A node that does not bound what is below it would make shaders lose light.
func TestEveryNodeBoundsItsEmittersAndEachIsReachedOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, counts := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {300, 0}, {300, 40}} {
		fixed, moving := scatter(random, counts[0]), scatter(random, counts[1])
		var base, all Tree
		base.Build(fixed, nil, 0)
		all.Build(moving, &base, len(fixed))
		nodes, emitters := slices.Concat(base.Nodes, all.Nodes), slices.Concat(fixed, moving)

		var below func(node Node) []int
		below = func(node Node) []int {
			if node.Power == 0 {
				return nil
			}
			found := []int{int(node.Child &^ Leaf)}
			if node.Child&Leaf == 0 {
				found = append(below(nodes[node.Child]), below(nodes[node.Child+1])...)
			}
			for _, i := range found {
				if !node.holds(emitters[i]) {
					t.Fatalf("%+v does not hold %+v", node, emitters[i])
				}
			}
			return found
		}
		reached := below(nodes[len(base.Nodes)])
		slices.Sort(reached)
		if len(reached) != len(emitters) || len(slices.Compact(reached)) != len(emitters) {
			t.Errorf("%v: %d of %d emitters are reached", counts, len(reached), len(emitters))
		}
	}
}

func (n Node) holds(e Emitter) bool {
	axis := mgl32.Vec3{float32(n.Cone[0]), float32(n.Cone[1]), float32(n.Cone[2])}.Mul(1.0 / math.MaxInt16)
	inCone := n.Cone[3] == -math.MaxInt16 ||
		e.Softening == 0 && axis.Dot(e.B.Sub(e.A).Cross(e.C.Sub(e.A)).Normalize()) >= float32(n.Cone[3])/math.MaxInt16-1e-4
	outside := func(p mgl32.Vec3) bool { return p.Sub(n.Centre).Len() > n.Radius+1e-3 }
	return inCone && !outside(e.A) && (e.Softening > 0 || !outside(e.B) && !outside(e.C))
}

func TestWhatCannotShineIsLeftOut(t *testing.T) {
	var tree Tree
	at := mgl32.Vec3{1, 2, 3}
	tree.Build([]Emitter{Triangle(at, at, at, at), Bulb(at, mgl32.Vec3{}, 1, 1)}, nil, 0)
	if len(tree.Nodes) != 0 {
		t.Errorf("the tree has %d nodes", len(tree.Nodes))
	}
}
