package main

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/base/internal/foundry"
	"glint/assets/base/internal/sculpt"
	"glint/assets/base/internal/typeface"
)

func catalogue() []foundry.Entry {
	return slices.Concat(weaponEntries(), itemEntries(), decorEntries(), teamEntries(), []foundry.Entry{
		foundry.Model("models/figures/warden/tris.iqm", 1024, buildWarden),
		foundry.Model("models/machines/pump/tris.md2", 1024, buildPump),
		foundry.Static("models/props/barrel/tris.iqm", 512, barrel),
		foundry.Static("models/props/bollard/tris.iqm", 512, bollard),
		foundry.Static("models/props/cabinet/tris.iqm", 1024, cabinet),
		foundry.Static("models/props/chair/tris.iqm", 512, chair),
		foundry.Static("models/props/spool/tris.iqm", 512, spool),
		foundry.Static("models/props/transformer/tris.iqm", 1024, transformer),
		foundry.Static("models/props/valve/tris.iqm", 512, valve),
		{Name: "fonts", Cast: castFonts},
		set("litter", "models/debris/skin", 640, 2, slices.Concat(projectiles(), gibs(), debris())),
	})
}

// accentRadiance is low enough that the lamps of weapons and items keep their colour in a dim room.
const accentRadiance = 0.4

// piece is a model of a set.
type piece struct {
	folder string // under models/
	draw   func() sculpt.Shape
	floor  float32 // where the drawing's z = 0 comes to lie
	copies []resized
}

// resized is a further model of a piece.
type resized struct {
	folder string
	scale  float32
}

// set is the entry of small, unmoving models that share one skin.
func set(name, skin string, skinSize int, radiance float32, pieces []piece) foundry.Entry {
	return foundry.Entry{Name: name, SkinSize: skinSize, Cast: func(out *foundry.Output, skinSize int) error {
		shapes := make([]sculpt.Shape, len(pieces))
		for i, p := range pieces {
			shapes[i] = p.draw()
		}
		s, err := sculpt.Build(skinSize, shapes...)
		if err != nil {
			return err
		}
		foundry.Dress(s.Model, skin)
		s.Skin.Radiance = radiance
		for i, p := range pieces {
			for _, c := range append(p.copies, resized{p.folder, 1}) {
				place := mgl32.Translate3D(0, 0, p.floor).Mul4(mgl32.Scale3D(c.scale, c.scale, c.scale))
				if err := out.AddModel("models/"+c.folder+"/tris.iqm", s.Piece(place, func(part int) bool { return part == i }), skinSize); err != nil {
					return err
				}
			}
		}
		return out.AddSkin(skin, s.Skin)
	}}
}

func castFonts(out *foundry.Output, _ int) error {
	out.Files["fonts/glint.ttf"], out.Files["fonts/glint-bold.ttf"] = typeface.TTF(), typeface.BoldTTF()
	return nil
}
