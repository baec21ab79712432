// Command surfaces bakes the built-in game's materials, tool textures and sky.
//
//	surfaces OUTDIR [NAME...]
//
// A NAME is a material ("brick"), a tool ("clip") or the sky ("dusk"). With none, everything is baked,
// and only then is materials/station.mat written.
package main

import "glint/assets/base/internal/bakery"

func main() {
	bakery.Main(func(folder string, names ...string) error {
		return bake(folder, names, resolution{material: 512, tool: 256, sky: 1024})
	})
}
