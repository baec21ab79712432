package main

import (
	"cmp"

	"glint/assets/base/internal/paint"
)

// recipe says how to make one material. At the standard map scale four texels are one unit, about an inch.
type recipe struct {
	name   string
	draw   func(*paint.Canvas)
	header header
	kind   string
	scale  float32 // of its pictures' sides, if that is not 1
}

func (r recipe) material(side int) paint.Material {
	canvas := paint.NewCanvas(r.name, int(float32(side)*cmp.Or(r.scale, 1)))
	r.draw(canvas)
	return paint.Material{Name: "textures/station/" + r.name, Kind: r.kind, Images: canvas.Images()}
}

// catalogue lists every material of the station.
func catalogue(w signwriter) []recipe {
	metal, tile := header{Footsteps: "metal"}, header{Footsteps: "tile"}
	cutOut := header{Contents: []string{"WINDOW"}, Flags: []string{"ALPHATEST"}, Footsteps: "metal"}
	light := func(value int) header { return header{Flags: []string{"LIGHT"}, Value: value} }
	return []recipe{
		{name: "concrete", draw: concrete},
		{name: "concrete_panel", draw: concretePanel},
		{name: "concrete_damp", draw: concreteDamp},
		{name: "concrete_floor", draw: concreteFloor},
		{name: "asphalt", draw: asphalt},
		{name: "rock", draw: rock, header: header{Footsteps: "gravel"}},
		{name: "brick", draw: brick},
		{name: "plaster_cream", draw: plaster(0xcec6b0)},
		{name: "plaster_teal", draw: plaster(0x709a96)},
		{name: "tile_white", draw: tileWhite, header: tile},
		{name: "tile_pool", draw: tilePool, header: tile},
		{name: "tile_floor", draw: tileFloor, header: tile},
		{name: "ceiling", draw: ceiling},

		{name: "steel", draw: steel, header: metal},
		{name: "steel_dark", draw: paintedSteel(structuralBlue), header: metal},
		{name: "rust", draw: rust, header: metal},
		{name: "paint_yellow", draw: paintedSteel(safetyYellow), header: metal},
		{name: "paint_red", draw: paintedSteel(signalRed), header: metal},
		{name: "paint_blue", draw: paintedSteel(signalBlue), header: metal},
		{name: "paint_teal", draw: paintedSteel(machineTeal), header: metal},
		{name: "hazard", draw: hazard, header: metal},
		{name: "tread", draw: tread, header: metal},
		{name: "corrugated", draw: corrugated, header: metal},
		{name: "panel", draw: panel, header: metal},
		{name: "vent", draw: vent, header: metal},
		{name: "trim", draw: trim, header: metal},
		{name: "pipe", draw: pipe(0x9aa5a3), header: metal},
		{name: "pipe_red", draw: pipe(signalRed), header: metal},
		{name: "door", draw: w.door, header: metal},
		{name: "crate", draw: w.crate, header: metal},

		{name: "grating", draw: grating, header: cutOut},
		{name: "fence", draw: fence, header: cutOut},
		{name: "glass", draw: glass, kind: "GLASS", header: header{Flags: []string{"TRANS33"}}},
		{name: "water", draw: water, kind: "WATER", header: header{Contents: []string{"WATER"}, Flags: []string{"WARP", "TRANS66"}}},
		{name: "sea", draw: sea},
		{name: "cascade", draw: cascade, header: header{Contents: []string{"MIST"}, Flags: []string{"FLOWING"}}},

		{name: "lamp_cool", draw: lamp(0xdcecff), header: light(4000)},
		{name: "lamp_warm", draw: lamp(0xffd6a0), header: light(4000)},
		{name: "lamp_red", draw: lamp(0xff3420), header: light(4000)},
		{name: "lamp_blue", draw: lamp(0x3070ff), header: light(4000)},
		{name: "lamp_green", draw: lamp(0x58ffb0), header: light(4000)},
		{name: "screen", draw: w.screen, header: light(150)},
		{name: "console", draw: w.console, header: light(100)},

		{name: "sign_areas", draw: w.areaSigns, header: metal},
		{name: "sign_ways", draw: w.waySigns, header: metal},
		{name: "sign_coolant", draw: w.coolantSigns, header: metal},
		{name: "sign_spillway", draw: w.spillwaySigns, header: metal},
		{name: "sign_turbine", draw: w.turbineSigns, header: metal},
		{name: "sign_reactor", draw: w.reactorSigns, header: metal},
		{name: "sign_warnings", draw: w.warningSigns, header: metal},
	}
}
