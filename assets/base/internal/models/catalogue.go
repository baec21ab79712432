package main

import (
	"glint/assets/base/internal/foundry"
	"glint/assets/base/internal/typeface"
)

func catalogue() []foundry.Entry {
	return []foundry.Entry{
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
	}
}

func castFonts(out *foundry.Output, _ int) error {
	out.Files["fonts/glint.ttf"], out.Files["fonts/glint-bold.ttf"] = typeface.TTF(), typeface.BoldTTF()
	return nil
}
