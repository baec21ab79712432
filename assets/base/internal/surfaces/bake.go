package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"image/jpeg"
	"strings"
	"sync"

	"glint/assets/base/internal/bakery"
	"glint/assets/base/internal/paint"
)

// resolution gives the sides of the pictures, in pixels.
type resolution struct{ material, tool, sky int }

// bake writes what is named, or everything, under a game folder.
func bake(folder string, names []string, size resolution) error {
	writer, err := newSignwriter()
	if err != nil {
		return err
	}
	var jobs []bakery.Job
	sky := sync.OnceValue(newDusk)
	for _, face := range skyFaces() {
		jobs = append(jobs, bakery.Job{Name: skyName, Run: func() error {
			return writeSky(folder, "env/"+skyName+face.suffix+".jpg", sky().picture(face, size.sky))
		}})
	}
	recipes := append(catalogue(writer), displays(writer)...)
	definitions := make([]string, len(recipes))
	for i, r := range recipes {
		jobs = append(jobs, bakery.Job{Name: r.name, Run: func() error {
			material := r.material(size.material)
			definitions[i] = material.Definition()
			return errors.Join(material.Write(folder), r.header.write(folder, material.Name))
		}})
	}
	for _, t := range tools() {
		jobs = append(jobs, bakery.Job{Name: t.name, Run: func() error {
			name := "textures/tools/" + t.name
			err := paint.WritePNG(folder, name+".png", t.picture(writer, size.tool))
			return errors.Join(err, t.header.write(folder, name))
		}})
	}
	if err := bakery.Run(jobs, names...); err != nil || len(names) > 0 {
		return err
	}
	return bakery.WriteFile(folder, "materials/station.mat", []byte(strings.Join(definitions, "\n")))
}

// writeSky saves a face of the sky as a JPEG, which holds its gradients in a fifth of a PNG's bytes.
func writeSky(folder, name string, picture *image.NRGBA) error {
	var data bytes.Buffer
	// It is opaque, so these are the same bytes, and the encoder is fast only for RGBA.
	if err := jpeg.Encode(&data, (*image.RGBA)(picture), &jpeg.Options{Quality: 98}); err != nil {
		return err
	}
	return bakery.WriteFile(folder, name, data.Bytes())
}

// header is a .wal_json file: what a face with the texture is, unless the map says otherwise.
type header struct {
	Contents  []string `json:"contents,omitempty"`
	Flags     []string `json:"flags,omitempty"`
	Value     int      `json:"value,omitempty"`
	Animation string   `json:"animation,omitempty"` // the next frame
	Footsteps string   `json:"physical_material_kind,omitempty"`
}

// write saves the header beside a texture, if it says anything.
func (h header) write(folder, texture string) error {
	data, err := json.MarshalIndent(h, "", "\t")
	if err != nil || string(data) == "{}" {
		return err
	}
	return bakery.WriteFile(folder, texture+".wal_json", append(data, '\n'))
}
