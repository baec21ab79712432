package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

// Health is white, with a green cross. Nothing assigns to these.
var (
	clinical  = sculpt.Finish{Colour: 0xdcdcd4, Roughness: 0.35, Under: 0x909494, Wear: 0.1, Grime: 0.25}
	medicTrim = sculpt.Finish{Colour: 0x1f7a48, Roughness: 0.45}
)

func plus(reach float32) sculpt.Pattern {
	a, b := reach, 0.36*reach
	return sculpt.Figure(outline{{b, b}, {b, a}, {-b, a}, {-b, b}, {-a, b}, {-a, -b}, {-b, -b}, {-b, -a}, {b, -a}, {b, -b}, {a, -b}, {a, b}})
}

// healthSign marks a glowing cross on a dark disc.
func healthSign(s sculpt.Shape, at xyz, reach float32, facings ...xyz) sculpt.Shape {
	for _, facing := range facings {
		s = s.Mark(at, facing, kit.BlackInk, sculpt.Disc(1.3*reach)).Mark(at, facing, kit.GreenLamp, plus(reach))
	}
	return s
}

func stimulant() sculpt.Shape {
	foot := sculpt.Lathe(0.2, 12, outline{{0, 0}, {3.2, 0}, {3.2, 2.2}, {0, 2.2}}).Paint(clinical)
	glass := sculpt.Lathe(0, 12, outline{{2.5, 2.2}, {2.5, 6}}).Paint(kit.GreenLamp)
	top := sculpt.Lathe(0.2, 12, outline{{0, 6}, {3.2, 6}, {3.2, 10.4}, {1.4, 11.6}, {0, 11.6}}).Paint(clinical)
	return sculpt.Join(foot, glass, walls(top, 8.2, medicTrim, plus(1.5)), kit.Stud(0.2, 8, 1.2, 1.8).Move(0, 0, 11.4).Paint(satin))
}

func firstAidKit() sculpt.Shape {
	box := healthSign(casket(0.6, 3.6, 8.6, 0, 12, 1.4).Paint(kit.Seamed(clinical, 0.6)), xyz{0, 0, 6}, 3.2, front, back)
	seam := casket(0.2, 0.7, 8.9, 0, 12.3, 0.3).Paint(medicTrim)
	return sculpt.Join(faces(box, 6, medicTrim, dashes(2, 11, 0.9, 12)), seam, carryHandle(3.6).Move(0, 0, 12.2))
}

func traumaCase() sculpt.Shape {
	box := healthSign(casket(0.4, 8, 12, 0.6, 10, 2).Paint(clinical), xyz{0, 0, 5.2}, 3, front, back, left, right)
	lid := sculpt.Loft(0.4, sculpt.Slice(10.8, -8, 8, 12, 2, 2), sculpt.Slice(13, -8, 8, 12, 2, 2), sculpt.Slice(14.6, -6.6, 6.6, 10.6, 1.8, 1.8)).Paint(kit.Seamed(clinical, 0.7))
	strap := block(0.4, -8.5, 8.5, 1.2, 0, 14.2).Paint(medicTrim).Move(0, 7.6, 0)
	return sculpt.Join(box, healthSign(lid, xyz{}, 4.2, up), casket(0, 7.6, 11.6, 9.8, 11, 2).Paint(kit.GreenLamp), strap.Paired())
}

func megaHealth() sculpt.Shape {
	foot := sculpt.Lathe(0.4, 16, outline{{0, 0}, {10, 0}, {10, 3}, {7.6, 5.6}, {0, 5.6}}).Paint(clinical)
	crown := sculpt.Lathe(0.4, 16, outline{{0, 21}, {8.6, 21}, {8.6, 24}, {5, 27}, {0, 27}}).Paint(clinical)
	tank := walls(sculpt.Lathe(0, 16, outline{{6.6, 5.6}, {6.6, 21}}).Paint(kit.GreenLamp), 13.4, clinical, plus(3.6))
	post := sculpt.Extrude(0.3, 1.1, outline{{6.4, 3}, {10, 2}, {10.6, 13}, {9, 24}, {6.4, 23}, {8, 13}}).Paint(medicTrim)
	return sculpt.Join(foot, faces(healthSign(crown, xyz{}, 3, up), 22.5, medicTrim, sculpt.Text("100", 2)), tank, post.Turn(0, 0, 45).Around(4))
}

// vest has a collar and armholes, and faces forward.
func vest(finish sculpt.Finish) sculpt.Shape {
	trunk := sculpt.Loft(0.4, sculpt.Slice(-10, -3.8, 4, 6.2, 2, 2), sculpt.Slice(-4, -4, 4.4, 6.6, 2, 2.2), sculpt.Slice(3, -4.8, 5.4, 8.4, 2.2, 2.6), sculpt.Slice(9.4, -3.4, 3, 7.6, 1.4, 1.4)).Paint(finish)
	trunk = flanks(trunk, 0, 5.4, kit.Slot, sculpt.Disc(2.6)).Mark(xyz{}, up, kit.Slot, sculpt.Disc(2.8))
	collar := sculpt.Lathe(0, 10, outline{{3.8, 8.6}, {3.4, 11}, {2.7, 11}, {2.7, 9.4}}).Paint(polymer)
	girdle := casket(0.2, 4.4, 6.7, -10.6, -8.2, 2).Paint(polymer).Mark(xyz{0, 0, -9.4}, front, satin, sculpt.Rect(2.6, 1.8))
	return sculpt.Join(trunk, collar, girdle)
}

