// Package foundry turns a catalogue of sculptures into model files, skins and a materials file.
package foundry

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"maps"
	"path"
	"slices"

	"glint/assets/base/internal/bakery"
	"glint/assets/base/internal/sculpt"
	"glint/assets/internal/iqm"
	"glint/assets/internal/md2"
	"glint/assets/model"
)

// Entry makes some models and the skins that they wear. Entries run side by side.
type Entry struct {
	Name     string // by which the command line picks it
	SkinSize int
	Cast     func(out *Output, skinSize int) error
}

// Model is the entry of one model with a skin of its own, named after its folder. The file's extension picks the format.
func Model(file string, skinSize int, build func(skinSize int) (*sculpt.Sculpture, error)) Entry {
	dir := path.Dir(file)
	return Entry{path.Base(dir), skinSize, func(out *Output, skinSize int) error {
		s, err := build(skinSize)
		if err != nil {
			return err
		}
		Dress(s.Model, dir+"/skin")
		return errors.Join(out.AddModel(file, s.Model, skinSize), out.AddSkin(dir+"/skin", s.Skin))
	}}
}

// Static is the entry of one model that does not move.
func Static(file string, skinSize int, shape func() sculpt.Shape) Entry {
	return Model(file, skinSize, func(skinSize int) (*sculpt.Sculpture, error) { return sculpt.Build(skinSize, shape()) })
}

// Dress makes a model's first mesh wear a skin, given as a game path with no extension.
func Dress(m *model.Model, skin string) {
	m.Meshes[0].Name, m.Meshes[0].Skins = path.Base(path.Dir(skin)), []string{skin + ".png"}
}

// Output is what entries have made.
type Output struct {
	Files     map[string][]byte // by game path
	Materials []byte            // the text of a .mat file
}

// AddModel encodes a model as MD2, for a skin of some size, or as IQM.
func (o *Output) AddModel(file string, m *model.Model, skinSize int) (err error) {
	if path.Ext(file) == ".md2" {
		o.Files[file], err = md2.Encode(m, skinSize, skinSize)
	} else {
		o.Files[file], err = iqm.EncodeSmall(m)
	}
	return err
}

// AddSkin adds a skin's pictures and its material. Skins that differ only in colour share their other pictures.
func (o *Output) AddSkin(name string, skin sculpt.Skin) error {
	o.Materials = fmt.Appendf(o.Materials, "%s:\n", name)
	for _, layer := range []struct {
		key, suffix string
		picture     *image.NRGBA
	}{{"texture_base", "", skin.Base}, {"texture_normals", "_n", skin.Normals}, {"texture_emissive", "_light", skin.Emission}} {
		if layer.picture == nil {
			continue
		}
		data, err := bakery.PNG(layer.picture)
		if err != nil {
			return err
		}
		file := name + layer.suffix + ".png"
		if layer.suffix != "" {
			file = cmp.Or(o.find(data), file)
		}
		o.Files[file] = data
		o.Materials = fmt.Appendf(o.Materials, "\t%s %s\n", layer.key, file)
	}
	if skin.Emission != nil {
		o.Materials = fmt.Appendf(o.Materials, "\tdefault_radiance %g\n", skin.Radiance)
	}
	o.Materials = append(o.Materials, '\n')
	return nil
}

// find returns the first file that holds some data, or "".
func (o *Output) find(data []byte) string {
	for _, file := range slices.Sorted(maps.Keys(o.Files)) {
		if bytes.Equal(o.Files[file], data) {
			return file
		}
	}
	return ""
}

// Bake casts the entries of some names, or all if there is none.
func Bake(entries []Entry, names ...string) (*Output, error) {
	outputs, jobs := make([]Output, len(entries)), make([]bakery.Job, len(entries))
	for i, e := range entries {
		outputs[i].Files = map[string][]byte{}
		jobs[i] = bakery.Job{Name: e.Name, Run: func() error { return e.Cast(&outputs[i], e.SkinSize) }}
	}
	if err := bakery.Run(jobs, names...); err != nil {
		return nil, err
	}
	all := &Output{Files: map[string][]byte{}}
	for _, o := range outputs {
		maps.Copy(all.Files, o.Files)
		all.Materials = append(all.Materials, o.Materials...)
	}
	return all, nil
}

// Main is bakery.Main for a catalogue. Only a bake of everything writes the materials file.
func Main(materialsFile string, entries []Entry) {
	bakery.Main(func(folder string, names ...string) error { return write(folder, materialsFile, entries, names) })
}

func write(folder, materialsFile string, entries []Entry, names []string) error {
	out, err := Bake(entries, names...)
	if err != nil {
		return err
	}
	if len(names) == 0 {
		out.Files[materialsFile] = out.Materials
	}
	for name, data := range out.Files {
		if err := bakery.WriteFile(folder, name, data); err != nil {
			return err
		}
	}
	return nil
}
