package dm2

import (
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/weapon"
)

const (
	// playerModel stands for the figure, or the weapon, of the player that an entity's skin names.
	playerModel = 255
	solidBrush  = 31
	// What goes further than leap along an axis in one frame has jumped there.
	leap = 512
)

// The events.
const (
	eventItemRespawn = iota + 1
	eventFootstep
	eventFallShort
	eventFall
	eventFallFar
	eventPlayerTeleport
	eventOtherTeleport
)

var events = [...]sharedgame.EventKind{
	eventItemRespawn: sharedgame.EventItemRespawn, eventFootstep: sharedgame.EventFootstep, eventFallShort: sharedgame.EventFallShort,
	eventFall: sharedgame.EventFallMedium, eventFallFar: sharedgame.EventFallFar, eventPlayerTeleport: sharedgame.EventTeleport,
}

// entityEffects is by Quake II's bit.
var entityEffects = [32]sharedgame.EntityEffects{
	0: sharedgame.EffectsRotate, 1: sharedgame.EffectsGib, 3: sharedgame.EffectsBlaster, 4: sharedgame.EffectsRocket,
	5: sharedgame.EffectsGrenade, 6: sharedgame.EffectsHyperblaster, 7: sharedgame.EffectsBFG, 8: sharedgame.EffectsColorShell,
	9: sharedgame.EffectsPowerScreen, 10: sharedgame.EffectsAnim01, 11: sharedgame.EffectsAnim23, 12: sharedgame.EffectsAnimAll,
	13: sharedgame.EffectsAnimAllFast, 14: sharedgame.EffectsFlies, 15: sharedgame.EffectsQuad, 16: sharedgame.EffectsPent,
	17: sharedgame.EffectsTeleporter, 18: sharedgame.EffectsFlag1, 19: sharedgame.EffectsFlag2, 20: sharedgame.EffectsIonRipper,
	21: sharedgame.EffectsGreenGib, 22: sharedgame.EffectsBlueHyperblaster, 24: sharedgame.EffectsBlaster, 26: sharedgame.EffectsTracker,
	27: sharedgame.EffectsDouble, 28: sharedgame.EffectsSphereTrans, 30: sharedgame.EffectsHalfDamage, 31: sharedgame.EffectsTrackerTrail,
}

// counts are what Glint's states have in place of things that Quake II tells once.
type counts struct{ teleports, events, deeds uint8 }

func hasLeapt(from, to mgl32.Vec3, limit float32) bool {
	way := to.Sub(from)
	return max(mgl32.Abs(way[0]), mgl32.Abs(way[1]), mgl32.Abs(way[2])) > limit
}

func (e *entity) teleported() bool {
	return e.event == eventPlayerTeleport || e.event == eventOtherTeleport
}

func (r *Reader) stateOf(e *entity) sharedgame.EntityState {
	count := &r.counts[e.number]
	if was := r.shown.entity(int(e.number)); was != nil && (was.models[0] != e.models[0] || hasLeapt(was.origin, e.origin, leap) || e.teleported()) {
		count.teleports++
	}
	s := sharedgame.EntityState{
		Number: sharedgame.EntityNumber(e.number), Teleports: count.teleports, Origin: e.origin, Angles: e.angles, Frame: e.frame,
		Render: renderFlags(e.render), Loop: r.names.sound(r.named(configSounds, int(e.sound))),
	}
	for bit, effect := range entityEffects {
		if fields(e.effects).has(bit) {
			s.Effects |= effect
		}
	}
	if int(e.event) < len(events) && e.event != 0 {
		count.events++
		s.Event.Kind = events[e.event]
	}
	s.EventCount = count.events

	if s.Render&sharedgame.RenderBeam != 0 {
		s.Type, s.Beam = sharedgame.EntityBeam, sharedgame.Beam{End: e.oldOrigin, Color: beamColor(uint8(e.skin)), Width: uint8(min(e.frame, math.MaxUint8))}
		return s
	}
	for i, index := range e.models[1:] {
		if index != playerModel {
			s.Attached[i] = r.names.thing(r.named(configModels, int(index)))
		}
	}
	if e.models[0] == playerModel {
		r.dress(&s, e)
		return s
	}
	name := r.named(configModels, int(e.models[0]))
	s.Model, s.Skin = r.names.thing(name), uint8(e.skin)
	if s.Number == r.stream.Gamestate.Player {
		s.Type = sharedgame.EntityPlayer
	} else if strings.HasPrefix(name, "*") {
		if s.Type = sharedgame.EntityPusher; e.solid == solidBrush {
			s.Solid = sharedgame.SolidBrush
		}
	}
	return s
}

