package player

import (
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/skeleton"
)

// grip names the torso's clips for one way of holding a weapon. The legs' own clips hold a long gun.
type grip struct{ hold, attack, pain, reload string }

func (p *Player) grip(w *game.World) grip {
	g := grip{"", skeleton.Attack, skeleton.Pain, "reload"}
	if p.Crouched {
		g.attack, g.pain = skeleton.CrouchAttack, skeleton.CrouchPain
	}
	other := g
	switch p.Arms.Held {
	case sharedgame.ItemPistol, sharedgame.ItemBlaster:
		other = grip{"pistol_stand", "pistol_attack", "pistol_pain", "pistol_reload"}
	case sharedgame.ItemFists:
		other = grip{"fists_stand", skeleton.Melee, "fists_pain", ""}
	case sharedgame.ItemGrenades:
		other = grip{"fists_stand", "throw", "fists_pain", ""}
	default:
	}
	if f := w.Figure(p); f.Has(other.hold) && f.Has(other.attack) && f.Has(other.pain) {
		return other
	}
	return g
}

// holdWeapon brings the torso back to its grip once a gesture is over.
func (p *Player) holdWeapon(w *game.World) {
	figure := w.Figure(p)
	torso, _ := figure.Bone(skeleton.Torso)
	top := skeleton.Top(&p.State.Layers, torso)
	if top != nil && top.Ending == sharedgame.ClipHolds && figure.Left(top, w.Time()) > gestureEnd {
		return
	}
	if hold := p.grip(w).hold; hold != "" {
		w.Animate(p, hold, skeleton.How{Bone: torso})
	} else if top != nil {
		skeleton.Stop(&p.State.Layers, w.Time())
	}
}

// gesture plays a clip once on the torso, whatever the legs do.
func (p *Player) gesture(w *game.World, clip string) {
	const fade = 50
	if _, known := w.Figure(p).Clip(clip); known && p.State.Model != 0 {
		w.Animate(p, clip, skeleton.How{Once: true, Bone: w.Bone(p, skeleton.Torso), Fade: fade})
	}
}

// act shows what the weapon does. A blow or a throw starts with its swing, not when it lands.
func (p *Player) act(w *game.World, deed sharedgame.Deed) {
	swung := deed.Weapon == sharedgame.ItemFists || deed.Weapon == sharedgame.ItemGrenades
	switch {
	case swung && deed.Act == sharedgame.ActSwing, !swung && deed.Act.Fires():
		p.gesture(w, p.grip(w).attack)
	case deed.Act == sharedgame.ActReload:
		p.gesture(w, p.grip(w).reload)
	case deed.Act == sharedgame.ActLower:
		p.gesture(w, "change")
	}
}
