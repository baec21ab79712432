package bvh

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"
)

// leaves returns each leaf's items. It fails unless the levels lie as refit.comp walks them.
func leaves(t rapid.TB, tree *Tree) (found [][]uint32) {
	starts := tree.Levels
	var visit func(child uint32, depth int)
	visit = func(child uint32, depth int) {
		if child&Leaf != 0 {
			found = append(found, tree.Order[child&^Leaf>>3:][:child&7])
			return
		}
		if depth >= MaxDepth || child < starts[depth] || child >= starts[depth+1] {
			t.Fatalf("node %d is at depth %d, and the levels start at %v", child, depth, starts)
		}
		visit(tree.Nodes[child].Left.Child, depth+1)
		visit(tree.Nodes[child].Right.Child, depth+1)
	}
	visit(0, 0)
	return found
}

func TestEveryItemIsInOneLeaf(t *testing.T) {
	var tree Tree
	rapid.Check(t, func(t *rapid.T) {
		// Powers of 20 make the most lopsided splits, and repeats leave nothing to split by.
		var boxes []Box
		for _, power := range rapid.SliceOfN(rapid.IntRange(-28, 12), 0, 300).Draw(t, "powers") {
			at := mgl32.Vec3{float32(math.Pow(20, float64(power))), 0, 0}
			boxes = append(boxes, Around(at, at.Add(mgl32.Vec3{0, 1, 1})))
		}
		leafSize := rapid.IntRange(1, 7).Draw(t, "leaf size")
		tree.Build(boxes, leafSize)
		all := leaves(t, &tree)
		items := slices.Sorted(slices.Values(slices.Concat(all...)))
		if len(items) != len(boxes) || len(slices.Compact(items)) != len(boxes) || slices.ContainsFunc(all, func(l []uint32) bool { return len(l) > leafSize }) {
			t.Fatalf("%d items lie in the leaves %v", len(boxes), all)
		}
	})
}

func TestNeighboursShareALeaf(t *testing.T) {
	var boxes []Box
	for i := range 16 {
		at := mgl32.Vec3{float32(i % 2 * 1000), float32(i / 2 % 2 * 1000), float32(i)}
		boxes = append(boxes, Around(at, at.Add(mgl32.Vec3{1, 1, 1})))
	}
	var tree Tree
	tree.Build(boxes, 4)
	for _, leaf := range leaves(t, &tree) {
		if len(leaf) != 4 || slices.ContainsFunc(leaf, func(item uint32) bool { return item%4 != leaf[0]%4 }) {
			t.Errorf("the leaf %v is not one of the four clusters", leaf)
		}
	}
}
