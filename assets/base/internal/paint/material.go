package paint

import (
	"fmt"
	"image"
	"image/draw"
	"strings"

	"glint/assets/base/internal/bakery"
)

// Material is a set of images under a name.
type Material struct {
	Name string // a game path with no extension, such as "textures/station/brick"
	Kind string // the .mat file's kind, such as "GLASS"; empty for a regular surface
	Images
}

// layer is one image of a material.
type layer struct {
	key, file string
	image     *image.NRGBA
}

func (m Material) layers() []layer {
	layers := []layer{{"texture_base", m.Name + ".png", m.Base}, {"texture_normals", m.Name + "_n.png", m.Normals}}
	if m.Emissive != nil {
		layers = append(layers, layer{"texture_emissive", m.Name + "_light.png", m.Emissive})
	}
	if m.Mask != nil {
		mask := image.NewNRGBA(m.Mask.Rect)
		draw.Draw(mask, mask.Rect, m.Mask, image.Point{}, draw.Src)
		layers = append(layers, layer{"texture_mask", m.Name + "_mask.png", mask})
	}
	return layers
}

// Write saves the material's images under a game folder.
func (m Material) Write(folder string) error {
	for _, l := range m.layers() {
		if err := WritePNG(folder, l.file, l.image); err != nil {
			return err
		}
	}
	return nil
}

// Definition returns the material's entry in a .mat file. Whatever glows is a light.
func (m Material) Definition() string {
	var entry strings.Builder
	fmt.Fprintf(&entry, "%s:\n", m.Name)
	for _, l := range m.layers() {
		fmt.Fprintf(&entry, "\t%s %s\n", l.key, l.file)
	}
	if m.Kind != "" {
		fmt.Fprintf(&entry, "\tkind %s\n", m.Kind)
	}
	if m.Emissive != nil {
		entry.WriteString("\tis_light 1\n")
	}
	return entry.String()
}

// WritePNG saves a picture at a game path under a folder.
func WritePNG(folder, name string, picture *image.NRGBA) error {
	data, err := bakery.PNG(picture)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return bakery.WriteFile(folder, name, data)
}
