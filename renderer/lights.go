package renderer

import (
	"slices"

	"glint/renderer/internal/gpu"
	"glint/renderer/internal/lighttree"
	"glint/renderer/scene"
)

// lights is one tree over all emitters. The branch of the world's fixed ones is built once;
// the rest, which joins it to this frame's emitters, follows it in the same arrays.
type lights struct {
	nodes    gpu.Array[lighttree.Node]
	emitters gpu.Array[lighttree.Emitter]
	root     uint32

	fixed         *lighttree.Tree
	fixedEmitters int
	styled        []scene.Light // the world's, that are not fixed
	all           lighttree.Tree
	built         bool // all is that of the emitters before

	now, before []lighttree.Emitter // those of a frame that are not fixed
}

func (l *lights) clear() { l.fixed, l.built = nil, false }

// begin starts a frame with the lights of its world, which is placed as an instance, and its own.
func (l *lights) begin(f *gpu.Frame, world *storedModel, placed *scene.Instance, frame *scene.Frame) {
	if l.fixed == nil {
		l.fix(f, world, placed, frame.World.Lights)
	}
	l.now, l.before = l.before[:0], l.now
	for i := range world.lamps {
		if world.lamps[i].live {
			l.now = world.lamps[i].appendPlaced(l.now, placed, frame.Styles)
		}
	}
	for _, lights := range [][]scene.Light{l.styled, frame.Lights} {
		for _, light := range lights {
			l.now = append(l.now, bulbOf(light, frame.Styles))
		}
	}
}

func (l *lights) fix(f *gpu.Frame, world *storedModel, placed *scene.Instance, bulbs []scene.Light) {
	var emitters []lighttree.Emitter
	for i := range world.lamps {
		if !world.lamps[i].live {
			emitters = world.lamps[i].appendPlaced(emitters, placed, nil)
		}
	}
	l.styled = l.styled[:0]
	for _, light := range bulbs {
		if light.Style == 0 {
			emitters = append(emitters, bulbOf(light, nil))
		} else {
			l.styled = append(l.styled, light)
		}
	}
	l.fixed, l.fixedEmitters = new(lighttree.Tree), len(emitters)
	l.fixed.Build(emitters, nil, 0)
	l.nodes.Set(f, l.fixed.Nodes...)
	l.emitters.Set(f, emitters...)
}

func bulbOf(light scene.Light, styles []float32) lighttree.Emitter {
	e := lighttree.Bulb(light.Position, light.Intensity.Mul(styleValue(styles, light.Style)), light.Softening, light.Radius)
	if light.Outer > 0 {
		e.Aim(light.Direction, light.Inner, light.Outer)
	}
	return e
}

func (l *lights) addModel(m *storedModel, instance *scene.Instance, styles []float32) {
	for i := range m.lamps {
		l.now = m.lamps[i].appendPlaced(l.now, instance, styles)
	}
}

func (l *lights) upload(f *gpu.Frame) {
	if l.built && slices.Equal(l.now, l.before) {
		return
	}
	l.all.Build(l.now, l.fixed, l.fixedEmitters)
	l.emitters.Truncate(l.fixedEmitters)
	l.emitters.Append(f, l.now...)
	l.nodes.Truncate(len(l.fixed.Nodes))
	l.root, l.built = uint32(l.nodes.Append(f, l.all.Nodes...)), true
	if len(l.all.Nodes) == 0 {
		l.root = none
	}
}

func (l *lights) bind(d descriptors) {
	d[bindLightNodes] = l.nodes.Buffer.Descriptor()
	d[bindEmitters] = l.emitters.Buffer.Descriptor()
}

func (l *lights) destroy(g *gpu.GPU) {
	l.nodes.Destroy(g)
	l.emitters.Destroy(g)
}
