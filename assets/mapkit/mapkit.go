// Package mapkit writes what TrenchBroom needs to make maps for the game.
package mapkit

import (
	"bytes"
	"embed"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"text/template"

	"glint/assets/atomicfile"
	"glint/assets/mapc"
)

// The folders of a kit. The templates name the last two as well.
const (
	ConfigFolder  = "Glint"   // goes into the editor's folder of games
	builtInFolder = "builtin" // only the editor reads it
	GameFolder    = "game"    // the mapper's own files
)

//go:embed templates
var templates embed.FS

// Kit is what the files are made from.
type Kit struct {
	Program     string            // the absolute path that the profiles start
	Definitions map[string]string // the FGDs, by file name
	BuiltIn     fs.FS
}

// Write makes the kit in dir, or renews it. It replaces nothing in the mapper's own folder.
func (k Kit) Write(dir string) error {
	if err := os.MkdirAll(filepath.Join(dir, GameFolder, "maps", "scripts"), 0o755); err != nil {
		return err
	}
	if err := k.writeConfig(filepath.Join(dir, ConfigFolder)); err != nil {
		return err
	}
	return writeContent(k.BuiltIn, filepath.Join(dir, builtInFolder))
}

func (k Kit) writeConfig(dir string) error {
	const pattern = "templates/*"
	quoted := func(path string) string { return strconv.QuoteToGraphic(filepath.ToSlash(path)) }
	set := template.Must(template.New("").Funcs(template.FuncMap{"quoted": quoted}).ParseFS(templates, pattern))
	values := struct {
		Program                   string
		SurfaceBits, ContentsBits [32]string
	}{Program: k.Program}
	values.SurfaceBits, values.ContentsBits = mapc.BitNames()

	names, _ := fs.Glob(templates, pattern) // the pattern is sound
	for _, name := range names {
		name = filepath.Base(name)
		var text bytes.Buffer
		if err := set.ExecuteTemplate(&text, name, values); err != nil {
			return err
		}
		if err := atomicfile.Write(filepath.Join(dir, name), text.Bytes(), 0o644); err != nil {
			return err
		}
	}
	for name, text := range k.Definitions {
		if err := atomicfile.Write(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}
