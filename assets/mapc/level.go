package mapc

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/assets/mapc/internal/brush"
	"glint/assets/mapc/internal/geom"
	"glint/assets/mapc/internal/source"
)

// level is a source with its brushes sorted into models.
type level struct {
	place       source.Place // of worldspawn
	entities    []bsp.Entity
	models      [][]*brush.Brush // the world's first
	hints       []geom.Face
	occupants   []occupant
	areaPortals []source.Place // by number, less 1
}

// occupant is a point entity. Where it stands is inside the map.
type occupant struct {
	place  source.Place
	class  string
	origin geom.Vec
}

func (l *level) occupantOrigins() []geom.Vec {
	origins := make([]geom.Vec, len(l.occupants))
	for i, o := range l.occupants {
		origins[i] = o.origin
	}
	return origins
}

func classOf(e *source.Entity) string { return strings.ToLower(e.Keys.Get("classname")) }

func (c *compiler) assemble(entities []source.Entity) (*level, error) {
	world := slices.IndexFunc(entities, func(e source.Entity) bool { return classOf(&e) == "worldspawn" })
	if world < 0 {
		return nil, fmt.Errorf("%s: there is no worldspawn entity", c.name)
	}
	l := &level{place: entities[world].Place, entities: []bsp.Entity{gameKeys(entities[world].Keys)}, models: make([][]*brush.Brush, 1)}
	groups := newGroups(entities)
	for i := range entities {
		e := &entities[i]
		for k, pair := range e.Keys {
			if err := pair.CheckDecimalMark(); err != nil {
				c.warn(e.Place.At(e.KeyLines[k]), err.Error())
			}
		}
		var err error
		switch class := classOf(e); {
		case groups.omitted(e):
		case class == "worldspawn" || class == "func_group" || strings.HasPrefix(class, "func_detail"):
			err = c.addToWorld(l, e)
		case class == "func_areaportal" && len(e.Brushes) > 0:
			err = c.addAreaPortal(l, e)
		case len(e.Brushes) > 0:
			err = c.addBrushEntity(l, e)
		default:
			c.addPointEntity(l, e)
		}
		if err != nil {
			return nil, err
		}
	}
	return l, nil
}

// gameKeys drops the keys that only TrenchBroom reads.
func gameKeys(keys bsp.Entity) bsp.Entity {
	return slices.DeleteFunc(slices.Clone(keys), func(p bsp.Pair) bool { return strings.HasPrefix(p.Key, "_tb_") })
}

func withKey(keys bsp.Entity, key, value string) bsp.Entity {
	keys = slices.DeleteFunc(keys, func(p bsp.Pair) bool { return strings.EqualFold(p.Key, key) })
	return append(keys, bsp.Pair{Key: key, Value: value})
}

func (c *compiler) addToWorld(l *level, e *source.Entity) error {
	brushes, err := c.brushesOf(e, geom.Vec{})
	for _, b := range brushes {
		for i, side := range b.Sides {
			if side.Flags&bsp.SurfaceHint != 0 {
				l.hints = append(l.hints, b.Shape[i])
			}
		}
		switch {
		case b.Contents&bsp.ContentsOrigin != 0:
			c.warn(b.place, "skipped an origin brush, which only a brush entity can have")
		case b.Contents != 0:
			l.models[0] = append(l.models[0], b.Brush)
		}
	}
	return err
}

func (c *compiler) addAreaPortal(l *level, e *source.Entity) error {
	brushes, err := c.brushesOf(e, geom.Vec{})
	l.areaPortals = append(l.areaPortals, e.Place)
	for _, b := range brushes {
		b.Contents, b.Portal = bsp.ContentsAreaPortal, len(l.areaPortals)
		l.models[0] = append(l.models[0], b.Brush)
	}
	l.entities = append(l.entities, withKey(gameKeys(e.Keys), "style", strconv.Itoa(len(l.areaPortals))))
	return err
}

// addBrushEntity makes a model whose brushes are relative to the entity's origin.
func (c *compiler) addBrushEntity(l *level, e *source.Entity) error {
	keys := gameKeys(e.Keys)
	origin, hasBrush, err := c.originBrush(e)
	if err != nil {
		return err
	}
	if hasBrush {
		keys = withKey(keys, "origin", formatVector(origin))
	} else {
		origin, _ = c.origin(e)
	}
	brushes, err := c.brushesOf(e, origin)
	var model []*brush.Brush
	for _, b := range brushes {
		if b.Contents != 0 && b.Contents&bsp.ContentsOrigin == 0 {
			model = append(model, b.Brush)
		}
	}
	if len(model) == 0 {
		c.warn(e.Place, "skipped a "+classOf(e)+" that has no usable brush")
		return err
	}
	l.entities = append(l.entities, withKey(keys, "model", "*"+strconv.Itoa(len(l.models))))
	l.models = append(l.models, model)
	return err
}

func (c *compiler) addPointEntity(l *level, e *source.Entity) {
	l.entities = append(l.entities, gameKeys(e.Keys))
	origin, placed := c.origin(e)
	if placed {
		l.occupants = append(l.occupants, occupant{e.Place, classOf(e), origin})
	}
	if classOf(e) == "misc_model" && c.number(e, "solid", 0) != 0 {
		l.models[0] = append(l.models[0], c.propBrushes(e, origin)...)
	}
}

// origin reads the key of that name, and reports whether the entity has a good one.
func (c *compiler) origin(e *source.Entity) (geom.Vec, bool) {
	origin, err := e.Keys.Vector("origin", mgl32.Vec3{})
	if err != nil {
		c.warn(e.Place, err.Error())
	}
	return geom.Widen(origin), err == nil && e.Keys.Get("origin") != ""
}

func (c *compiler) number(e *source.Entity, key string, fallback float32) float64 {
	x, err := e.Keys.Float(key, fallback)
	if err != nil {
		c.warn(e.Place, err.Error())
	}
	return float64(x)
}
