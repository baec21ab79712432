// Package shaders holds the renderer's GLSL and, so that a build needs no shader compiler, its SPIR-V.
package shaders

//go:generate go run ./internal/gen

import (
	"embed"
	"strings"
)

//go:embed spirv
var compiled embed.FS

// Programs returns the names of the sources that end in .comp or .trace, always in one order.
func Programs() (sources []string) {
	files, _ := compiled.ReadDir("spirv") // it is embedded
	for _, file := range files {
		switch name, variant, _ := strings.Cut(file.Name(), "."); variant {
		case "comp.spv":
			sources = append(sources, name+".comp")
		case "compute.spv":
			sources = append(sources, name+".trace")
		}
	}
	return sources
}

// SPIRV returns a compiled shader by the name of its source, such as "deform.comp".
// A source NAME.trace is there for each way of tracing: as NAME.pipeline, NAME.query and NAME.compute.
func SPIRV(name string) []byte {
	code, err := compiled.ReadFile("spirv/" + name + ".spv")
	if err != nil {
		panic(err) // the names are the program's own
	}
	return code
}
