package item

import (
	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

var table = withWeapons([sharedgame.Items]Spec{
	sharedgame.ItemShells:        ammo("ammo_shells", "Shells", "ammo/shells/medium", 10, 100, 150, 200),
	sharedgame.ItemBullets:       ammo("ammo_bullets", "Bullets", "ammo/bullets/medium", 50, 200, 250, 300),
	sharedgame.ItemCells:         ammo("ammo_cells", "Cells", "ammo/cells/medium", 50, 200, 250, 300),
	sharedgame.ItemRockets:       ammo("ammo_rockets", "Rockets", "ammo/rockets/medium", 5, 50, 50, 100),
	sharedgame.ItemSlugs:         ammo("ammo_slugs", "Slugs", "ammo/slugs/medium", 10, 50, 75, 100),
	sharedgame.ItemGrenades:      ammo("ammo_grenades", "Grenades", "ammo/grenades/medium", 5, 50, 50, 100),
	sharedgame.ItemPistolRounds:  ammo("ammo_bullets_pistol", "Pistol rounds", "", 50, 120, 120, 120),
	sharedgame.ItemRifleRounds:   ammo("ammo_bullets_rifle", "Rifle rounds", "", 50, 180, 180, 180),
	sharedgame.ItemSMGRounds:     ammo("ammo_bullets_smg", "SMG rounds", "", 50, 250, 250, 250),
	sharedgame.ItemSniperRounds:  ammo("ammo_bullets_sniper", "Sniper rounds", "", 50, 80, 80, 80),
	sharedgame.ItemShotgunRounds: ammo("ammo_shells_shotgun", "Buckshot", "", 10, 100, 100, 100),

	sharedgame.ItemSmallHealth: plain(Boost, "item_health_small", "Stimpack", "healing/stimpack", 2).sounding("items/s_health.wav"),
	sharedgame.ItemHealth:      plain(Health, "item_health", "First aid", "healing/medium", 10).sounding("items/n_health.wav"),
	sharedgame.ItemLargeHealth: plain(Health, "item_health_large", "Medkit", "healing/large", 25).sounding("items/l_health.wav"),
	sharedgame.ItemMegaHealth:  plain(Boost, "item_health_mega", "Mega health", "mega_h", 100).sounding("items/m_health.wav"),
	sharedgame.ItemAdrenaline:  rare(Tonic, "item_adrenaline", "Adrenaline", "adrenal", 1, 60),
	sharedgame.ItemAncientHead: rare(Tonic, "item_ancient_head", "Ancient head", "c_head", 2, 60),

	sharedgame.ItemArmorShard:  plain(Armor, "item_armor_shard", "Armour shard", "armor/shard", 2).sounding("misc/ar2_pkup.wav"),
	sharedgame.ItemJacketArmor: armor("jacket", "Jacket armour", 25, 50, 30, 0),
	sharedgame.ItemCombatArmor: armor("combat", "Combat armour", 50, 100, 60, 30),
	sharedgame.ItemBodyArmor:   armor("body", "Body armour", 100, 200, 80, 60),
	sharedgame.ItemPowerScreen: rare(PowerArmor, "item_power_screen", "Power screen", "armor/screen", 1, 60).sounding("misc/ar3_pkup.wav"),
	sharedgame.ItemPowerShield: rare(PowerArmor, "item_power_shield", "Power shield", "armor/shield", 1, 60).sounding("misc/ar3_pkup.wav"),

	sharedgame.ItemQuad:            rare(Power, "item_quad", "Quad damage", "quaddama", 1, 60),
	sharedgame.ItemInvulnerability: rare(Power, "item_invulnerability", "Invulnerability", "invulner", 1, 300),
	sharedgame.ItemBreather:        rare(Suit, "item_breather", "Rebreather", "breather", 1, 60),
	sharedgame.ItemEnviro:          rare(Suit, "item_enviro", "Environment suit", "enviro", 1, 60),
	sharedgame.ItemSilencer:        rare(Silencer, "item_silencer", "Silencer", "silencer", 30, 60),
	sharedgame.ItemBandolier:       rare(Carrier, "item_bandolier", "Bandolier", "band", 1, 60),
	sharedgame.ItemPack:            rare(Carrier, "item_pack", "Ammo pack", "pack", 1, 180),

	sharedgame.ItemDataCD:          plain(Key, "key_data_cd", "Data CD", "keys/data_cd", 1),
	sharedgame.ItemPowerCube:       plain(Key, "key_power_cube", "Power cube", "keys/power", 1),
	sharedgame.ItemPyramidKey:      plain(Key, "key_pyramid", "Pyramid key", "keys/pyramid", 1),
	sharedgame.ItemDataSpinner:     plain(Key, "key_data_spinner", "Data spinner", "keys/spinner", 1),
	sharedgame.ItemPass:            plain(Key, "key_pass", "Security pass", "keys/pass", 1),
	sharedgame.ItemRedKey:          plain(Key, "key_red_key", "Red key", "keys/red_key", 1),
	sharedgame.ItemBlueKey:         plain(Key, "key_blue_key", "Blue key", "keys/key", 1),
	sharedgame.ItemCommanderHead:   plain(Key, "key_commander_head", "Commander's head", "", 1).modelled("models/monsters/commandr/head/tris.md2"),
	sharedgame.ItemAirstrikeTarget: plain(Key, "key_airstrike_target", "Airstrike marker", "keys/target", 1),
})

// withWeapons adds a row for each weapon that is not its own ammunition.
func withWeapons(items [sharedgame.Items]Spec) [sharedgame.Items]Spec {
	for which, spec := range weapon.All() {
		if spec.Ammo == which {
			continue
		}
		if items[which].Kind != 0 {
			panic("the weapon " + spec.Name + " has the number of " + items[which].Class)
		}
		items[which] = plain(Weapon, "weapon_"+spec.Name, spec.Title, "", 1).sounding("misc/w_pkup.wav")
		items[which].Model = spec.Model()
	}
	return items
}

func classicModel(name string) string {
	if name == "" {
		return ""
	}
	return "models/items/" + name + "/tris.md2"
}

func plain(kind Kind, class, title, classic string, amount int) Spec {
	return Spec{
		Class: class, Title: title, Kind: kind, Amount: amount, Respawn: 30 * sharedgame.Second, Sound: "items/pkup.wav",
		Model: sharedgame.Asset{Classic: classicModel(classic), BuiltIn: "models/items/" + class + "/tris.iqm"},
	}
}

func rare(kind Kind, class, title, classic string, amount int, respawnSeconds sharedgame.Time) Spec {
	s := plain(kind, class, title, classic, amount)
	s.Respawn = respawnSeconds * sharedgame.Second
	return s
}

func ammo(class, title, classic string, amount, limit, withBandolier, withPack int) Spec {
	s := plain(Ammo, class, title, classic, amount).sounding("misc/am_pkup.wav")
	s.Limits = [3]int{limit, withBandolier, withPack}
	return s
}

func armor(name, title string, points, limit, ordinary, energy int) Spec {
	s := plain(Armor, "item_armor_"+name, title, "armor/"+name, points).sounding("misc/ar1_pkup.wav")
	s.Limits[0], s.Protection = limit, [2]int{ordinary, energy}
	return s
}

func (s Spec) sounding(sound string) Spec {
	s.Sound = sound
	return s
}

func (s Spec) modelled(classic string) Spec {
	s.Model.Classic = classic
	return s
}
