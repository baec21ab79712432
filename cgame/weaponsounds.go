package cgame

import "glint/sharedgame"

// voice is what a weapon sounds like.
type voice struct {
	fire, swing, charge, spinUp, spinDown, reload, aim sharedgame.Asset
	// after follows each shot, by a delay.
	after sharedgame.Asset
	delay sharedgame.Time
}

// sound names a built-in one, and the stem of Quake II's.
func sound(builtIn, classic string) sharedgame.Asset {
	if classic != "" {
		classic = "weapons/" + classic + wavExtension
	}
	return sharedgame.Asset{Classic: classic, BuiltIn: builtIn}
}

const wavExtension = ".wav"

var voices = [sharedgame.Items]voice{
	sharedgame.ItemFists:   {swing: sound("weapons/fists/fire.wav", "")},
	sharedgame.ItemPistol:  {fire: sound("weapons/pistol/fire.wav", ""), reload: sound("weapons/pistol/reload.wav", ""), aim: sound("weapons/pistol/aim.wav", "")},
	sharedgame.ItemBlaster: {fire: sound("weapons/blaster/fire.wav", "blastf1a")},
	sharedgame.ItemShotgun: {fire: sound("weapons/shotgun/fire.wav", "shotgf1b"), after: sound("weapons/shotgun/pump.wav", "shotgr1b"), delay: 400},
	sharedgame.ItemSuperShotgun: {
		fire: sound("weapons/supershotgun/fire.wav", "sshotf1b"), after: sound("weapons/supershotgun/reload.wav", ""), delay: 350,
	},
	sharedgame.ItemMachinegun: {fire: sound("weapons/machinegun/fire.wav", "machgf1b")},
	sharedgame.ItemChaingun: {
		fire:   sound("weapons/chaingun/fire.wav", "machgf2b"),
		spinUp: sound("weapons/chaingun/spin_up.wav", "chngnu1a"), spinDown: sound("weapons/chaingun/spin_down.wav", "chngnd1a"),
	},
	sharedgame.ItemGrenades: {charge: sound("weapons/grenade/pin.wav", "hgrena1b"), swing: sound("weapons/grenade/fire.wav", "hgrent1a")},
	sharedgame.ItemGrenadeLauncher: {
		fire: sound("weapons/grenadelauncher/fire.wav", "grenlf1a"), after: sound("weapons/grenadelauncher/reload.wav", "grenlr1b"), delay: 400,
	},
	sharedgame.ItemRocketLauncher: {
		fire: sound("weapons/rocketlauncher/fire.wav", "rocklf1a"), after: sound("weapons/rocketlauncher/reload.wav", "rocklr1b"), delay: 350,
	},
	sharedgame.ItemHyperblaster: {fire: sound("weapons/hyperblaster/fire.wav", "hyprbf1a"), spinDown: sound("weapons/hyperblaster/spin_down.wav", "hyprbd1a")},
	sharedgame.ItemRailgun:      {fire: sound("weapons/railgun/fire.wav", "railgf1a")},
	sharedgame.ItemBFG:          {charge: sound("weapons/bfg/charge.wav", "bfg__f1y"), fire: sound("weapons/bfg/fire.wav", "")},
}

// pickSound returns the name to play for an asset.
func (g *Game) pickSound(asset sharedgame.Asset) string {
	name, known := g.picked[asset]
	if !known {
		name = asset.Pick(func(name string) bool {
			_, exists := g.library.Files().Changed("sound/" + name)
			return exists
		})
		g.picked[asset] = name
	}
	return name
}

// hearDeed lets a player's shots ring out over each other. Any other deed ends the sound of the one before.
func (g *Game) hearDeed(e *deed) {
	const silenced = 0.2
	v := &voices[e.Deed.Weapon]
	name := [...]string{
		sharedgame.ActDry: "weapons/noammo.wav", sharedgame.ActRaise: "weapons/raise.wav", sharedgame.ActLower: "weapons/lower.wav",
	}[e.Deed.Act]
	if name == "" {
		name = g.pickSound([...]sharedgame.Asset{
			sharedgame.ActFire: v.fire, sharedgame.ActFireQuiet: v.fire, sharedgame.ActSwing: v.swing, sharedgame.ActCharge: v.charge,
			sharedgame.ActSpinDown: v.spinDown, sharedgame.ActReload: v.reload, sharedgame.ActAim: v.aim,
		}[e.Deed.Act])
	}
	cue := g.cueOn(e.Entity, sharedgame.ChannelWeapon, name)
	if cue.Sound == nil { // its maker is out of sight
		cue = g.cueAt(e.Origin, name, "")
	}
	switch maker := g.stream.Snapshots.Newest().Entity(e.Entity); {
	case maker != nil && maker.Type == sharedgame.EntityMonster: // a sound of its own may take the channel
	case e.Deed.Act.Fires():
		cue.Channel = uint8(sharedgame.ChannelAuto)
		if v.spinUp.BuiltIn != "" && !g.deeds.goesOn(e) {
			g.playOn(e.Entity, sharedgame.ChannelWeapon, g.pickSound(v.spinUp))
		}
		g.playLater(e.Entity, v.delay, g.pickSound(v.after))
	default:
		cue.Attenuation = sharedgame.AttenuationIdle
	}
	if e.Deed.Act == sharedgame.ActFireQuiet {
		cue.Volume = silenced
	}
	g.play(cue)
}

// hearHits ticks for the player's hits on creatures.
func (g *Game) hearHits(player *sharedgame.PlayerState) {
	switch hit := &player.Hit; {
	case g.sounds.hits == 0 || g.sounds.hits == 1+uint16(hit.Count):
	case hit.Kills > 0:
		g.playLocal("hud/kill.wav")
	default:
		g.playLocal("hud/hit.wav")
	}
	g.sounds.hits = 1 + uint16(player.Hit.Count)
}
