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
	nodes      gpu.Array[lighttree.Node]
	emitters   gpu.Array[lighttree.Emitter]
	successors gpu.Array[uint32]
	root       uint32

	fixed         *lighttree.Tree
	fixedEmitters int
	styled        []scene.Light // the world's, that are not fixed
	all           lighttree.Tree
	built         bool // all is that of the emitters before

	now, before emitterSet
	records     []lighttree.Emitter
	followers   []uint32
}

// emitterSet is the emitters of one frame that are not fixed.
type emitterSet struct {
	all    []lighttree.Emitter
	owners map[owner]span
}

// owner is what makes a run of emitters the same from frame to frame.
type owner struct {
	kind ownerKind
	id   uint32
}

type ownerKind uint8

const (
	ownedByWorld ownerKind = iota
	ownedByLight
	ownedByInstance
)

type span struct{ first, count int }

func (l *lights) clear() {
	l.fixed, l.built = nil, false
	l.now, l.before = emitterSet{owners: map[owner]span{}}, emitterSet{owners: map[owner]span{}}
}

// begin starts a frame with the lights of its world, which is placed as an instance, and its own.
func (l *lights) begin(f *gpu.Frame, world *storedModel, placed *scene.Instance, frame *scene.Frame) {
	if l.fixed == nil {
		l.fix(f, world, placed, frame.World.Lights)
	}
	l.now, l.before = l.before, l.now
	l.now.all = l.now.all[:0]
	clear(l.now.owners)

	for i := range world.lamps {
		if world.lamps[i].live {
			l.now.all = world.lamps[i].appendPlaced(l.now.all, placed, frame.Styles)
		}
	}
	for _, light := range l.styled {
		l.now.all = append(l.now.all, bulbOf(light, frame.Styles))
	}
	l.now.own(owner{kind: ownedByWorld}, 0)
	for _, light := range frame.Lights {
		l.now.all = append(l.now.all, bulbOf(light, frame.Styles))
		l.now.own(owner{ownedByLight, light.ID}, len(l.now.all)-1)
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

// own gives the emitters from first on to an owner.
func (s *emitterSet) own(o owner, first int) {
	if first < len(s.all) {
		s.owners[o] = span{first, len(s.all) - first}
	}
}

func (l *lights) addModel(m *storedModel, instance *scene.Instance, styles []float32) {
	first := len(l.now.all)
	for i := range m.lamps {
		l.now.all = m.lamps[i].appendPlaced(l.now.all, instance, styles)
	}
	l.now.own(owner{ownedByInstance, instance.ID}, first)
}

func (l *lights) upload(f *gpu.Frame) {
	if !l.built || !slices.Equal(l.now.all, l.before.all) {
		l.all.Build(l.now.all, l.fixed, l.fixedEmitters)
		l.nodes.Truncate(len(l.fixed.Nodes))
		l.root, l.built = uint32(l.nodes.Append(f, l.all.Nodes...)), true
		if len(l.all.Nodes) == 0 {
			l.root = none
		}
	}
	l.match()
	l.emitters.Truncate(l.fixedEmitters)
	l.emitters.Append(f, l.records...)
	l.successors.Set(f, l.followers...)
}

// match finds what has become of the last frame's emitters, which the reservoirs still name.
func (l *lights) match() {
	l.records, l.followers = append(l.records[:0], l.now.all...), l.followers[:0]
	for i := range l.records {
		l.records[i].Before = 0
	}
	for range l.before.all {
		l.followers = append(l.followers, none)
	}
	for o, now := range l.now.owners {
		was := l.before.owners[o]
		for i := 0; i < now.count && was.count == now.count; i++ {
			e := &l.records[now.first+i]
			e.Before = min(lighttree.Luminance(l.before.all[was.first+i].Light)/max(lighttree.Luminance(e.Light), 1e-20), 1)
			l.followers[was.first+i] = uint32(l.fixedEmitters + now.first + i)
		}
	}
}

func (l *lights) bind(d *descriptors) {
	d[bindLightNodes] = l.nodes.Buffer.Descriptor()
	d[bindEmitters] = l.emitters.Buffer.Descriptor()
	d[bindSuccessors] = l.successors.Buffer.Descriptor()
}

func (l *lights) destroy(g *gpu.GPU) {
	l.nodes.Destroy(g)
	l.emitters.Destroy(g)
	l.successors.Destroy(g)
}
