package cgame

import (
	"time"

	"glint/cgame/internal/fx"
	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

// discharge is what is seen and heard of a weapon, besides its models.
type discharge struct {
	voice
	flame fx.Flame
	smoke float32
	litter
}

// voice is what a weapon sounds like.
type voice struct {
	fire, swing, charge, spinUp, spinDown, reload, aim sharedgame.Asset
	// after follows each shot, by a delay.
	after sharedgame.Asset
	delay sharedgame.Time
	hum   string // that its holder hears all the time
}

// litter is the casings that a shot leaves.
type litter struct {
	casings int
	shape   fx.Shape
	opens   time.Duration // when the clip opens the breech
}

// sound names a built-in one, and the stem of Quake II's.
func sound(builtIn, classic string) sharedgame.Asset {
	if classic != "" {
		classic = "weapons/" + classic + wavExtension
	}
	return sharedgame.Asset{Classic: classic, BuiltIn: "weapons/" + builtIn + wavExtension}
}

const wavExtension = ".wav"

// discharges is by the Name in the table of weapons. "" is a monster's own.
var discharges = map[string]*discharge{
	"":      {flame: fx.Powder(220, 12), smoke: 1.2},
	"fists": {voice: voice{swing: sound("fists/fire", "")}},
	"pistol": {
		voice: voice{fire: sound("pistol/fire", ""), reload: sound("pistol/reload", ""), aim: sound("pistol/aim", "")},
		flame: fx.Powder(190, 7), smoke: 1, litter: litter{1, fx.BulletCasing, 30 * time.Millisecond},
	},
	"blaster": {voice: voice{fire: sound("blaster/fire", "blastf1a")}, flame: fx.Amber(190, 7)},
	"shotgun": {
		voice: voice{fire: sound("shotgun/fire", "shotgf1b"), after: sound("shotgun/pump", "shotgr1b"), delay: 400},
		flame: fx.Powder(260, 13), smoke: 1.8, litter: litter{1, fx.ShellCasing, 500 * time.Millisecond},
	},
	"supershotgun": {
		voice: voice{fire: sound("supershotgun/fire", "sshotf1b"), after: sound("supershotgun/reload", ""), delay: 350},
		flame: fx.Powder(310, 17), smoke: 2.4, litter: litter{2, fx.ShellCasing, 460 * time.Millisecond},
	},
	"machinegun": {
		voice: voice{fire: sound("machinegun/fire", "machgf1b")},
		flame: fx.Powder(210, 9), smoke: 0.9, litter: litter{1, fx.BulletCasing, 0},
	},
	"chaingun": {
		voice: voice{fire: sound("chaingun/fire", "machgf2b"), spinUp: sound("chaingun/spin_up", "chngnu1a"), spinDown: sound("chaingun/spin_down", "chngnd1a")},
		flame: fx.Powder(240, 12), smoke: 1.1, litter: litter{1, fx.BulletCasing, 0},
	},
	"grenade": {voice: voice{charge: sound("grenade/pin", "hgrena1b"), swing: sound("grenade/fire", "hgrent1a")}},
	"grenadelauncher": {
		voice: voice{fire: sound("grenadelauncher/fire", "grenlf1a"), after: sound("grenadelauncher/reload", "grenlr1b"), delay: 400},
		flame: fx.Powder(170, 8), smoke: 1.8,
	},
	"rocketlauncher": {
		voice: voice{fire: sound("rocketlauncher/fire", "rocklf1a"), after: sound("rocketlauncher/reload", "rocklr1b"), delay: 350},
		flame: fx.Powder(280, 15), smoke: 2,
	},
	"hyperblaster": {
		voice: voice{fire: sound("hyperblaster/fire", "hyprbf1a"), spinDown: sound("hyperblaster/spin_down", "hyprbd1a")},
		flame: fx.Amber(190, 8),
	},
	"railgun": {voice: voice{fire: sound("railgun/fire", "railgf1a"), hum: "weapons/railgun/hum.wav"}, flame: fx.Ice(280, 11)},
	"bfg":     {voice: voice{charge: sound("bfg/charge", "bfg__f1y"), fire: sound("bfg/fire", "")}, flame: fx.Venom(360, 22)},
}

// dischargeOf gives a weapon without a row that of a monster's own.
func dischargeOf(which sharedgame.Item) *discharge {
	if d := discharges[weapon.Of(which).Name]; d != nil {
		return d
	}
	return discharges[""]
}
