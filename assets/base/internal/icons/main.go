// Command icons draws the HUD's pictures of the weapons and items from their baked models.
//
//	icons BAKED [CLASSNAME...]
//
// Each goes to pics/icons/CLASSNAME.png in that folder.
package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/assets/base/internal/bakery"
	"glint/assets/model"
	"glint/assets/vfs"
)

func main() { bakery.Main(bake) }

// sitting says how a model's picture is taken.
type sitting struct {
	model      string
	yaw, pitch float32 // of the eye, in degrees: from the model's front toward its left, and upward
	size       image.Point
	pale       bool   // nearly white, like a drawing, since dark metal is lost on a dark ground
	joint      string // if set, only what that joint moves is shown
}

// The sizes are about the largest that a 4K picture shows.
var weaponSize, itemSize = image.Pt(256, 112), image.Pt(104, 104)

func sittings(folder string) map[string]sitting {
	all := map[string]sitting{
		"weapon_fists": {model: "models/view/fists/tris.iqm", yaw: 55, pitch: 20, size: weaponSize, pale: true, joint: "hand.R"},
	}
	for _, name := range modelsIn(folder, "weapons") {
		all["weapon_"+name] = sitting{model: "models/weapons/" + name + "/tris.iqm", yaw: -90, size: weaponSize, pale: true}
	}
	for _, class := range modelsIn(folder, "items") {
		s := sitting{model: "models/items/" + class + "/tris.iqm", yaw: 22, pitch: 14, size: itemSize}
		if strings.HasPrefix(class, "ammo_") || strings.HasPrefix(class, "item_health") {
			s.pitch = 28
		}
		all[class] = s
	}
	return all
}

func modelsIn(folder, kind string) (names []string) {
	entries, _ := os.ReadDir(filepath.Join(folder, "models", kind)) // without models, that of the fists is missed
	for _, entry := range entries {
		if _, err := os.Stat(filepath.Join(folder, "models", kind, entry.Name(), "tris.iqm")); err == nil {
			names = append(names, entry.Name())
		}
	}
	return names
}

func bake(folder string, names ...string) error {
	files, err := vfs.Open(folder)
	if err != nil {
		return err
	}
	defer files.Close()
	library := assets.NewLibrary(files)
	var jobs []bakery.Job
	for class, s := range sittings(folder) {
		jobs = append(jobs, bakery.Job{Name: class, Run: func() error {
			faces, err := s.faces(library)
			if err != nil {
				return err
			}
			data, err := bakery.PNG(portray(faces, s.size, s.pale))
			if err != nil {
				return err
			}
			return bakery.WriteFile(folder, "pics/icons/"+class+".png", data)
		}})
	}
	return bakery.Run(jobs, names...)
}

// faces returns the model's triangles as the eye sees them.
func (s *sitting) faces(library *assets.Library) (faces []face, err error) {
	m, err := library.Model(s.model)
	if err != nil {
		return nil, err
	}
	toEye := mgl32.Rotate3DY(mgl32.DegToRad(s.pitch)).Mul3(mgl32.Rotate3DZ(mgl32.DegToRad(-s.yaw)))
	view := mgl32.Mat3FromRows(toEye.Row(1), toEye.Row(2).Mul(-1), toEye.Row(0))
	joint := slices.IndexFunc(m.Joints, func(j model.Joint) bool { return j.Name == s.joint })
	for _, mesh := range m.Meshes {
		skin, err := library.Skin(s.model, mesh, 0)
		if err != nil {
			return nil, err
		}
		var glow *image.NRGBA
		if picture, err := library.Picture(skin.Material + "_light"); err == nil {
			glow = picture.Image()
		}
		for _, triangle := range m.Triangles[mesh.FirstTriangle:][:mesh.Triangles] {
			if s.joint != "" && int(m.Influences[triangle[0]].Joints[0]) != joint {
				continue
			}
			f := face{skin: skin.Image(), glow: glow}
			for i, v := range triangle {
				f.at[i], f.normals[i], f.uvs[i] = view.Mul3x1(m.Frames[0].Positions[v]), view.Mul3x1(m.Frames[0].Normals[v]), m.UVs[v]
			}
			faces = append(faces, f)
		}
	}
	if len(faces) == 0 {
		return nil, fmt.Errorf("%s has nothing to show", s.model)
	}
	return faces, nil
}
