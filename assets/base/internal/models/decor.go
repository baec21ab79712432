package main

import (
	"fmt"

	"glint/assets/base/internal/foundry"
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/rig"
	"glint/assets/base/internal/sculpt"
)

// decorEntries stand in for the decorations that Quake II maps name.
func decorEntries() []foundry.Entry {
	return []foundry.Entry{
		foundry.Model("models/decor/banner/tris.iqm", 384, buildBanner),
		foundry.Model("models/decor/blackhole/tris.iqm", 256, buildBlackHole),
		foundry.Model("models/decor/satellite_dish/tris.iqm", 512, buildDish),
		set("aircraft", "models/decor/aircraft", 768, 1, []piece{
			{folder: "decor/viper", draw: interceptor, copies: []resized{{"decor/bigviper", 4}}},
			{folder: "decor/strogg_ship", draw: gunship}, {folder: "decor/bomb", draw: bomb},
		}),
		set("fixtures", "models/decor/fixtures", 512, 1, []piece{
			{folder: "decor/deadsoldier", draw: fallenGuard}, {folder: "decor/mine_light1", draw: cagedLamp}, {folder: "decor/mine_light2", draw: stripLamp},
		}),
	}
}

// buildBanner hangs from z = 128, and faces forward and back.
func buildBanner(skinSize int) (*sculpt.Sculpture, error) {
	const panels, drop = 8, 15
	cloth := sculpt.Finish{Colour: 0x34464e, Roughness: 0.9, Grime: 0.7}
	var r rig.Rig
	joints := []rig.Joint{r.Add("pole", rig.None, xyz{0, 0, 126}, kit.Axle(0.4, 8, 1.6, 27, xyz{0, 0, 126}).Paint(kit.Steel))}
	for i := range panels {
		top := 126 - drop*float32(i)
		shape := outline{{-22, top}, {-22, top - drop}, {22, top - drop}, {22, top}}
		if i == panels-1 {
			shape = outline{{-22, top}, {-22, 0}, {0, top - 6}, {22, 0}, {22, top}}
		}
		panel := faces(plaque(0, 0.25, shape).Paint(cloth), 64, orangeTrim, dashes(2, 37, 2.6, 130))
		panel = faces(panel, 88, kit.WhiteInk, sculpt.Figure(shieldOutline(12)).Without(sculpt.Figure(shieldOutline(9))))
		panel = faces(faces(panel, 90, orangeTrim, sculpt.Rect(12, 3)), 48, orangeTrim, sculpt.Figure(mirrored(outline{{0, 0}, {11, 5}, {11, 1}, {0, -4}})).Grid(1, 3, xy{0, 10}))
		joints = append(joints, r.Add(fmt.Sprint("fold", i+1), joints[0], xyz{0, 0, top - drop}))
		r.Stretch(rig.Anchor{Joint: joints[i], At: xyz{0, 0, top}}, rig.Anchor{Joint: joints[i+1], At: xyz{0, 0, top - drop}}, panel)
	}
	return r.Skeletal(skinSize, rig.Clip{Name: "idle", Frames: 40, Rate: 10, Pose: func(p *rig.Pose, phase float32) {
		for i, j := range joints[1:] {
			slack := float32(i+1) / panels
			p.Move(j, 5*slack*rig.Wave(phase-slack), 1.5*slack*rig.Wave(2*phase-slack), 0)
		}
	}})
}

func buildBlackHole(skinSize int) (*sculpt.Sculpture, error) {
	var r rig.Rig
	core := r.Add("core", rig.None, xyz{}, ball(16, 12).Paint(sculpt.Finish{Colour: 0x020202, Roughness: 1}))
	var rings []rig.Joint
	for i, colour := range []sculpt.Colour{0xffe0b0, 0xff8a30, 0x9040e0} {
		radius := 16 + 6*float32(i)
		streak := sculpt.Arc(xy{}, radius, 0, 100, 6)
		var knots []sculpt.Knot
		for k, p := range streak {
			knots = append(knots, sculpt.Oval(p[0], p[1], 0, 0.3+0.3*float32(k), 0.4))
		}
		rings = append(rings, r.Add(fmt.Sprint("ring", i+1), core, xyz{}, sculpt.Limb(4, 1, knots...).Around(3).Paint(kit.Lamp(colour))))
	}
	return r.Skeletal(skinSize, rig.Clip{Name: "idle", Frames: 60, Rate: 20, Pose: func(p *rig.Pose, phase float32) {
		p.Turn(core, 12*rig.Wave(phase), 12*rig.Wave(phase-0.25), 0)
		for i, j := range rings {
			p.Turn(j, 0, 0, 360*phase*float32(len(rings)-i))
		}
	}})
}

