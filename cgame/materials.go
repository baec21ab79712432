package cgame

import (
	"glint/assets"
	"glint/cgame/internal/looks"
	"glint/renderer/scene"
)

// Surface is a material as some mesh wears it.
type Surface = looks.Surface

// SurfaceOf returns what a mesh of a model that Draw has just given shows at a texture frame.
func (g *Game) SurfaceOf(m *scene.Model, mesh, textureFrame int) (Surface, error) {
	return g.looks.SurfaceOf(m, mesh, textureFrame)
}

// EditMaterial sets a key of a surface's material, wherever that is worn, until the looks are loaded again.
func (g *Game) EditMaterial(s Surface, key, value string) error { return g.looks.Edit(s, key, value) }

// Materials returns the level's entries, with the edits. LoadLooks must have succeeded.
func (g *Game) Materials() assets.Materials { return g.looks.Materials() }
