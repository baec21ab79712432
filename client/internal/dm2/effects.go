package dm2

import (
	"cmp"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

func (r *Reader) add(e sharedgame.Effect) {
	if len(r.effects) < maxEffects {
		r.effects = append(r.effects, e)
	}
}

// lastSeen returns an entity as the latest frame has it, or else as it began.
func (r *Reader) lastSeen(number int) *entity {
	return cmp.Or(r.unpublished.entity(number), r.shown.entity(number), &r.baselines[number])
}

func (r *Reader) readSound() {
	const hasVolume, hasAttenuation, hasOrigin, hasEntity, hasDelay = 0, 1, 2, 3, 4
	w := &r.block
	bits := fields(w.byte())
	e := sharedgame.Effect{Kind: sharedgame.EffectSound, Sound: sharedgame.Sound{
		Index: r.names.sound(r.named(configSounds, w.byte())), Volume: 1, Attenuation: sharedgame.AttenuationNormal,
	}}
	if bits.has(hasVolume) {
		e.Sound.Volume = float32(w.byte()) / 255
	}
	if bits.has(hasAttenuation) {
		e.Sound.Attenuation = float32(w.byte()) / 64
	}
	if bits.has(hasDelay) {
		e.Sound.Offset = uint16(w.byte())
	}
	if bits.has(hasEntity) {
		both := w.short()
		number := w.below("entity", both>>3, maxEntities)
		e.Entity, e.Sound.Channel, e.Origin = sharedgame.EntityNumber(number), sharedgame.Channel(both&7), r.lastSeen(number).origin
	}
	if bits.has(hasOrigin) {
		e.Origin = w.point()
	}
	r.add(e)
}

// playerFlashes has the weapon of each kind of flash. For those of the mission packs it has the nearest.
var playerFlashes = [128]sharedgame.Item{
	0: sharedgame.ItemBlaster, 1: sharedgame.ItemMachinegun, 2: sharedgame.ItemShotgun,
	3: sharedgame.ItemChaingun, 4: sharedgame.ItemChaingun, 5: sharedgame.ItemChaingun,
	6: sharedgame.ItemRailgun, 7: sharedgame.ItemRocketLauncher, 8: sharedgame.ItemGrenadeLauncher,
	12: sharedgame.ItemBFG, 13: sharedgame.ItemSuperShotgun, 14: sharedgame.ItemHyperblaster,
	16: sharedgame.ItemHyperblaster, 17: sharedgame.ItemHyperblaster, 18: sharedgame.ItemRocketLauncher,
	30: sharedgame.ItemMachinegun, 32: sharedgame.ItemShotgun, 34: sharedgame.ItemBlaster, 35: sharedgame.ItemBlaster,
}

// monsterWeapon tells the weapon by the number of a monster's muzzle.
func monsterWeapon(muzzle int) sharedgame.Item {
	within := func(first, last int) bool { return muzzle >= first && muzzle <= last }
	switch {
	case within(83, 100):
		return [...]sharedgame.Item{sharedgame.ItemBlaster, sharedgame.ItemShotgun, sharedgame.ItemMachinegun}[(muzzle-83)%3]
	case within(1, 3), within(39, 40), within(58, 60), muzzle == 62, muzzle == 82, within(102, 118):
		return sharedgame.ItemBlaster
	case within(23, 25), muzzle == 57, within(70, 72), within(78, 81):
		return sharedgame.ItemRocketLauncher
	case within(41, 42):
		return sharedgame.ItemShotgun
	case within(53, 56):
		return sharedgame.ItemGrenadeLauncher
	case muzzle == 61, muzzle == 119:
		return sharedgame.ItemRailgun
	}
	return sharedgame.ItemMachinegun
}

func (r *Reader) readFlash(ofMonster bool) {
	const silenced, enters, respawns = 128, 9, 11
	number, kind := r.block.index("entity", maxEntities), r.block.byte()
	shooter := r.lastSeen(number)
	axes, deed := sharedgame.Rotation(shooter.angles), sharedgame.Deed{Act: sharedgame.ActFire}
	muzzle := mgl32.Vec3{0, 0, 22} // a player's shots start at the eye
	switch plain := kind &^ silenced; {
	case ofMonster:
		deed.Weapon, muzzle = monsterWeapon(kind), mgl32.Vec3{20, -6, 12}
	case plain >= enters && plain <= respawns:
		r.add(sharedgame.Effect{Kind: sharedgame.EffectTeleport, Origin: shooter.origin})
	default:
		if deed.Weapon = playerFlashes[plain]; kind&silenced != 0 {
			deed.Act = sharedgame.ActFireQuiet
		}
	}
	if deed.Weapon != sharedgame.ItemNone {
		r.counts[number].deeds++
		deed.Serial = r.counts[number].deeds
		r.add(sharedgame.Effect{
			Kind: sharedgame.EffectWeapon, Entity: sharedgame.EntityNumber(number), Deed: deed,
			Origin: shooter.origin.Add(axes.Mul3x1(muzzle)), Direction: axes.Col(0),
		})
	}
}

// tempLooks has what each kind of temporary entity shows as. The others are read and not shown.
var tempLooks = map[int]sharedgame.Effect{
	0: {Kind: sharedgame.EffectGunshot}, 4: {Kind: sharedgame.EffectGunshot},
	1: {Kind: sharedgame.EffectBlood, Count: 10}, 26: {Kind: sharedgame.EffectBlood, Count: 10}, 42: {Kind: sharedgame.EffectMoreBlood},
	2: {Kind: sharedgame.EffectBoltHit}, 30: {Kind: sharedgame.EffectBoltHit}, 55: {Kind: sharedgame.EffectBoltHit},
	9: {Kind: sharedgame.EffectSparks}, 43: {Kind: sharedgame.EffectSparks}, 44: {Kind: sharedgame.EffectSparks}, 46: {Kind: sharedgame.EffectSparks},
	12: {Kind: sharedgame.EffectShield, Style: uint8(sharedgame.ItemPowerScreen)},
	13: {Kind: sharedgame.EffectShield, Style: uint8(sharedgame.ItemPowerShield)},
	14: {Kind: sharedgame.EffectBulletSparks}, 10: {Kind: sharedgame.EffectSplash},
	15: {Kind: sharedgame.EffectLaserSparks}, 25: {Kind: sharedgame.EffectLaserSparks}, 29: {Kind: sharedgame.EffectLaserSparks},
	3: {Kind: sharedgame.EffectRail}, 31: {Kind: sharedgame.EffectRail}, 23: {Kind: sharedgame.EffectBFGLash},
	11: {Kind: sharedgame.EffectBubbles}, 41: {Kind: sharedgame.EffectBubbles},
	5: {Kind: sharedgame.EffectExplosion}, 6: {Kind: sharedgame.EffectExplosion}, 28: {Kind: sharedgame.EffectExplosion},
	35: {Kind: sharedgame.EffectExplosion}, 47: {Kind: sharedgame.EffectExplosion}, 51: {Kind: sharedgame.EffectExplosion},
	53: {Kind: sharedgame.EffectExplosion}, 54: {Kind: sharedgame.EffectExplosion},
	7:  {Kind: sharedgame.EffectExplosion, Style: uint8(sharedgame.MissileRocket)},
	17: {Kind: sharedgame.EffectExplosion, Style: uint8(sharedgame.MissileRocket)},
	8:  {Kind: sharedgame.EffectExplosion, Style: uint8(sharedgame.MissileGrenade)},
	18: {Kind: sharedgame.EffectExplosion, Style: uint8(sharedgame.MissileGrenade)},
	21: {Kind: sharedgame.EffectExplosion, Style: uint8(sharedgame.MissileBFG)}, 20: {Kind: sharedgame.EffectBFGBurn},
	22: {Kind: sharedgame.EffectTeleport}, 48: {Kind: sharedgame.EffectTeleport}, 49: {Kind: sharedgame.EffectTeleport},
}

func (r *Reader) readTempEntity() {
	const point = 6
	w := &r.block
	kind := w.byte()
	e, shows := tempLooks[kind]
	switch kind {
	case 0, 1, 2, 4, 9, 12, 13, 14, 26, 30, 42, 43, 44, 46, 55:
		e.Origin, e.Direction = w.point(), w.direction()
	case 10, 15, 25, 29:
		e.Count, e.Origin, e.Direction, e.Style = uint16(w.byte()), w.point(), w.direction(), uint8(w.byte())
	case 3, 11, 23, 27, 31, 34, 41:
		e.Origin = w.point()
		e.Direction = w.point().Sub(e.Origin)
	case 5, 6, 7, 8, 17, 18, 20, 21, 22, 28, 35, 45, 47, 48, 49, 51, 52, 53, 54:
		e.Origin = w.point()
	case 16, 19, 38, 39:
		w.skip(2 + 2*point)
	case 24:
		w.skip(2 + 3*point)
	case 33:
		w.skip(4 + 2*point)
	case 36, 50:
		w.skip(2 + point)
	case 37:
		w.skip(2*point + 1)
	case 40:
		lasts := w.short() != -1
		if w.skip(5 + point); lasts {
			w.skip(4)
		}
	default:
		w.fail("there is no temporary entity %d", kind)
	}
	if shows {
		r.add(e)
	}
}
