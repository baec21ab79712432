// Package shaders holds the renderer's GLSL and, so that a build needs no shader compiler, its SPIR-V.
package shaders

//go:generate go run ./internal/gen

import "embed"

//go:embed spirv
var compiled embed.FS

// SPIRV returns a compiled shader by the name of its source, such as "deform.comp".
// A source NAME.trace is there for each way of tracing: as NAME.pipeline, NAME.query and NAME.compute.
func SPIRV(name string) []byte {
	code, err := compiled.ReadFile("spirv/" + name + ".spv")
	if err != nil {
		panic(err) // the names are the program's own
	}
	return code
}
