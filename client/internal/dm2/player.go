package dm2

import (
	"math"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
	"glint/sharedgame/item"
	"glint/sharedgame/protocol"
	"glint/sharedgame/weapon"
)

// The figures of Quake II's status bar. An icon is an index of the images, and the pickup one of the configstrings.
const (
	statHealth    = 1
	statAmmoIcon  = 2
	statAmmo      = 3
	statArmorIcon = 4
	statArmor     = 5
	statPickup    = 8
	statTimerIcon = 9
	statTimer     = 10
	statScore     = 14
)

// icons has the item of each picture in the status bar. That of ammunition has a weapon which fires it.
var icons = map[string]sharedgame.Item{
	"i_jacketarmor": sharedgame.ItemJacketArmor, "i_combatarmor": sharedgame.ItemCombatArmor, "i_bodyarmor": sharedgame.ItemBodyArmor,
	"p_quad": sharedgame.ItemQuad, "p_invulnerability": sharedgame.ItemInvulnerability,
	"p_rebreather": sharedgame.ItemBreather, "p_envirosuit": sharedgame.ItemEnviro,
	"a_shells": sharedgame.ItemShotgun, "a_cells": sharedgame.ItemHyperblaster, "a_rockets": sharedgame.ItemRocketLauncher,
	"a_slugs": sharedgame.ItemRailgun, "a_grenades": sharedgame.ItemGrenades,
}

func (r *Reader) icon(p *player, stat int) sharedgame.Item {
	return icons[r.named(configImages, int(p.stats[stat]))]
}

// tellPlayer fills in the player of a snapshot that has its entities and effects.
func (r *Reader) tellPlayer(f *frame, s *protocol.Snapshot) {
	const usualHealth = 100
	p, own := &f.player, &r.player
	if r.shown != nil {
		r.tellChanges(&r.shown.player, p, f.entity(int(r.stream.Gamestate.Player)))
	}
	tellMove(p, &own.Move)
	own.Health, own.MaxHealth, own.Score = p.stats[statHealth], usualHealth, p.stats[statScore]
	own.Armor, own.ArmorKind, own.Powers = p.stats[statArmor], sharedgame.ItemBodyArmor, sharedgame.Powers{}
	if kind := r.icon(p, statArmorIcon); item.Of(kind).Kind == item.Armor {
		own.ArmorKind = kind
	}
	if power := r.icon(p, statTimerIcon); power >= sharedgame.ItemQuad && power <= sharedgame.ItemEnviro {
		own.Powers.Extend(power, s.Time(), sharedgame.Time(max(p.stats[statTimer], 1))*sharedgame.Second)
	}
	r.tellArms(p, s)
	s.Player = *own
	s.Classic = protocol.ClassicView{
		Exists: true, Eye: p.viewOffset, Roll: p.angles[sharedgame.Roll].Degrees(), Kick: p.kick, FOV: float32(p.fov),
		Armed: p.gun != 0, Gun: r.names.gun(r.named(configModels, p.gun)), GunFrame: uint8(p.gunFrame),
		GunPose: sharedgame.Pose{Origin: p.gunOffset, Angles: p.gunAngles},
	}
}

func tellMove(p *player, move *sharedgame.MoveState) {
	const (
		spectator, dead, gibbed, frozen = 1, 2, 3, 4
		crouched, onGround, underWater  = 1, 4, 1
	)
	*move = sharedgame.MoveState{
		Dialect: sharedgame.DialectQ2, Origin: p.origin, Velocity: p.velocity, ViewAngles: [2]sharedgame.Angle(p.angles[:2]),
		Gravity: int16(p.gravity), EventCount: move.EventCount, Events: move.Events,
	}
	switch p.mode {
	case spectator:
		move.Mode, move.Flags = sharedgame.MoveNoclip, sharedgame.MoveBodiless
	case dead, gibbed:
		move.Mode = sharedgame.MoveDead
	case frozen:
		move.Mode = sharedgame.MoveFrozen
	}
	if p.flags&crouched != 0 {
		move.Flags |= sharedgame.MoveCrouched
	}
	if p.flags&onGround != 0 {
		move.Flags |= sharedgame.MoveOnGround
	}
	if p.view&underWater != 0 {
		move.WaterLevel, move.Liquid = sharedgame.WaterHead, bsp.ContentsWater
	}
}

// tellChanges finds the player's jumps, steps, wounds and pickups. It may have no body.
func (r *Reader) tellChanges(was, p *player, body *entity) {
	own := &r.player
	if hasLeapt(was.origin, p.origin, leap/2) || body != nil && body.teleported() {
		own.Teleports++
	}
	if body != nil && body.event >= eventFootstep && body.event <= eventFallFar {
		own.Move.Events[int(own.Move.EventCount)%len(own.Move.Events)].Kind = events[body.event]
		own.Move.EventCount++
	}
	// Health above the usual runs down a point at a time.
	if lost := int(was.stats[statHealth]) - int(p.stats[statHealth]); lost > 1 || lost == 1 && p.stats[statHealth] < own.MaxHealth {
		own.Hurt.Count, own.Hurt.Health, own.Hurt.From = own.Hurt.Count+1, uint8(min(lost, math.MaxUint8)), mgl32.Vec3{}
	}
	if taken := int(p.stats[statPickup]); taken != int(was.stats[statPickup]) {
		title := strings.ReplaceAll(strings.ToLower(r.named(configItems, taken-configItems)), "armor", "armour")
		if which := item.Named(title); which != sharedgame.ItemNone {
			own.Pickups[int(own.PickupCount)%len(own.Pickups)] = sharedgame.Pickup{Item: which, Amount: uint8(item.Of(which).Amount)}
			own.PickupCount++
		}
	}
}

func (r *Reader) tellArms(p *player, s *protocol.Snapshot) {
	own, held := &r.player, r.heldWeapon(p)
	spec := weapon.Of(held)
	own.Arms, own.Stock = sharedgame.Arms{Held: held}, sharedgame.Stock{}
	if held == sharedgame.ItemNone {
		return
	}
	if own.Stock[held] = 1; spec.Ammo != sharedgame.ItemNone {
		own.Stock[spec.Ammo] = p.stats[statAmmo]
	}
	for i := range s.Effects {
		if e := &s.Effects[i]; e.Kind == sharedgame.EffectWeapon && e.Entity == r.stream.Gamestate.Player {
			r.firedAt = s.Time()
		}
	}
	if since := s.Time() - r.firedAt; r.firedAt > 0 && since < spec.First.Length {
		own.Arms.Phase, own.Arms.Elapsed = sharedgame.PhaseFire, uint16(since)
	}
}

// heldWeapon goes by the model in view. For a mod's own weapon, or a hidden one, it goes by the ammunition.
func (r *Reader) heldWeapon(p *player) sharedgame.Item {
	gun := r.named(configModels, p.gun)
	folder := strings.TrimSuffix(strings.TrimPrefix(gun, "models/weapons/"), "/tris.md2")
	hasAmmo := p.stats[statAmmoIcon] != 0
	for which, spec := range weapon.All() {
		if gun != "" && spec.Classic.View == folder && (!hasAmmo || spec.Ammo != sharedgame.ItemNone) {
			return which
		}
	}
	switch byAmmo := r.icon(p, statAmmoIcon); {
	case weapon.Is(byAmmo):
		return byAmmo
	case hasAmmo:
		return sharedgame.ItemMachinegun
	case gun != "":
		return sharedgame.ItemFists
	}
	return sharedgame.ItemNone
}
