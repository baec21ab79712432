package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"runtime"
	"slices"
	"strings"
	"sync"

	"glint/assets/base/internal/paint"
)

// resolution gives the sides of the pictures, in pixels.
type resolution struct{ material, tool, sky int }

// job bakes some files that belong to a name.
type job struct {
	name string
	run  func() error
}

// bake writes what is named, or everything, under a game folder.
func bake(folder string, names []string, size resolution) error {
	writer, err := newSignwriter()
	if err != nil {
		return err
	}
	var jobs []job
	sky := sync.OnceValue(newDusk)
	for _, face := range skyFaces() {
		jobs = append(jobs, job{skyName, func() error {
			return paint.WritePNG(folder, "env/"+skyName+face.suffix+".png", sky().picture(face, size.sky), png.DefaultCompression)
		}})
	}
	recipes := catalogue(writer)
	definitions := make([]string, len(recipes))
	for i, r := range recipes {
		jobs = append(jobs, job{r.name, func() error {
			material := r.material(size.material)
			definitions[i] = material.Definition()
			return errors.Join(material.Write(folder), r.header.write(folder, material.Name))
		}})
	}
	for _, t := range tools() {
		jobs = append(jobs, job{t.name, func() error {
			name := "textures/tools/" + t.name
			err := paint.WritePNG(folder, name+".png", t.picture(writer, size.tool), png.DefaultCompression)
			return errors.Join(err, t.header.write(folder, name))
		}})
	}
	if len(names) > 0 {
		return runNamed(jobs, names)
	}
	if err := runAll(jobs); err != nil {
		return err
	}
	return paint.WriteFile(folder, "materials/station.mat", []byte(strings.Join(definitions, "\n")))
}

func runNamed(jobs []job, names []string) error {
	for _, name := range names {
		if !slices.ContainsFunc(jobs, func(j job) bool { return j.name == name }) {
			return fmt.Errorf("no material, tool or sky is called %q", name)
		}
	}
	return runAll(slices.DeleteFunc(jobs, func(j job) bool { return !slices.Contains(names, j.name) }))
}

// runAll runs a job on each core until none is left, and returns the first failure.
func runAll(jobs []job) error {
	failures, cores := make([]error, len(jobs)), make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i, j := range jobs {
		cores <- struct{}{}
		running.Go(func() {
			failures[i] = j.run()
			<-cores
		})
	}
	running.Wait()
	return cmp.Or(failures...)
}

// header is a .wal_json file: what a face with the texture is, unless the map says otherwise.
type header struct {
	Contents  []string `json:"contents,omitempty"`
	Flags     []string `json:"flags,omitempty"`
	Value     int      `json:"value,omitempty"`
	Footsteps string   `json:"physical_material_kind,omitempty"`
}

// write saves the header beside a texture, if it says anything.
func (h header) write(folder, texture string) error {
	data, err := json.MarshalIndent(h, "", "\t")
	if err != nil || string(data) == "{}" {
		return err
	}
	return paint.WriteFile(folder, texture+".wal_json", append(data, '\n'))
}
