package fx

import (
	"time"

	"glint/sharedgame"
)

// trail is what an entity with one of some effects leaves behind.
type trail struct {
	effects sharedgame.EntityEffects
	style   *style
	spacing float32
	tint    vec
	scale   float32
	// wet takes the place of the style under water.
	wet *style
}

var trails = [...]trail{
	{sharedgame.EffectsRocket, &contrail, 7, grey(0.9), 1, &air},
	{sharedgame.EffectsRocket, &exhaust, 5, powder, 1, nil},
	{sharedgame.EffectsGrenade, &contrail, 5, grey(0.8), 0.4, &air},
	{sharedgame.EffectsGib, &mist, 9, blood, 0.45, &cloud},
	{sharedgame.EffectsGib, &gore, 45, blood, 0.6, nil},
	{sharedgame.EffectsGreenGib, &mist, 9, ichor, 0.45, &cloud},
	{sharedgame.EffectsGreenGib, &gore, 45, ichor, 0.6, nil},
	{sharedgame.EffectsBlaster, &mote, 5, amber, 1, &mote},
	{sharedgame.EffectsHyperblaster, &mote, 25, amber, 0.8, &mote},
	{sharedgame.EffectsBlueHyperblaster, &mote, 25, ice, 0.8, &mote},
	{sharedgame.EffectsBFG, &plasma, 10, venom, 0.3, &plasma},
	{sharedgame.EffectsBFG, &mote, 3, venom.Mul(0.5), 1.8, &mote},
	{sharedgame.EffectsIonRipper, &wake, 8, vec{1, 0.3, 0.05}, 1.5, &wake},
	{sharedgame.EffectsIonRipper, &mote, 6, vec{1, 0.3, 0.05}, 1.3, &mote},
	{sharedgame.EffectsTracker, &contrail, 5, vec{0.01, 0, 0.02}, 0.7, &contrail},
	{sharedgame.EffectsTracker, &mote, 7, violet, 1.6, &mote},
	{sharedgame.EffectsFlag1, &mote, 3, crimson, 2, &mote},
	{sharedgame.EffectsFlag2, &mote, 3, cobalt, 2, &mote},
}

// Trail leaves what an entity with some effects does on a straight way that takes it a time.
func (s *System) Trail(effects sharedgame.EntityEffects, from, to vec, takes time.Duration) {
	const longest = 512
	way, start := to.Sub(from), s.now
	length := way.Len()
	if !(length > 0.1 && length < longest) || !sharedgame.InWorld(from) {
		return
	}
	for i := range trails {
		t := &trails[i]
		if effects&t.effects == 0 {
			continue
		}
		st, tint, count := t.style, t.tint, s.some(length/t.spacing)
		if s.YellowTeam && t.effects == sharedgame.EffectsFlag1 {
			tint = lemon
		}
		if count > 0 && s.wet(from) {
			if st = t.wet; st == &air {
				tint = foam
			}
		}
		for n := 0; n < count && st != nil; n++ {
			share := (float32(n) + 0.5) / float32(count)
			s.now = start + time.Duration(share*float32(takes))
			axis := way.Mul(-1 / length)
			if st.form == line {
				axis = way.Mul(-1 / float32(count))
			}
			s.emit(st, 1, lerp(from, to, share), axis, tint, t.scale)
		}
	}
	s.now = start
}

// Trails reports whether an entity with some effects leaves anything behind.
func Trails(effects sharedgame.EntityEffects) bool {
	for i := 0; i < len(trails) && effects != 0; i++ {
		if effects&trails[i].effects != 0 {
			return true
		}
	}
	return false
}
