// Command sounds synthesises the built-in game's sounds and music into a folder: all of them, or those of some names.
package main

import (
	"slices"

	"glint/assets/base/internal/bakery"
)

func main() {
	bakery.Main(func(folder string, names ...string) error { return bakery.Run(jobs(folder), names...) })
}

func catalogue() []effect {
	return slices.Concat(weapons(), handling(), impacts(), footsteps(), player(), items(), signals(), match(), machines(), monsters(), ambience())
}

func jobs(folder string) (all []bakery.Job) {
	for _, t := range tracks() { // first, as they take longest
		all = append(all, bakery.Job{Name: t.name, Run: func() error {
			data, err := t.encode()
			if err != nil {
				return err
			}
			return bakery.WriteFile(folder, "music/"+t.name+".ogg", data)
		}})
	}
	for _, e := range catalogue() {
		all = append(all, bakery.Job{Name: e.name, Run: func() error {
			for take := range e.takes {
				data, err := e.encode(take)
				if err == nil {
					err = bakery.WriteFile(folder, e.file(take), data)
				}
				if err != nil {
					return err
				}
			}
			return nil
		}})
	}
	return all
}
