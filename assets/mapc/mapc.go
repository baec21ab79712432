// Package mapc compiles .map sources into maps. See docs/compiler.md for its rules.
package mapc

import (
	"fmt"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/assets/mapc/internal/geom"
	"glint/assets/mapc/internal/source"
	"glint/assets/mapc/internal/surface"
	"glint/assets/mapc/internal/tree"
	"glint/assets/mapc/internal/vis"
)

// Version changes whenever the output for the same input may.
const Version = 7

const maxWarnings = 200

// Content is the game's files. A compile reads nothing else.
type Content interface {
	// ReadFile returns an error that wraps fs.ErrNotExist for a file that is not there.
	ReadFile(name string) ([]byte, error)
}

// Options are the optional parts of a compile.
type Options struct {
	// Progress, if not nil, hears how far each stage has come. It is called on the goroutine of Compile.
	Progress func(stage string, done, total int)
}

// Result is a compiled map.
type Result struct {
	BSP      []byte
	Warnings []string
	Leak     *Leak // nil in a sealed map
}

// Leak is a way from an entity to the void around the map.
type Leak struct {
	Entity string // its class, origin and line
	Points []mgl32.Vec3
}

// PointFile returns the way as the .pts file that editors draw.
func (l *Leak) PointFile() []byte {
	var text []byte
	for _, p := range l.Points {
		text = fmt.Appendf(text, "%.3f %.3f %.3f\n", p[0], p[1], p[2])
	}
	return text
}

// compiler is the state of one compile.
type compiler struct {
	name     string
	content  Content
	progress func(stage string, done, total int)
	budget   geom.Budget
	brushes  []placedBrush // all that have been built
	textures *textures
	props    map[propKey]prop
	result   Result
}

// Compile turns a source into a map. Errors and warnings call the source name.
// The same source and content always give the same bytes.
func Compile(name string, source []byte, content Content, options Options) (*Result, error) {
	c := newCompiler(name, content, options)
	if err := c.compile(source); err != nil {
		return nil, err
	}
	return &c.result, nil
}

func newCompiler(name string, content Content, options Options) *compiler {
	c := &compiler{
		name: name, content: content, progress: options.Progress, budget: workLimit,
		textures: newTextures(content), props: map[propKey]prop{},
	}
	if c.progress == nil {
		c.progress = func(string, int, int) {}
	}
	return c
}

func (c *compiler) compile(data []byte) error {
	c.progress("brushes", 0, 1)
	entities, err := source.Parse(c.name, data)
	if err != nil {
		return err
	}
	l, err := c.assemble(entities)
	if err != nil {
		return err
	}
	c.fitBudget()
	c.progress("tree", 0, 1)
	world := tree.NewWorld(l.models[0], l.hints, l.occupantOrigins(), &c.budget)
	if err := c.checkBudget(); err != nil {
		return err
	}
	c.reportSeal(l, world)

	// The faces are independent of the rest, and have a budget of their own so that timing cannot change the outcome.
	meshes, faceBudget := make([]*surface.Mesh, len(l.models)), c.budget
	var faces sync.WaitGroup
	var hopeless atomic.Bool
	exposed := func(parts []geom.Polygon, face geom.Face) []geom.Polygon {
		if hopeless.Load() {
			faceBudget = -1
		}
		return world.Exposed(parts, face)
	}
	faces.Go(func() {
		meshes[0] = surface.Build(l.models[0], exposed, &faceBudget)
		for i := 1; i < len(l.models); i++ {
			meshes[i] = surface.Build(l.models[i], surface.Everywhere, &faceBudget)
		}
	})
	roots := []*tree.Node{world.Tree(&c.budget)}
	for i := 1; i < len(l.models); i++ {
		c.progress("models", i, len(l.models))
		roots = append(roots, tree.NewModel(l.models[i], &c.budget))
	}
	if err := c.checkBudget(); err != nil {
		hopeless.Store(true)
		faces.Wait()
		return err
	}
	w := newWriter()
	w.Visibility = vis.Compute(world.Clusters, world.Portals, world.Structural, func(done, total int) { c.progress("visibility", done, total) })
	c.progress("faces", 0, 1)
	faces.Wait()
	c.budget = min(c.budget, faceBudget)

	for i := 0; i < len(l.models) && !c.budget.Exhausted(); i++ {
		c.progress("writing", i, len(l.models))
		w.addModel(roots[i], l.models[i], meshes[i], &c.budget)
	}
	if err := c.checkBudget(); err != nil {
		return err
	}
	w.addAreas(world.Areas)
	w.Entities, w.TexInfos = l.entities, c.textures.infos
	return c.encode(&w.Map)
}

// encode also loads the result, so that a map that passes one of the loader's limits fails here.
func (c *compiler) encode(m *bsp.Map) (err error) {
	if c.result.BSP, err = bsp.Encode(m); err == nil {
		_, err = bsp.Decode(c.result.BSP)
	}
	if err != nil {
		return fmt.Errorf("%s: the map cannot be stored: %w", c.name, err)
	}
	return nil
}

func (c *compiler) warn(at source.Place, problem string) {
	switch count := len(c.result.Warnings); {
	case count < maxWarnings:
		c.result.Warnings = append(c.result.Warnings, at.String()+": "+problem)
	case count == maxWarnings:
		c.result.Warnings = append(c.result.Warnings, c.name+": further warnings are left out")
	}
}

// reportSeal tells of a leak, and of area portals that seal nothing.
func (c *compiler) reportSeal(l *level, world *tree.World) {
	switch {
	case world.Leak != nil:
		o := l.occupants[world.Leak.Occupant]
		leak := &Leak{Entity: fmt.Sprintf("%s at %s (line %d)", o.class, formatVector(o.origin), o.place.Line)}
		for _, p := range world.Leak.Path {
			leak.Points = append(leak.Points, geom.Narrow(p))
		}
		c.result.Leak = leak
		c.result.Warnings = append(c.result.Warnings, fmt.Sprintf("%v: leak: there is a way from %s to the void", o.place, leak.Entity))
		return // area portals cannot be judged while there is a way round them
	case !world.Sealed:
		c.warn(l.place, "no entity stands in the open, so the inside of the map is not known; add an info_player_start")
	case world.Crowded:
		c.warn(l.place, "there are too many structural brushes to work out what is seen from where; turn the small ones into detail")
	}
	for _, number := range world.IdlePortals {
		c.warn(l.areaPortals[number-1], "the area portal does not seal two areas off from each other")
	}
}

func formatVector(v geom.Vec) string {
	var text []byte
	for _, x := range geom.Narrow(v) {
		text = strconv.AppendFloat(append(text, ' '), float64(x), 'f', -1, 32)
	}
	return string(text[1:])
}
