package mapkit

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/internal/iqm"
	"glint/assets/model"
)

// writeContent writes the textures and the models under their names in the game.
func writeContent(game fs.FS, dir string) error {
	return fs.WalkDir(game, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !isShown(name) {
			return err
		}
		data, err := fs.ReadFile(game, name)
		if err == nil && path.Ext(name) == ".iqm" {
			data, err = editorModel(name, data)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		// These can be made again at any time, so hundreds of syncs would be wasted.
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		return os.WriteFile(file, data, 0o644)
	})
}

func isShown(name string) bool {
	if !strings.HasPrefix(name, "textures/") && !strings.HasPrefix(name, "models/") || strings.HasPrefix(name, "models/view/") {
		return false
	}
	switch path.Ext(name) {
	case ".iqm", ".md2":
		return true
	case ".png", ".jpg":
		return !strings.HasSuffix(name, "_n.png") && !strings.HasSuffix(name, "_light.png") && !strings.HasSuffix(name, "_mask.png")
	}
	return false
}

// editorModel rewrites an IQM for TrenchBroom, which reads that format through Assimp. Those two take only
// floats, no skeleton, and a skin's name from the model's folder, and they turn the model left by a right angle.
func editorModel(name string, data []byte) ([]byte, error) {
	m, _, err := iqm.Decode(data)
	if err != nil {
		return nil, err
	}
	for _, vectors := range [][]mgl32.Vec3{m.Frames[0].Positions, m.Frames[0].Normals} {
		for i, v := range vectors {
			vectors[i] = mgl32.Vec3{v[1], -v[0], v[2]}
		}
	}
	for _, mesh := range m.Meshes {
		for i, skin := range mesh.Skins {
			relative, err := filepath.Rel(path.Dir(name), skin)
			if err != nil {
				return nil, err
			}
			mesh.Skins[i] = filepath.ToSlash(relative)
		}
	}
	return iqm.Encode(&model.Model{Meshes: m.Meshes, Triangles: m.Triangles, UVs: m.UVs, Frames: m.Frames})
}
