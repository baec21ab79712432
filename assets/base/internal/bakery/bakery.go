// Package bakery is what the generators share: running their jobs, and writing small, ordinary files.
package bakery

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"glint/assets/atomicfile"
	"glint/assets/cores"
)

// Job bakes some files that belong to a name.
type Job struct {
	Name string
	Run  func() error
}

// Run runs the jobs of some names, or all if there is none, on every core. It returns the first failure.
func Run(jobs []Job, names ...string) error {
	for _, name := range names {
		if !slices.ContainsFunc(jobs, func(j Job) bool { return j.Name == name }) {
			return fmt.Errorf("nothing is called %q", name)
		}
	}
	failures := make([]error, len(jobs))
	cores.Each(len(jobs), func(i int) {
		if j := jobs[i]; len(names) == 0 || slices.Contains(names, j.Name) {
			if err := j.Run(); err != nil {
				failures[i] = fmt.Errorf("%s: %w", j.Name, err)
			}
		}
	})
	return cmp.Or(failures...)
}

// WriteFile saves data at a game path under a folder. A running game that watches the file never reads half of it.
func WriteFile(folder, name string, data []byte) error {
	return atomicfile.Write(filepath.Join(folder, filepath.FromSlash(name)), data, 0o644)
}

// Main is the whole of a command "COMMAND FOLDER [NAME...]", which bakes what is named, or else everything.
func Main(bake func(folder string, names ...string) error) {
	command := filepath.Base(os.Args[0])
	if len(os.Args) < 2 {
		fmt.Fprintf(os.Stderr, "usage: %s FOLDER [NAME...]\n", command)
		os.Exit(2)
	}
	if err := bake(os.Args[1], os.Args[2:]...); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", command, err)
		os.Exit(1)
	}
}
