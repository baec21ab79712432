// Command models bakes the built-in game's fonts, props, weapons and items, with their skins and materials.
//
//	models OUTDIR [NAME...]
//
// A NAME is that of an entry in the catalogue, such as "barrel". With none, everything is baked.
package main

import "glint/assets/base/internal/foundry"

func main() { foundry.Main("materials/models.mat", catalogue()) }
