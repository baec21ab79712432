package main

import (
	"fmt"

	"glint/assets/base/internal/foundry"
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
)

// team is the look of one side in capture the flag.
type team struct {
	name      string
	dye, glow sculpt.Colour
	emblem    sculpt.Pattern // 16 units across. Its shape tells the sides apart without colour.
}

func teamEntries() (entries []foundry.Entry) {
	diamond := func(size float32) sculpt.Pattern {
		return sculpt.Figure(outline{{0, -size}, {size, 0}, {0, size}, {-size, 0}})
	}
	for i, t := range []team{
		{"red", 0xd02018, 0xff3018, diamond(8.5).Without(diamond(4.6))},
		{"blue", 0x1c54e0, 0x3078ff, sculpt.Disc(7.5).Without(sculpt.Disc(4.6))},
	} {
		entries = append(entries,
			foundry.Model(fmt.Sprintf("models/items/item_flag_team%d/tris.iqm", i+1), 256, t.buildFlag),
			foundry.Model("models/decor/ctf_banner_"+t.name+"/tris.iqm", 384, t.banner(4)),
			foundry.Model("models/decor/ctf_small_banner_"+t.name+"/tris.iqm", 256, t.banner(2)))
	}
	return entries
}

// buildFlag stands on z = -16, and flies toward -X. Its cloth glows a little, so that a carrier shows in the dark.
func (t team) buildFlag(skinSize int) (*sculpt.Sculpture, error) {
	const panels, width, bottom, top = 8, 5, 17, 43
	cloth := sculpt.Finish{Colour: t.dye, Glow: t.dye, Roughness: 0.8}
	ink := sculpt.Finish{Colour: kit.WhiteInk.Colour, Glow: 0xc0c0c0, Roughness: 0.8}
	staff := sculpt.Lathe(0, 8, outline{{0, -16}, {2.4, -16}, {2.4, -14.5}, {0.9, -12}, {0.9, 44}, {1.6, 44.5}, {0, 45}}).Paint(kit.Steel)
	grip := sculpt.Rod(0.2, 8, 1.3, xyz{0, 0, -2}, xyz{0, 0, 10}).Paint(kit.Hose)
	var r rig.Rig
	joints := []rig.Joint{r.Add("pole", rig.None, xyz{}, staff, grip, ball(8, 2).Move(0, 0, 46).Paint(kit.Lamp(t.glow)))}
	for i := range panels {
		hoist := -0.5 - width*float32(i)
		fly := hoist - width
		shape := outline{{fly, bottom}, {hoist, bottom}, {hoist, top}, {fly, top}}
		if i == panels-1 {
			shape = outline{{fly - 3, bottom}, {hoist, bottom}, {hoist, top}, {fly - 3, top}, {hoist - 0.5, (bottom + top) / 2}}
		}
		panel := flanks(sculpt.Extrude(0, 0.15, shape).Paint(cloth), -19, 30, ink, t.emblem)
		panel = flanks(panel, -22, 30, ink, sculpt.Rect(50, 1.2).Grid(1, 2, xy{0, 22}))
		joints = append(joints, r.Add(fmt.Sprint("fold", i+1), joints[0], xyz{fly, 0, 30}))
		r.Stretch(rig.Anchor{Joint: joints[i], At: xyz{hoist, 0, 30}}, rig.Anchor{Joint: joints[i+1], At: xyz{fly, 0, 30}}, panel)
	}
	s, err := r.Skeletal(skinSize, rig.Clip{Name: "idle", Frames: 24, Rate: 20, Pose: func(p *rig.Pose, phase float32) {
		for i, j := range joints[1:] {
			slack := float32(i+1) / panels
			p.Move(j, 0, (1+3.5*slack)*rig.Wave(phase-1.2*slack), slack*(rig.Wave(phase-slack)-2.5*slack))
			p.Turn(j, 9*slack*rig.Wave(phase-1.2*slack-0.2), 0, 0)
		}
	}})
	if err == nil {
		s.Skin.Radiance = flagRadiance
	}
	return s, err
}

const flagRadiance = 0.12

// banner is 62 units tall and 32 wide, times scale. Its origin is its lowest point, and it faces forward and back.
func (t team) banner(scale float32) func(int) (*sculpt.Sculpture, error) {
	const panels, drop, rail, half = 6, 10.2, 61.2, 14
	return func(skinSize int) (*sculpt.Sculpture, error) {
		cloth := sculpt.Finish{Colour: t.dye, Roughness: 0.9, Grime: 0.25}
		var r rig.Rig
		joints := []rig.Joint{r.Add("pole", rig.None, xyz{0, 0, rail}, kit.Axle(0.2, 8, 0.8, 16, xyz{0, 0, rail}).Paint(kit.Steel))}
		for i := range panels {
			top := rail - drop*float32(i)
			shape := outline{{-half, top}, {-half, top - drop}, {half, top - drop}, {half, top}}
			if i == panels-1 {
				shape = outline{{-half, top}, {-half, top - 3}, {0, 0}, {half, top - 3}, {half, top}}
			}
			panel := faces(faces(plaque(0, 0.1, shape).Paint(cloth), 31, kit.WhiteInk, dashes(2, 23.5, 1.2, 64)), 43, kit.WhiteInk, t.emblem)
			panel = faces(panel, 20, kit.WhiteInk, sculpt.Figure(mirrored(outline{{0, 0}, {7, 3.4}, {7, 1}, {0, -2.4}})).Grid(1, 3, xy{0, 6}))
			joints = append(joints, r.Add(fmt.Sprint("fold", i+1), joints[0], xyz{0, 0, top - drop}))
			r.Stretch(rig.Anchor{Joint: joints[i], At: xyz{0, 0, top}}, rig.Anchor{Joint: joints[i+1], At: xyz{0, 0, top - drop}}, panel)
		}
		s, err := r.Skeletal(skinSize, rig.Clip{Name: "idle", Frames: 32, Rate: 8, Pose: func(p *rig.Pose, phase float32) {
			for i, j := range joints[1:] {
				slack := float32(i+1) / panels
				p.Move(j, 0.9*slack*rig.Wave(phase-slack), 0.4*slack*rig.Wave(2*phase-slack), 0)
			}
		}})
		if err == nil {
			rig.Resize(s.Model, scale)
		}
		return s, err
	}
}
