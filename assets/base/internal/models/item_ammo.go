package main

import (
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

// Each kind of ammunition shows its rounds, and has the colour of its weapon.

// tray is an open box, with a word on its front and back.
func tray(finish sculpt.Finish, halfDepth, halfWidth, height float32, word string) sculpt.Shape {
	box := casket(0.25, halfDepth, halfWidth, 0, height, 0.8).Paint(finish).Mark(xyz{}, up, kit.Slot, sculpt.Rect(2*halfWidth-1.4, 2*halfDepth-1.4))
	return faces(faces(box, 0.5*height, kit.BlackInk, sculpt.Rect(1.55*float32(len(word))+1, 3)), 0.5*height, kit.WhiteInk, sculpt.Text(word, 2))
}

func shellBox() sculpt.Shape {
	standing := shotShell().Turn(0, 90, 0).Move(0, 0, 7).Scale(1.25, 1.25, 1.6)
	return sculpt.Join(tray(enamel(0xc05c22), 4, 8, 5.6, "SHELLS"), standing.Row(5, xyz{0, 2.9, 0}).Row(2, xyz{3.1, 0, 0}))
}

func pistolRounds() sculpt.Shape {
	return sculpt.Join(tray(bonePaint, 3.4, 7, 5.6, "10 MM"), pistolMagazine().Turn(180, 0, 0).Move(0, 0, 5.6).Row(3, xyz{0, 4, 0}))
}

func ammoCan(finish sculpt.Finish, word string) func() sculpt.Shape {
	return func() sculpt.Shape {
		can := faces(casket(0.3, 3.6, 7.4, 0, 8, 0.8).Paint(kit.Seamed(finish, 0.6)), 5, kit.YellowInk, sculpt.Text(word, 1.9))
		can = faces(can, 2.4, kit.YellowInk, dashes(7, 1.5, 0.7, 1.4)).Mark(xyz{}, up, kit.Slot, sculpt.Rect(12.6, 5))
		latch := sculpt.Box(0.15, xyz{-1.3, 7.2, 4}, xyz{1.3, 7.9, 7.8}).Paint(satin)
		rounds := upright(cartridge()).Scale(1.7, 1.7, 1.25).Move(0, 0, 6.4).Row(6, xyz{0, 2.15, 0})
		return sculpt.Join(can, latch.Paired(), rounds, block(0, -1.2, 1.2, 6.4, 8.4, 9.6).Paint(polymer))
	}
}

func cellPack() sculpt.Shape {
	base := faces(casket(0.3, 3.8, 8, 0, 3.4, 1.4).Paint(bonePaint), 1.7, kit.BlackInk, sculpt.Text("CELLS", 1.8))
	lid := walls(casket(0.3, 3.4, 7.6, 12, 13.8, 1.4).Paint(bonePaint), 12.9, orangeTrim, sculpt.Rect(40, 0.7))
	return sculpt.Join(base, lid, carryHandle(3.4).Move(0, 0, 13.8), upright(powerCell(kit.AmberLamp)).Scale(1.2, 1.2, 0.85).Move(0, 0, 7.7).Row(3, xyz{0, 4.8, 0}))
}

func rocketRack() sculpt.Shape {
	rockets := upright(rocketShape()).Scale(0.62, 0.62, 0.55).Move(0, 0, 10.4).Row(3, xyz{0, 5, 0})
	return sculpt.Join(tray(rustPaint, 4, 8, 4.6, "ROCKETS"), rockets, casket(0.2, 2.3, 7.4, 10, 11.4, 1).Paint(polymer))
}

func slugCase() sculpt.Shape {
	slug := sculpt.Join(sculpt.Lathe(0, 6, outline{{1.2, 4}, {1.2, 7}, {0.8, 7}}).Paint(copper), sculpt.Lathe(0, 6, outline{{0.8, 7}, {0.8, 9.6}}).Paint(cyanLamp),
		sculpt.Lathe(0, 6, outline{{0.8, 9.6}, {1.1, 9.6}, {1.1, 11}, {0, 15}}).Paint(satin))
	return sculpt.Join(tray(navyPaint, 3.2, 7.8, 5.2, "SLUGS"), slug.Row(5, xyz{0, 2.8, 0}))
}

func grenadeCrate() sculpt.Shape {
	return sculpt.Join(tray(olivePaint, 3.8, 8, 4.6, "GRENADES"), sized(grenadeBody(), 0.8).Move(0, 0, 6.8).Row(3, xyz{0, 5, 0}))
}
