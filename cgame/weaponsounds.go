package cgame

import "glint/sharedgame"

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
	v := dischargeOf(e.Deed.Weapon)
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
