package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"glint/assets/base"
	"glint/assets/mapkit"
	"glint/server/fgd"
)

func writeMapKit(dir string, stdout io.Writer) error {
	if base.Files() == nil {
		return errors.New("this binary lacks the built-in game; 'make build' bakes it in")
	}
	program, noProgram := os.Executable()
	dir, noDir := filepath.Abs(dir)
	if err := errors.Join(noProgram, noDir); err != nil {
		return err
	}
	if err := (mapkit.Kit{Program: gameBeside(program), Definitions: fgd.Files(), BuiltIn: base.Files()}).Write(dir); err != nil {
		return fmt.Errorf("writing the kit: %w", err)
	}
	_, err := fmt.Fprintf(stdout, `The kit is written, for TrenchBroom 2024.2 or newer.
1. Copy the folder %s into %s, and start TrenchBroom.
2. In its preferences, set Glint's game path to %s
3. Make a new map for Glint, and save it in %s
The manual's mapping.md leads on from there.
`, filepath.Join(dir, mapkit.ConfigFolder), editorGames, dir, filepath.Join(dir, mapkit.GameFolder, "maps"))
	return err
}

// gameBeside returns the program that has a window, which the server's lacks.
func gameBeside(program string) string {
	dir, name := filepath.Split(program)
	return dir + strings.Replace(name, "glint-server", "glint", 1)
}
