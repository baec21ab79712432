package mapc

import (
	"cmp"

	"glint/assets/mapc/internal/source"
)

// groups is TrenchBroom's groups and layers, by id. The default layer is worldspawn, with the empty id.
type groups map[string]*source.Entity

func newGroups(entities []source.Entity) groups {
	g := groups{}
	for i := range entities {
		e := &entities[i]
		if id := e.Keys.Get("_tb_id"); id != "" && e.Keys.Has("_tb_type") || classOf(e) == "worldspawn" {
			g[id] = e
		}
	}
	return g
}

// omitted reports whether an entity is, or lies in, a layer that is marked to be left out.
func (g groups) omitted(e *source.Entity) bool {
	const maxNesting = 64 // groups that hold each other have no layer
	for i := 0; i < maxNesting && e != nil; i++ {
		if e.Keys.Get("_tb_type") == "_tb_layer" || e == g[""] {
			return e.Keys.Get("_tb_layer_omit_from_export") == "1"
		}
		e = g[cmp.Or(e.Keys.Get("_tb_group"), e.Keys.Get("_tb_layer"))]
	}
	return false
}
