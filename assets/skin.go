package assets

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"glint/assets/internal/gamepath"
	"glint/assets/model"
)

// companionSuffixes mark the pictures that go with a skin but are none: icons, normal maps and glow.
var companionSuffixes = [...]string{"_i", "_n", "_light"}

// Skin loads the picture that a mesh of a model wears. For a skin number that the mesh lacks, as an IQM does
// all but 0, that is its first with the number after the name (skin2.png), or else the first itself.
// It looks where the mesh says, then for that name in the model's folder, and at last for any picture there
// that is named as the model's skin would be. If there is none, the error wraps fs.ErrNotExist.
func (l *Library) Skin(modelName string, mesh model.Mesh, skin int) (*Picture, error) {
	candidates, named := l.skinPictures(modelName, mesh, skin)
	for _, name := range candidates {
		if picture, err := l.Picture(name); !errors.Is(err, fs.ErrNotExist) {
			return picture, err
		}
	}
	modelName, _, _ = strings.Cut(gamepath.Fold(modelName), wearing)
	if named == "" {
		return nil, fmt.Errorf("%s names no skin, and none lies beside it: %w", modelName, fs.ErrNotExist)
	}
	return nil, fmt.Errorf("%s: skin %s: %w", modelName, named, fs.ErrNotExist)
}

// Prefetch decodes a model, its first skins and their companions, so that loading them takes little.
// What fails here is reported then.
func (l *Library) Prefetch(modelName string) {
	m, err := l.Model(modelName)
	if err != nil {
		return
	}
	for _, mesh := range m.Meshes {
		if skin, err := l.Skin(modelName, mesh, 0); err == nil {
			_, _ = l.Picture(skin.Material + "_n")
			_, _ = l.Picture(skin.Material + "_light")
		}
	}
}

// skinPictures returns the pictures that Skin tries in turn, and the one that the mesh names.
func (l *Library) skinPictures(modelName string, mesh model.Mesh, skin int) (candidates []string, named string) {
	modelName, worn, _ := strings.Cut(gamepath.Fold(modelName), wearing)
	dir := path.Dir(modelName)
	number := skin
	if skin < 0 || skin >= len(mesh.Skins) {
		skin = 0
	}
	if len(mesh.Skins) > 0 && mesh.Skins[skin] != "" {
		named = strings.ReplaceAll(mesh.Skins[skin], `\`, "/")
		candidates = []string{named, path.Join(dir, path.Base(named)), path.Join(dir, named)}
		if number > skin {
			stem, _ := pictureStem(path.Base(named))
			candidates = slices.Insert(candidates, 0, path.Join(dir, stem+strconv.Itoa(number)))
		}
	}
	if worn != "" {
		candidates = slices.Insert(candidates, 0, path.Join(dir, worn))
	}
	return append(candidates, l.skinsBeside(modelName)...), named
}

// skinsBeside returns the pictures in a model's folder that could be its skin, the likeliest first.
func (l *Library) skinsBeside(modelName string) []string {
	dir := path.Dir(modelName)
	modelStem := strings.TrimSuffix(path.Base(modelName), path.Ext(modelName))
	tests := []func(stem string) bool{
		func(stem string) bool { return stem == modelStem },
		func(stem string) bool { return stem == "skin" },
		func(stem string) bool { return stem == path.Base(dir) },
		func(stem string) bool { return strings.HasPrefix(stem, modelStem) && !isCompanion(stem) },
	}
	files := l.files.List(dir)
	var skins []string
	for _, fits := range tests {
		for _, file := range files {
			if stem, isPicture := pictureStem(file); isPicture && fits(stem) {
				skins = append(skins, path.Join(dir, file))
			}
		}
	}
	return skins
}

func isCompanion(stem string) bool {
	return slices.ContainsFunc(companionSuffixes[:], func(suffix string) bool { return strings.HasSuffix(stem, suffix) })
}