func buildDish(skinSize int) (*sculpt.Sculpture, error) {
	const pivot = 72
	var r rig.Rig
	mast := sculpt.Loft(1, sculpt.Slice(4, -20, 20, 20, 8, 8), sculpt.Slice(22, -11, 11, 11, 4, 4), sculpt.Slice(50, -8, 8, 8, 3, 3)).Paint(kit.Seamed(kit.GreyPaint, 1.4))
	base := r.Add("base", rig.None, xyz{}, mast, casket(0.8, 26, 26, 0, 4, 9).Paint(kit.DarkPaint), kit.Bolt(2).Move(23, 0, 4).Around(4))
	cheek := sculpt.Extrude(0.8, 2, outline{{-9, 52}, {9, 52}, {3, 74}, {-5, 76}}).Move(0, 10, 0).Paired()
	yoke := r.Add("yoke", base, xyz{}, sculpt.Join(cheek, sculpt.Rod(0.8, 14, 14, xyz{0, 0, 49}, xyz{0, 0, 54})).Paint(kit.YellowPaint))
	bowl := turned(20, outline{{7, 0}, {9, 16}, {15, 34}, {25, 50}, {27, 49}, {17, 33}, {11.6, 16}, {10, 0}}).Paint(kit.RustyPaint(0xc8c8c0)).
		Mark(xyz{}, front, kit.Slot, sculpt.Rect(36, 0.7).Ring(10, 30))
	feed := sculpt.Join(spun(sculpt.Rod(0, 5, 0.9, xyz{18, 0, 36}, xyz{48, 0, 2}), 3), drum(0.6, 8, 44, 54, 3.4), block(1, -16, 8, 8, -7, 7)).Paint(kit.DarkPaint)
	dish := r.Add("dish", yoke, xyz{0, 0, pivot}, sculpt.Join(bowl, feed, ball(6, 1.8).Move(55, 0, 0).Paint(kit.RedLamp)).Move(0, 0, pivot))
	return r.Skeletal(skinSize, rig.Clip{Name: "idle", Frames: 76, Rate: 4, Pose: func(p *rig.Pose, phase float32) {
		p.Turn(yoke, 0, 0, 35*(1-rig.Wave(phase)))
		p.Turn(dish, 0, -38+7*rig.Wave(2*phase), 0)
	}})
}

// fallenGuard lies on his back.
func fallenGuard() sculpt.Shape {
	cloth := sculpt.Finish{Colour: 0x3f5254, Roughness: 0.9, Under: 0x581c18, Wear: 0.7, Grime: 0.4}
	limb := func(radius float32, a, b, c xyz) sculpt.Shape {
		return sculpt.Limb(7, 2, sculpt.Round(a[0], a[1], a[2], radius), sculpt.Round(b[0], b[1], b[2], 0.8*radius), sculpt.Round(c[0], c[1], c[2], 0.6*radius)).Paint(cloth)
	}
	boot := sculpt.Extrude(0.5, 2, outline{{-3, -2.2}, {3, -2.4}, {3, 6.4}, {0.8, 6}, {0, 2.6}, {-3, 2.2}}).Paint(polymer)
	glove := sculpt.Limb(6, 1, sculpt.Oval(0, 0, 0, 1.6, 1.3), sculpt.Oval(2.6, 0, 0.2, 2, 1)).Paint(leather)
	trunk := sculpt.Join(vest(cloth), breastplates(scorched), pauldrons(slatePaint, 0.8)).Turn(0, -90, 0).Scale(1, 0.9, 0.8).Move(-11, 0, 3.9)
	return sculpt.Join(trunk, helmet(slatePaint, kit.BlackInk).Turn(0, 0, 40).Turn(0, -90, 0).Move(-26, 0, 4),
		sculpt.Limb(8, 1, sculpt.Oval(-2, 0, 3.4, 5.4, 3.2), sculpt.Oval(2, 0, 3.4, 6, 3.4)).Paint(cloth),
		limb(3.4, xyz{3, 3, 3.4}, xyz{16, 9, 4}, xyz{27, 6, 2.4}), boot.Turn(-50, 0, -14).Move(29, 5.6, 2.8),
		limb(3.4, xyz{3, -3, 3.4}, xyz{17, -5, 3}, xyz{30, -7, 2.4}), boot.Turn(25, 0, -8).Move(32, -7.2, 2.8),
		limb(2.6, xyz{-17, 7, 3}, xyz{-19, 17, 2.2}, xyz{-28, 20, 1.6}), glove.Turn(0, 0, 160).Move(-29, 20.4, 1.4),
		limb(2.6, xyz{-17, -7, 3}, xyz{-9, -13, 2.2}, xyz{1, -13, 1.6}), glove.Move(2, -13, 1.4))
}

// cagedLamp and stripLamp are about their origins, and shine all round.
func cagedLamp() sculpt.Shape {
	bar := sculpt.Tube(4, 2, 0.3, xyz{3.4, 0, 3}, xyz{3.6, 0, -3}, xyz{0, 0, -6.4})
	metal := sculpt.Join(bar.Around(6), hoop(10, 4, 3.7, 0.3).Move(0, 0, -1.4), sculpt.Lathe(0.3, 10, outline{{0, 2.6}, {4.6, 2.6}, {3.6, 5}, {1.2, 6}, {1.2, 9}, {0, 9}}))
	return sculpt.Join(metal.Paint(kit.YellowPaint), sculpt.Limb(8, 1, sculpt.Round(0, 0, -2.6, 2.6), sculpt.Round(0, 0, 2, 2.2)).Paint(kit.Lamp(0xffe0a0)))
}

func stripLamp() sculpt.Shape {
	end := block(0.3, 8, 11, 2.6, -2.4, 2.6)
	return sculpt.Join(sculpt.Join(twoFaced(end), block(0.3, -9, 9, 3, 2, 3.2), drum(0, 8, -0.2, 0.2, 2.1).Row(3, xyz{4, 0, 0})).Paint(kit.DarkPaint),
		sleeve(8, -8, 8, 1.6).Paint(kit.Lamp(0xd8f0ff)))
}
