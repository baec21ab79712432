package paint

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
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
	image     image.Image
}

func (m Material) layers() []layer {
	layers := []layer{{"texture_base", m.Name + ".png", m.Base}, {"texture_normals", m.Name + "_n.png", m.Normals}}
	if m.Emissive != nil {
		layers = append(layers, layer{"texture_emissive", m.Name + "_light.png", m.Emissive})
	}
	if m.Mask != nil {
		layers = append(layers, layer{"texture_mask", m.Name + "_mask.png", m.Mask})
	}
	return layers
}

// Write saves the material's images under a game folder.
func (m Material) Write(folder string) error {
	for _, l := range m.layers() {
		// Packing grain any harder would take longer than all the painting.
		if err := WritePNG(folder, l.file, l.image, png.BestSpeed); err != nil {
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
func WritePNG(folder, name string, picture image.Image, level png.CompressionLevel) error {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: level}
	if err := encoder.Encode(&data, picture); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return WriteFile(folder, name, data.Bytes())
}

// WriteFile saves data at a game path under a folder. A running game that watches the file never reads half of it.
func WriteFile(folder, name string, data []byte) error {
	file := filepath.Join(folder, filepath.FromSlash(name))
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(file+".part", data, 0o644); err != nil {
		return err
	}
	return os.Rename(file+".part", file)
}