// renderFlags have the same low bits in both games.
func renderFlags(bits uint32) sharedgame.RenderFlags {
	const double, halfDamage = 16, 17
	flags := sharedgame.RenderFlags(bits) & (2*sharedgame.RenderShellBlue - 1) &^ sharedgame.RenderCustomSkin
	if fields(bits).has(double) {
		flags |= sharedgame.RenderShellDouble
	}
	if fields(bits).has(halfDamage) {
		flags |= sharedgame.RenderShellHalfDamage
	}
	return flags
}

// beamColor knows the ranges of the palette that lasers take their colours from.
func beamColor(index uint8) uint32 {
	switch {
	case index >= 0xd0 && index <= 0xd3:
		return 0x20ff20
	case index >= 0xdc && index <= 0xdf:
		return 0xffe020
	case index >= 0xe0 && index <= 0xe7:
		return 0xff8010
	case index == 0xf1 || index == 0xf3:
		return 0x2040ff
	}
	return 0xff2010
}

// dress gives a player or its corpse a figure.
func (r *Reader) dress(s *sharedgame.EntityState, e *entity) {
	const (
		feet, height, builtInHeight = -24, 56, 72
		leanShare                   = 3 // a player's entity has a third of its view's pitch
	)
	s.Type = sharedgame.EntityPlayerCorpse
	if clients, _ := strconv.Atoi(r.config[configClients]); int(e.number) <= clients || s.Number == r.stream.Gamestate.Player {
		s.Type = sharedgame.EntityPlayer
	}
	o := r.names.outfit(r.config[configSkins+e.skin%configBlock], r.heldFile(int(e.skin>>8)))
	if s.Model = o.figure; e.models[1] == playerModel {
		s.Attached[0] = o.weapon
	}
	if o.builtIn {
		footing, crouched := postureOf(e.frame)
		s.Stance, s.Frame, s.Scale = sharedgame.StanceOf(footing, crouched, weapon.Of(o.held).Hold), 0, float32(height)/builtInHeight
		s.Twist[sharedgame.TwistPitch] = sharedgame.AngleOf(mgl32.Clamp(leanShare*e.angles[sharedgame.Pitch], -sharedgame.MaxPitch, sharedgame.MaxPitch))
		s.Box = sharedgame.Box{Mins: mgl32.Vec3{-16, -16, feet}, Maxs: mgl32.Vec3{16, 16, feet + height}}
	}
}

// heldFile returns the weapon that has a number, from 1, among the models whose names begin with #.
func (r *Reader) heldFile(number int) string {
	for index := 1; index < configBlock && number > 0; index++ {
		if name, isHeld := strings.CutPrefix(r.named(configModels, index), "#"); isHeld {
			if number--; number == 0 {
				return name
			}
		}
	}
	return "weapon.md2"
}

// postureOf goes by the order of the frames, which is the same in all of Quake II's figures.
func postureOf(frame uint16) (footing sharedgame.Footing, crouched bool) {
	const jump, gestures, crouch, crouchedDeath, death1, death2, death3 = 66, 72, 135, 173, 178, 184, 190
	switch {
	case frame >= death3:
		return sharedgame.FootingDead3, false
	case frame >= death2:
		return sharedgame.FootingDead2, false
	case frame >= crouchedDeath:
		return sharedgame.FootingDead, frame < death1
	case frame >= jump && frame < gestures:
		return sharedgame.FootingAir, false
	}
	return sharedgame.FootingGround, frame >= crouch
}
