package assets

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"glint/assets/internal/gamepath"
	"glint/assets/internal/iqm"
	"glint/assets/internal/md2"
	"glint/assets/internal/md3"
	"glint/assets/model"
)

// wearing parts a model's name from that of a picture.
const wearing = ":"

// Wearing returns the name under which a model wears a picture of its folder in place of its own skins. "" changes nothing.
func Wearing(modelName, picture string) string {
	if picture == "" {
		return modelName
	}
	return modelName + wearing + picture
}

// Model loads an MD2, MD3 or IQM, whichever the file holds. For x.md2 it tries x.md3 first.
// The result, or the error, is kept until Forget. The error for a missing file wraps fs.ErrNotExist.
func (l *Library) Model(name string) (*model.Model, error) {
	name, _, _ = strings.Cut(gamepath.Fold(name), wearing)
	l.mutex.Lock()
	load, known := l.models[name]
	if !known {
		load = sync.OnceValues(func() (*model.Model, error) { return ReadModel(l.files, name) })
		l.models[name] = load
	}
	l.mutex.Unlock()
	return load()
}

// ReadModel is Library.Model for any source of files, with no cache.
func ReadModel(files FileReader, name string) (*model.Model, error) {
	found, data, err := readFirst(files, modelFiles(gamepath.Fold(name))...)
	if err != nil {
		return nil, err
	}
	m, err := decodeModel(kindOf(found, data), data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", found, err)
	}
	return m, nil
}

// modelFiles returns the files that may hold a model, the best first.
func modelFiles(name string) []string {
	if stem, ok := strings.CutSuffix(name, ".md2"); ok {
		return []string{stem + ".md3", name}
	}
	return []string{name}
}

func decodeModel(k kind, data []byte) (m *model.Model, err error) {
	switch k {
	case kindMD2:
		m, _, err = md2.Decode(data)
	case kindMD3:
		m, _, err = md3.Decode(data)
	case kindIQM:
		m, _, err = iqm.Decode(data)
	default:
		err = errors.New("not an MD2, MD3 or IQM model")
	}
	if err == nil && len(m.Triangles) == 0 {
		return nil, errors.New("the file has no triangles to draw, only animations or tags")
	}
	return m, err
}
