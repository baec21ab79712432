package renderer

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/lighttree"
	"glint/renderer/scene"
)

// lights is one tree over all emitters. The world's branch is built once;
// the rest, which joins it to this frame's emitters, follows it in the same arrays.
type lights struct {
	nodes    gpu.Array[lighttree.Node]
	emitters gpu.Array[lighttree.Emitter]
	root     uint32

	fixed         *lighttree.Tree
	fixedEmitters int
	all           lighttree.Tree
	moving        []lighttree.Emitter
}

func (l *lights) clear() { l.fixed = nil }

// begin starts a frame with its point lights.
func (l *lights) begin(f *gpu.Frame, world *storedModel, fixed, moving []scene.Light) {
	if l.fixed == nil {
		emitters := appendPoints(slices.Clone(world.emitters), fixed)
		l.fixed, l.fixedEmitters = new(lighttree.Tree), len(emitters)
		l.fixed.Build(emitters, nil, 0)
		l.nodes.Set(f, l.fixed.Nodes...)
		l.emitters.Set(f, emitters...)
	}
	l.moving = appendPoints(l.moving[:0], moving)
}

func appendPoints(emitters []lighttree.Emitter, points []scene.Light) []lighttree.Emitter {
	for _, p := range points {
		emitters = append(emitters, lighttree.Point(p.Position, p.Intensity, p.Softening))
	}
	return emitters
}

func (l *lights) addModel(m *storedModel, instance *scene.Instance) {
	toWorld := func(p mgl32.Vec3) mgl32.Vec3 { return instance.Axes.Mul3x1(p).Add(instance.Origin) }
	for _, e := range m.emitters {
		l.moving = append(l.moving, lighttree.Triangle(toWorld(e.A), toWorld(e.B), toWorld(e.C), e.Light))
	}
}

func (l *lights) upload(f *gpu.Frame) {
	l.all.Build(l.moving, l.fixed, l.fixedEmitters)
	l.emitters.Truncate(l.fixedEmitters)
	l.emitters.Append(f, l.moving...)
	l.nodes.Truncate(len(l.fixed.Nodes))
	l.root = uint32(l.nodes.Append(f, l.all.Nodes...))
	if len(l.all.Nodes) == 0 {
		l.root = none
	}
}
