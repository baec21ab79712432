package main

import (
	"glint/assets/base/internal/foundry"
	"glint/assets/base/internal/kit"
	"glint/assets/base/internal/sculpt"
)

// Items are drawn in game units. Ammunition and health stand on the floor of their boxes; the rest float.
const ammoFloor, healthFloor = -8, -16

func itemEntries() []foundry.Entry {
	item := func(class string, floor float32, draw func() sculpt.Shape) piece {
		return piece{folder: "items/" + class, draw: draw, floor: floor}
	}
	shells := item("ammo_shells", ammoFloor, shellBox)
	shells.copies = []resized{{"items/ammo_shells_shotgun", 1}}
	return []foundry.Entry{
		set("ammo", "models/items/ammo", 896, accentRadiance, []piece{
			shells, item("ammo_bullets", ammoFloor, ammoCan(olivePaint, "BULLETS")), item("ammo_bullets_pistol", ammoFloor, pistolRounds),
			item("ammo_bullets_rifle", ammoFloor, ammoCan(enamel(0x8c7850), "RIFLE")), item("ammo_bullets_smg", ammoFloor, ammoCan(slatePaint, "SMG")),
			item("ammo_bullets_sniper", ammoFloor, ammoCan(enamel(0x383c40), "SNIPER")), item("ammo_cells", ammoFloor, cellPack),
			item("ammo_rockets", ammoFloor, rocketRack), item("ammo_slugs", ammoFloor, slugCase), item("ammo_grenades", ammoFloor, grenadeCrate),
		}),
		set("protection", "models/items/protection", 896, accentRadiance, []piece{
			item("item_health_small", healthFloor, stimulant), item("item_health", healthFloor, firstAidKit),
			item("item_health_large", healthFloor, traumaCase), item("item_health_mega", healthFloor, megaHealth),
			item("item_armor_jacket", 0, jacketArmour), item("item_armor_combat", 0, combatArmour), item("item_armor_body", 0, bodyArmour),
			item("item_armor_shard", 0, armourShard), item("item_power_screen", 0, powerScreen), item("item_power_shield", 0, powerShield),
		}),
		set("powerups", "models/items/powerups", 768, accentRadiance, []piece{
			item("item_quad", 0, quadDamage), item("item_invulnerability", 0, invulnerability), item("item_breather", 0, breather),
			item("item_enviro", 0, hazardSuit), item("item_silencer", 0, silencer), item("item_adrenaline", 0, adrenaline),
			item("item_ancient_head", 0, ancientHead), item("item_bandolier", 0, bandolier), item("item_pack", 0, ammoPack),
		}),
		set("keys", "models/items/keys", 640, accentRadiance, []piece{
			item("key_red_key", 0, doorKey(rustPaint, kit.RedLamp)), item("key_blue_key", 0, doorKey(navyPaint, blueLamp)),
			item("key_pass", 0, securityPass), item("key_data_cd", 0, dataDisc), item("key_power_cube", 0, powerCube),
			item("key_pyramid", 0, pyramidKey), item("key_data_spinner", 0, dataSpinner),
			item("key_commander_head", 0, commanderHead), item("key_airstrike_target", 0, airstrikeMarker),
		}),
	}
}

// sized scales a shape evenly.
func sized(s sculpt.Shape, factor float32) sculpt.Shape { return s.Scale(factor, factor, factor) }

// upright stands what lies along the X axis on end.
func upright(s sculpt.Shape) sculpt.Shape { return s.Turn(0, -90, 0) }

// faces marks the front and the back alike.
func faces(s sculpt.Shape, z float32, finish sculpt.Finish, pattern sculpt.Pattern) sculpt.Shape {
	return s.Mark(xyz{0, 0, z}, front, finish, pattern).Mark(xyz{0, 0, z}, back, finish, pattern)
}

// twoFaced returns a shape and the same turned to face backward.
func twoFaced(s sculpt.Shape) sculpt.Shape { return s.Around(2) }

// casket is a box about the Z axis with its upright edges cut off.
func casket(bevel, halfDepth, halfWidth, bottom, top, cut float32) sculpt.Shape {
	return sculpt.Loft(bevel, sculpt.Slice(bottom, -halfDepth, halfDepth, halfWidth, cut, cut), sculpt.Slice(top, -halfDepth, halfDepth, halfWidth, cut, cut))
}

// plaque is an outline of (y, z) points that faces forward and back.
func plaque(bevel, halfDepth float32, shape outline) sculpt.Shape {
	return sculpt.Extrude(bevel, halfDepth, shape).Turn(0, 0, 90)
}

// carryHandle stands on the origin and spans the Y axis.
func carryHandle(halfWidth float32) sculpt.Shape {
	w := halfWidth
	return plaque(0, 0.5, outline{{-w, 0}, {0.6 - w, 2}, {w - 0.6, 2}, {w, 0}, {w - 0.9, 0}, {w - 1.2, 1.2}, {1.2 - w, 1.2}, {0.9 - w, 0}}).Paint(polymer)
}

// mirrored completes the right half of an outline, whose ends lie on its middle line.
func mirrored(half outline) outline {
	for i := len(half) - 2; i > 0; i-- {
		half = append(half, xy{-half[i][0], half[i][1]})
	}
	return half
}
