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
		for _, stage := range stagesOf(extension) {
			output := filepath.Join("spirv", strings.TrimSuffix(source, extension)+"."+stage+".spv")
			wanted[output] = true
			glslc := exec.Command("glslc", "-O", "-Werror", "--target-env=vulkan1.2", "-std=460",
				"-fshader-stage="+stage, "-DSTAGE_"+strings.ToUpper(stage), "-o", output, source)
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

func stagesOf(extension string) []string {
	switch extension {
	case ".trace":
		return []string{"rgen", "comp"}
	case ".comp", ".vert", ".frag", ".rmiss", ".rchit", ".rahit":
		return []string{extension[1:]}
	}
	return nil
}