// breastplates are a pair over the chest, and three lames below.
func breastplates(finish sculpt.Finish) sculpt.Shape {
	plate := plaque(0.35, 0.9, outline{{0.4, 0}, {4.6, -0.6}, {7, 2}, {6.2, 7}, {3.4, 7.6}, {0.4, 5.6}}).Paint(kit.Seamed(finish, 0.5))
	lame := plaque(0.25, 0.7, outline{{-4.4, 1.1}, {-3.8, -0.9}, {3.8, -0.9}, {4.4, 1.1}}).Paint(finish)
	return sculpt.Join(plate.Turn(0, -12, 10).Move(6.1, 0, 0.4).Paired(), lame.Row(3, xyz{0.25, 0, 2.3}).Move(4.6, 0, -4.4))
}

// backplate shows an armour's rank in glowing chevrons.
func backplate(finish, glow sculpt.Finish, rank int) sculpt.Shape {
	chevron := sculpt.Figure(mirrored(outline{{0, 0.9}, {2.6, -0.3}, {2.6, -1.1}, {0, 0}}))
	plate := plaque(0.35, 0.9, mirrored(outline{{0, -6}, {3.6, -5}, {5.4, 3}, {4, 7}, {0, 7.4}})).Paint(kit.Seamed(finish, 0.5))
	return plate.Mark(xyz{0, 0, 2}, back, glow, chevron.Grid(1, rank, xy{0, 2.3})).Move(-4.8, 0, 0)
}

func pauldrons(finish sculpt.Finish, size float32) sculpt.Shape {
	shell := sculpt.Loft(0.3, sculpt.Slice(0, -3.8, 3.8, 3.2, 1.2, 1.2), sculpt.Slice(1.8, -3.8, 3.8, 3.2, 1.2, 1.2), sculpt.Slice(3.4, -2.4, 2.4, 2.4, 0.8, 0.8)).Paint(finish)
	return sized(shell, size).Turn(-28, 0, 0).Move(0, 7.4, 7).Paired()
}

func jacketArmour() sculpt.Shape {
	cloth := sculpt.Finish{Colour: 0x5c7040, Roughness: 0.85, Grime: 0.4, Seam: 0.6}
	pouch := block(0.35, 3.6, 6.2, 1.4, -7.4, -2.4).Paint(olivePaint).Mark(xyz{0, 0, -3.8}, front, kit.Slot, sculpt.Rect(4, 0.25))
	body := vest(cloth).Mark(xyz{0, 0, 3}, front, kit.Slot, sculpt.Rect(0.4, 14)).Mark(xyz{0, 0, 4}, front, polymer, sculpt.Rect(3.4, 0.7).Grid(2, 3, xy{6, 1.8}))
	return sculpt.Join(body, pouch.Row(3, xyz{0, 3.2, 0}), backplate(olivePaint, kit.GreenLamp, 1), pauldrons(olivePaint, 0.65))
}

func combatArmour() sculpt.Shape {
	return sculpt.Join(vest(polymer), breastplates(ochrePaint), backplate(ochrePaint, kit.BlackInk, 2), pauldrons(ochrePaint, 0.95))
}

func bodyArmour() sculpt.Shape {
	core := drum(0.3, 10, 4, 7.6, 1.9).Paint(satin).Mark(xyz{}, front, fireLamp, sculpt.Disc(1.2)).Move(0, 0, 1.6)
	tasset := plaque(0.3, 0.7, outline{{0.6, -9}, {6.4, -9}, {6.8, -13}, {1.6, -14.4}}).Paint(rustPaint).Move(4.2, 0, 0)
	return sculpt.Join(vest(blued), breastplates(rustPaint), backplate(rustPaint, fireLamp, 3), pauldrons(rustPaint, 1.35), core, tasset.Paired())
}

func shieldOutline(size float32) outline {
	half := outline{{0, -1.25}, {0.75, -0.55}, {1, 0.75}, {0, 1.1}}
	for i := range half {
		half[i] = half[i].Mul(size)
	}
	return mirrored(half)
}

func armourShard() sculpt.Shape {
	plate := plaque(0.5, 1, shieldOutline(5)).Paint(satin)
	return faces(faces(plate, 0, navyPaint, sculpt.Figure(shieldOutline(3.7))), 0, cyanLamp, sculpt.Figure(shieldOutline(2.4)).Without(sculpt.Figure(shieldOutline(1.5))))
}

func powerScreen() sculpt.Shape {
	honeycomb := sculpt.Figure(sculpt.Arc(xy{}, 2.2, 30, 330, 5))
	panel := plaque(0.4, 0.9, sculpt.Arc(xy{}, 9, 0, 300, 5)).Paint(blued)
	panel = faces(panel, 0, kit.GreenLamp, honeycomb.Ring(6, 4.6))
	prong := sculpt.Extrude(0.25, 1, outline{{-2, 6.6}, {-1.6, 11}, {3, 11.6}, {1.6, 9}, {1.6, 6.6}}).Paint(bonePaint)
	return sculpt.Join(panel, spun(prong, 3), drum(0.3, 8, -3, 2, 2.2).Paint(bonePaint))
}

func powerShield() sculpt.Shape {
	ring := sculpt.Lathe(0.3, 16, outline{{8, -1.4}, {10.4, -1.4}, {10.4, 1.4}, {8, 1.4}, {8, -1.4}}).Paint(bonePaint)
	emitter := block(0.3, 7.2, 11.6, 1.8, -2.2, 2.2).Paint(blued).Mark(xyz{}, front, kit.GreenLamp, sculpt.Rect(2, 2.8))
	return sculpt.Join(sculpt.Join(ring, emitter.Around(4)).Turn(20, 0, 0), hoop(16, 5, 7.2, 0.6).Turn(110, 0, 0).Paint(copper), ball(12, 4.4).Paint(kit.GreenLamp))
}
