// Gen writes the GLSL declarations of the frame's images to the file that it is given.
package main

import (
	"fmt"
	"log"
	"os"
	"strings"

	"glint/renderer/internal/images"
)

func main() {
	text, bound := []byte("// Code generated from renderer/internal/images. DO NOT EDIT.\n\n"), 0
	declare := func(m images.Image, access, name, comment string) {
		kind := "image2D"
		if strings.HasSuffix(string(m.Format), "ui") {
			kind = "uimage2D"
		}
		text = fmt.Appendf(text, "layout(binding = FIRST_IMAGE + %d, %s) uniform %s%s %s;%s\n", bound, m.Format, access, kind, name, comment)
		bound++
	}
	for _, m := range images.All {
		access := ""
		if m.Shown {
			access = "MUTABLE "
		}
		declare(m, access, m.Name, " // "+m.Holds)
		if m.Kept {
			declare(m, "readonly ", "previous"+strings.ToUpper(m.Name[:1])+m.Name[1:], "")
		}
	}
	if err := os.WriteFile(os.Args[1], text, 0o644); err != nil {
		log.Fatal(err)
	}
}
