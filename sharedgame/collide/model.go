package collide

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// model is the brushes of the world or of one brush entity, with a hierarchy to find them by.
type model struct {
	bounds   sharedgame.Box
	radius   float64 // about the model's origin
	brushes  []brush
	slants   []side
	shapes   []shape // by brush; nil for the world, which never turns
	grid     grid
	nodes    []node       // the root is the first
	all      *list        // with no more than fewBrushes
	contents bsp.Contents // of any brush
}

// brush is a box less what lies in front of its slanted sides.
type brush struct {
	box      sharedgame.Box
	contents bsp.Contents
	slants   bsp.Span // of model.slants
	texInfos [len(axialNormals)]int32
}

type side struct {
	bsp.Plane
	texInfo int32
}

// fewBrushes is as many as are sooner tried in a row than found in a hierarchy.
const fewBrushes = 16

// unbounded stands in for an axial side that a brush lacks.
const unbounded = 2 * bsp.MaxCoordinate

// loader turns the map's brushes into models. The records of a damaged file can overlap so that
// a small file describes endless geometry; the budgets, far above any compiler's needs, cut that off.
type loader struct {
	source       *bsp.Map
	lastModel    []int // by brush: one more than the last model that took it
	worldBrushes []int32
	indexBudget  int // leaf brushes and sides yet to be read
	shapeBudget  int // plane tests yet to be made
}

func loadModels(m *bsp.Map) (models []model, worldBrushes []int32) {
	l := loader{
		source:       m,
		lastModel:    make([]int, len(m.Brushes)),
		worldBrushes: slices.Repeat([]int32{bsp.None}, len(m.Brushes)),
		indexBudget:  8*(len(m.LeafBrushes)+len(m.BrushSides)) + 1<<12,
		shapeBudget:  1 << 27,
	}
	models = make([]model, len(m.Models))
	for i := range models {
		model := &models[i]
		l.gather(model, i, m.Models[i].Root)
		model.bounds = sharedgame.Box{Mins: m.Models[i].Mins, Maxs: m.Models[i].Maxs}
		model.finish()
	}
	return models, l.worldBrushes
}

func (l *loader) gather(into *model, index int, child bsp.Child) {
	for ; child >= 0; child = l.source.Nodes[child].Children[1] {
		l.gather(into, index, l.source.Nodes[child].Children[0])
	}
	brushes := bsp.Slice(l.source.LeafBrushes, l.source.Leafs[^child].Brushes)
	if !spend(&l.indexBudget, len(brushes)) {
		return
	}
	for _, i := range brushes {
		b := l.source.Brushes[i]
		if l.lastModel[i] <= index && b.Sides.Count > 0 && spend(&l.indexBudget, int(b.Sides.Count)) {
			l.lastModel[i] = index + 1
			if index == 0 {
				l.worldBrushes[i] = int32(len(into.brushes))
			}
			l.addBrush(into, b, index > 0)
		}
	}
}

func spend(budget *int, cost int) bool {
	if cost > *budget {
		return false
	}
	*budget -= cost
	return true
}

func (l *loader) addBrush(into *model, source bsp.Brush, canTurn bool) {
	far := mgl32.Vec3{unbounded, unbounded, unbounded}
	b := brush{
		box:      sharedgame.Box{Mins: far.Mul(-1), Maxs: far},
		contents: source.Contents,
		slants:   bsp.Span{First: uint32(len(into.slants))},
	}
	sides := bsp.Slice(l.source.BrushSides, source.Sides)
	for i := range b.texInfos {
		b.texInfos[i] = sides[0].TexInfo
	}
	var present uint
	for _, s := range sides {
		p := &l.source.Planes[s.Plane]
		i, ok := axialSide(p.Normal)
		if !ok || present&(1<<i) != 0 {
			into.slants = append(into.slants, side{*p, s.TexInfo})
			b.slants.Count++
			continue
		}
		present |= 1 << i
		b.texInfos[i] = s.TexInfo
		if i%2 == 0 {
			b.box.Mins[i/2] = -p.Dist
		} else {
			b.box.Maxs[i/2] = p.Dist
		}
	}
	bevelled := present == 1<<len(axialNormals)-1
	if canTurn || !bevelled {
		shape := shapeOf(&b, bsp.Slice(into.slants, b.slants), &l.shapeBudget)
		if !bevelled {
			b.box = shape.bounds()
		}
		if canTurn {
			into.shapes = append(into.shapes, shape)
		}
	}
	into.brushes = append(into.brushes, b)
}

// axialSide returns the index of a normal among axialNormals.
func axialSide(normal mgl32.Vec3) (index int, ok bool) {
	wide := widen(&normal)
	for i := range axialNormals {
		if axialNormals[i] == wide {
			return i, true
		}
	}
	return 0, false
}

func (m *model) finish() {
	if len(m.brushes) > 0 {
		m.bounds = m.brushes[0].box
	}
	mins, maxs := widen(&m.bounds.Mins), widen(&m.bounds.Maxs)
	for i := range m.brushes {
		mins, maxs = mins.min(widen(&m.brushes[i].box.Mins)), maxs.max(widen(&m.brushes[i].box.Maxs))
	}
	m.bounds = sharedgame.Box{Mins: mins.narrow(), Maxs: maxs.narrow()}
	m.radius = mins.abs().max(maxs.abs()).length()
	m.grid = gridOver(mins, maxs)
	m.nodes = buildHierarchy(m.brushes, &m.grid)
	for _, contents := range m.nodes[0].contents {
		m.contents |= contents
	}
	if len(m.brushes) <= fewBrushes {
		const everywhere = lastCell*everyLane | guardBits
		m.all = new(list)
		m.all.fill(m, [6]lanes{0, everywhere, 0, everywhere, 0, everywhere})
	}
}
