// Gen compiles the GLSL of the current folder into its spirv folder.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	if err := generate(); err != nil {
		log.Fatal(err)
	}
}

func generate() error {
	sources, err := filepath.Glob("*.*")
	if err != nil {
		return err
	}
	wanted := map[string]bool{}
	for _, source := range sources {
		extension := filepath.Ext(source)
		for variant, stage := range variantsOf(extension) {
			output := filepath.Join("spirv", strings.TrimSuffix(source, extension)+"."+variant+".spv")
			wanted[output] = true
			glslc := exec.Command("glslc", "-O", "-Werror", "--target-env=vulkan1.2", "-std=460",
				"-fshader-stage="+stage, "-DBY_"+strings.ToUpper(variant), "-o", output, source)
			if message, err := glslc.CombinedOutput(); err != nil {
				return fmt.Errorf("%s: %w\n%s", source, err, message)
			}
		}
	}
	outputs, err := filepath.Glob("spirv/*")
	for _, output := range outputs {
		if err == nil && !wanted[output] {
			err = os.Remove(output)
		}
	}
	return err
}

// variantsOf returns the stage of each shader that a kind of source makes.
func variantsOf(extension string) map[string]string {
	switch extension {
	case ".trace":
		return map[string]string{"pipeline": "rgen", "query": "comp", "compute": "comp"}
	case ".comp", ".vert", ".frag", ".rmiss", ".rchit", ".rahit":
		return map[string]string{extension[1:]: extension[1:]}
	}
	return nil
}
