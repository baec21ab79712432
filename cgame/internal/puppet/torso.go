package puppet

import (
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
	"glint/sharedgame/weapon"
)

// grip names the torso's clips for one way of holding a weapon. The legs' own clips hold a long gun.
type grip struct{ hold, attack, pain, reload string }

func (p *Puppet) grip(hold sharedgame.Hold) grip {
	g := grip{"", skeleton.Attack, skeleton.Pain, "reload"}
	if p.State.Stance.Crouched() {
		g.attack, g.pain = skeleton.CrouchAttack, skeleton.CrouchPain
	}
	other := g
	switch hold {
	case sharedgame.HoldPistol:
		other = grip{"pistol_stand", "pistol_attack", "pistol_pain", "pistol_reload"}
	case sharedgame.HoldFists:
		other = grip{"fists_stand", skeleton.Melee, "fists_pain", ""}
	case sharedgame.HoldLongGun:
	}
	if p.figure.Has(other.hold) && p.figure.Has(other.attack) && p.figure.Has(other.pain) {
		return other
	}
	return g
}

// moveTorso shows the player's deeds and pain, and goes back to the weapon's grip once a gesture is over.
func (p *Puppet) moveTorso(effects []sharedgame.Effect, hurt bool) {
	const gestureEnd = 80 * sharedgame.Millisecond
	for i := range effects {
		if e := &effects[i]; e.Kind == sharedgame.EffectWeapon && e.Entity == p.State.Number {
			p.act(e.Deed)
		}
	}
	grip := p.grip(p.State.Stance.Hold())
	if hurt {
		p.gesture(grip.pain)
	}
	torso, _ := p.figure.Bone(skeleton.Torso)
	switch top := skeleton.Top(&p.State.Layers, torso); {
	case top != nil && top.Ending == sharedgame.ClipHolds && p.figure.Left(top, p.now) > gestureEnd:
	case grip.hold != "":
		p.play(grip.hold, skeleton.How{Bone: torso})
	case top != nil:
		skeleton.Stop(&p.State.Layers, p.now)
	}
}

// gesture plays a clip once on the torso, whatever the legs do.
func (p *Puppet) gesture(name string) {
	const fade = 50
	if clip, known := p.figure.Clip(name); known {
		torso, _ := p.figure.Bone(skeleton.Torso)
		p.figure.Play(&p.State.Layers, clip, skeleton.How{Once: true, Bone: torso, Fade: fade}, p.now)
	}
}

// act shows what the weapon does. A blow or a throw starts with its swing, not when it lands.
func (p *Puppet) act(deed sharedgame.Deed) {
	spec := weapon.Of(deed.Weapon)
	grip, swung := p.grip(spec.Hold), spec.Hold == sharedgame.HoldFists
	if spec.Cooks && grip.hold != "" {
		grip.attack = p.either("throw", grip.attack)
	}
	switch {
	case swung && deed.Act == sharedgame.ActSwing, !swung && deed.Act.Fires():
		p.gesture(grip.attack)
	case deed.Act == sharedgame.ActReload:
		p.gesture(grip.reload)
	case deed.Act == sharedgame.ActLower:
		p.gesture("change")
	}
}
