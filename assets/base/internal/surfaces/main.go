// Command surfaces bakes the built-in game's materials, tool textures and sky.
//
//	surfaces OUTDIR [NAME...]
//
// A NAME is a material ("brick"), a tool ("clip") or the sky ("dusk"). With none, everything is baked,
// and only then is materials/station.mat written.
package main

import (
	"fmt"
	"os"
)

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "usage: surfaces OUTDIR [NAME...]")
		os.Exit(2)
	}
	if err := bake(os.Args[1], os.Args[2:], resolution{material: 512, tool: 256, sky: 1024}); err != nil {
		fmt.Fprintln(os.Stderr, "surfaces:", err)
		os.Exit(1)
	}
}
