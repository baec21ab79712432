// Package bakery is what the generators share: running their jobs, and writing small, ordinary files.
package bakery

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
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
	failures, cores := make([]error, len(jobs)), make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i, j := range jobs {
		if len(names) > 0 && !slices.Contains(names, j.Name) {
			continue
		}
		cores <- struct{}{}
		running.Go(func() {
			if err := j.Run(); err != nil {
				failures[i] = fmt.Errorf("%s: %w", j.Name, err)
			}
			<-cores
		})
	}
	running.Wait()
	return cmp.Or(failures...)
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
