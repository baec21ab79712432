package looks

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"glint/assets/sprite"
	"glint/renderer/scene"
)

// SpriteFrame is a frame with its picture.
type SpriteFrame struct {
	sprite.Frame
	Texture scene.Texture
}

// Sprite returns the frames of an .sp2 or an .spj: at least one.
func (l *Looks) Sprite(name string) []SpriteFrame {
	const standInSide = 16
	frames, known := l.sprites[name]
	if known {
		return frames
	}
	listed, err := l.library.Sprite(name)
	if err != nil {
		l.warnStandIn(err)
		frames = []SpriteFrame{{sprite.Frame{Width: standInSide, Height: standInSide, OriginX: standInSide / 2, OriginY: standInSide / 2}, l.standIn}}
	}
	for _, f := range listed {
		loaded := l.loadPicture(f.Picture)
		if errors.Is(loaded.err, fs.ErrNotExist) {
			if beside := l.loadPicture(path.Join(path.Dir(name), path.Base(strings.ReplaceAll(f.Picture, `\`, "/")))); beside.err == nil {
				loaded = beside
			}
		}
		if loaded.err != nil {
			l.warnStandIn(fmt.Errorf("%s: %w", name, loaded.err))
			frames = append(frames, SpriteFrame{f, l.standIn})
		} else {
			frames = append(frames, SpriteFrame{f, loaded.picture.Image()})
		}
	}
	l.sprites[name] = frames
	return frames
}

// OptionalTexture returns nil for a picture that is missing, and after a warning for one that is broken.
func (l *Looks) OptionalTexture(name string) scene.Texture {
	if picture := l.optionalPicture(name); picture != nil {
		return picture.Image()
	}
	return nil
}

// OptionalModel returns nil for a model file that is missing.
func (l *Looks) OptionalModel(name string) *scene.Model {
	if _, err := l.library.Model(name); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return l.Model(name, 0)
}

// Reskinned returns a model whose meshes all wear the picture skinN in its folder, or else its own skin of that number.
func (l *Looks) Reskinned(name string, number uint8) *scene.Model {
	key := modelKey{name: name, skin: number, custom: true}
	m, known := l.models[key]
	if !known {
		m = l.Model(name, number)
		if picture := l.optionalPicture(path.Join(path.Dir(name), fmt.Sprint("skin", number))); picture != nil && !m.OneSided {
			m = &scene.Model{Geometry: m.Geometry}
			for range m.Geometry.Meshes {
				m.Materials = append(m.Materials, l.material(picture.Material, use{body: skin}, everywhere))
				l.worn[m] = append(l.worn[m], []string{picture.Material})
			}
		}
		l.models[key] = m
	}
	return m
}
