package vfs

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// baseFolders are the game folders of an installation, from lowest to highest priority.
var baseFolders = [...]string{"baseq2", "baseq2rtxp"}

// stack is layers from lowest to highest priority.
type stack struct {
	layers  []layer
	folders []string
	packs   []*os.File
}

// addInstallation adds the base folders in dir, then dir itself.
func (s *stack) addInstallation(dir string) error {
	if err := s.addWithin(dir, baseFolders[:]...); err != nil {
		return err
	}
	return s.addFolder(dir)
}

// addWithin adds those of some folders that dir has, in any letter case.
func (s *stack) addWithin(dir string, names ...string) error {
	root := newFolder(dir)
	for _, name := range names {
		for _, path := range slices.Backward(root.find(name, fs.FileMode.IsDir)) {
			if err := s.addFolder(path); err != nil {
				return err
			}
		}
	}
	return nil
}

// addFolder adds a folder's packs, then its loose files.
func (s *stack) addFolder(dir string) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	paths, err := packsIn(dir)
	if err != nil {
		return fmt.Errorf("cannot read the game folder: %w", err)
	}
	for _, path := range paths {
		if err := s.addPack(path); err != nil {
			return err
		}
	}
	s.layers = append(s.layers, newFolder(dir))
	s.folders = append(s.folders, dir)
	return nil
}

func (s *stack) addPack(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	s.packs = append(s.packs, file)
	p, err := readPack(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	s.layers = append(s.layers, p)
	return nil
}

func (s *stack) close() error {
	var errs []error
	for _, file := range s.packs {
		errs = append(errs, file.Close())
	}
	return errors.Join(errs...)
}
