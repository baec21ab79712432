package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"path"

	"glint/assets/base/internal/sculpt"
	"glint/assets/base/internal/typeface"
	"glint/assets/internal/iqm"
	"glint/assets/internal/md2"
)

// entry is one model of the game. Its file's extension picks the format.
type entry struct {
	file     string
	skinSize int
	build    func(skinSize int) (*sculpt.Sculpture, error)
}

func catalogue() []entry {
	return []entry{
		{"models/figures/warden/tris.iqm", 1024, buildWarden},
		{"models/machines/pump/tris.md2", 1024, buildPump},
		{"models/props/barrel/tris.iqm", 512, static(barrel)},
		{"models/props/bollard/tris.iqm", 512, static(bollard)},
		{"models/props/cabinet/tris.iqm", 1024, static(cabinet)},
		{"models/props/chair/tris.iqm", 512, static(chair)},
		{"models/props/spool/tris.iqm", 512, static(spool)},
		{"models/props/transformer/tris.iqm", 1024, static(transformer)},
		{"models/props/valve/tris.iqm", 512, static(valve)},
	}
}

func static(shape func() sculpt.Shape) func(int) (*sculpt.Sculpture, error) {
	return func(skinSize int) (*sculpt.Sculpture, error) { return sculpt.Build(skinSize, shape()) }
}

const materialsFile = "materials/models.mat"

func bake(entries []entry) (files, error) {
	baked := files{"fonts/glint.ttf": typeface.TTF(), "fonts/glint-bold.ttf": typeface.BoldTTF()}
	for _, e := range entries {
		if err := baked.addModel(e); err != nil {
			return nil, fmt.Errorf("%s: %w", e.file, err)
		}
	}
	return baked, nil
}

func (f files) addModel(e entry) error {
	s, err := e.build(e.skinSize)
	if err != nil {
		return err
	}
	dir := path.Dir(e.file)
	skin := dir + "/skin"
	s.Model.Meshes[0].Name, s.Model.Meshes[0].Skins = path.Base(dir), []string{skin + ".png"}
	if path.Ext(e.file) == ".md2" {
		f[e.file], err = md2.Encode(s.Model, e.skinSize, e.skinSize)
	} else {
		f[e.file], err = iqm.Encode(s.Model)
	}
	return errors.Join(err, f.addMaterial(skin, s.Skin))
}

// addMaterial adds a skin's pictures and their entry in the materials file.
func (f files) addMaterial(name string, skin sculpt.Skin) error {
	text := fmt.Appendf(f[materialsFile], "%s:\n", name)
	for _, layer := range []struct {
		key, suffix string
		picture     *image.NRGBA
	}{{"texture_base", "", skin.Base}, {"texture_normals", "_n", skin.Normals}, {"texture_emissive", "_light", skin.Emission}} {
		if layer.picture == nil {
			continue
		}
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, layer.picture); err != nil {
			return err
		}
		file := name + layer.suffix + ".png"
		f[file], text = encoded.Bytes(), fmt.Appendf(text, "\t%s %s\n", layer.key, file)
	}
	if skin.Emission != nil {
		text = append(text, "\tdefault_radiance 1\n"...)
	}
	f[materialsFile] = append(text, '\n')
	return nil
}
