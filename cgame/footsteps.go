package cgame

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/text"
	"glint/sharedgame"
	"glint/sharedgame/collide"
)

// material is what a surface sounds like: an index into materials.
type material int

const (
	plainFloor material = iota
	metal
)

// materials has each physical_material_kind, and the words in a texture's name that suggest it where none is stated.
var materials = [...]struct{ kind, words, footstep string }{
	plainFloor: {"floor", "", "player/steps/floor.wav"},
	metal:      {"metal", "metal steel grate grating plate rust pipe vent duct", "player/steps/metal.wav"},
	{"carpet", "carpet rug", "player/steps/carpet.wav"},
	{"dirt", "dirt mud sand ground", "player/steps/dirt.wav"},
	{"grass", "grass moss lawn", "player/steps/grass.wav"},
	{"gravel", "gravel rock rubble", "player/steps/gravel.wav"},
	{"snow", "snow", "player/steps/snow.wav"},
	{"tile", "tile marble", "player/steps/tile.wav"},
	{"wood", "wood plank crate board", "player/steps/wood.wav"},
}

// floorUnder finds what a figure stands on, also with only its heel.
func (g *Game) floorUnder(origin mgl32.Vec3) collide.Hit {
	const legs, foot = 48, 15
	sole := sharedgame.Box{Mins: mgl32.Vec3{-foot, -foot, 0}, Maxs: mgl32.Vec3{foot, foot, 0}}
	return g.walls().Trace(origin.Add(mgl32.Vec3{0, 0, 1}), origin.Sub(mgl32.Vec3{0, 0, legs}), sole, sharedgame.MaskSolid)
}

func (g *Game) footstepAt(origin mgl32.Vec3) string {
	floor := g.floorUnder(origin)
	if g.inLiquid(floor.End.Add(mgl32.Vec3{0, 0, 1})) {
		return "player/steps/water.wav"
	}
	return materials[g.materialOf(floor.TexInfo)].footstep
}

func (g *Game) materialOf(texInfo int32) material {
	if texInfo < 0 {
		return plainFloor
	}
	texture := g.Level.Map.TexInfos[texInfo].Texture
	m, known := g.floors[texture]
	if !known {
		m = g.readMaterial(strings.ToLower(texture))
		g.floors[texture] = m
	}
	return m
}

func (g *Game) readMaterial(texture string) material {
	var keys struct {
		Kind string `json:"physical_material_kind"`
	}
	file := "textures/" + texture + ".wal_json"
	if data, err := g.library.Files().ReadFile(file); err == nil {
		_ = text.DecodeJSON(data, &keys) // the server tells of a file that is broken
	}
	for i, m := range materials {
		suggested := slices.ContainsFunc(strings.Fields(m.words), func(word string) bool { return strings.Contains(texture, word) })
		if strings.EqualFold(keys.Kind, m.kind) || keys.Kind == "" && suggested {
			return material(i)
		}
	}
	if keys.Kind != "" && !strings.EqualFold(keys.Kind, "default") {
		g.log.Printf("warning: %s: physical_material_kind %q is unknown, so it sounds like a plain floor", file, keys.Kind)
	}
	return plainFloor
}
