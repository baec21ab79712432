package protocol

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
)

// These are parts of the tables in fields.go.

func byteField[T comparable](name string, at func(*T) *uint8) field[T] {
	return integer(name, 0, math.MaxUint8, at)
}

func itemField[T comparable](name string, at func(*T) *sharedgame.Item) field[T] {
	return integer(name, 0, sharedgame.Items-1, at)
}

func missileFields() []field[entity] {
	return []field[entity]{
		integer("Missile.Kind", 0, sharedgame.MissileBFG, func(e *entity) *sharedgame.MissileKind { return &e.Missile.Kind }),
		integer("Missile.Owner", 0, sharedgame.MaxEntities-1, func(e *entity) *sharedgame.EntityNumber { return &e.Missile.Owner }),
		byteField("Missile.Serial", func(e *entity) *uint8 { return &e.Missile.Serial }),
		integer("Missile.Gravity", math.MinInt16, math.MaxInt16, func(e *entity) *int16 { return &e.Missile.Gravity }),
		integer("Missile.Launched", -maxTime, maxTime, func(e *entity) *sharedgame.Time { return &e.Missile.Launched }),
		integer("Missile.At", 0, maxTime, func(e *entity) *sharedgame.Time { return &e.Missile.At }),
	}
}

func armsFields() []field[player] {
	return []field[player]{
		integer("Arms.Elapsed", 0, math.MaxUint16, func(p *player) *uint16 { return &p.Arms.Elapsed }),
		integer("Arms.Phase", 0, sharedgame.PhaseAimOut, func(p *player) *sharedgame.Phase { return &p.Arms.Phase }),
		byteField("Arms.Deeds", func(p *player) *uint8 { return &p.Arms.Deeds }),
		byteField("Arms.Burst", func(p *player) *uint8 { return &p.Arms.Burst }),
		byteField("Arms.Loaded", func(p *player) *uint8 { return &p.Arms.Loaded }),
		integer("Arms.Spent", 0, math.MaxUint16, func(p *player) *sharedgame.Buttons { return &p.Arms.Spent }),
		integer("Arms.Cooked", 0, math.MaxUint16, func(p *player) *uint16 { return &p.Arms.Cooked }),
		byteField("Arms.Quiet", func(p *player) *uint8 { return &p.Arms.Quiet }),
		itemField("Arms.Held", func(p *player) *sharedgame.Item { return &p.Arms.Held }),
		itemField("Arms.Next", func(p *player) *sharedgame.Item { return &p.Arms.Next }),
		itemField("Arms.Last", func(p *player) *sharedgame.Item { return &p.Arms.Last }),
	}
}

func tidingsFields() []field[player] {
	return slices.Concat(
		[]field[player]{
			byteField("Tidings.Hit.Count", func(p *player) *uint8 { return &p.Hit.Count }),
			byteField("Tidings.Hit.Damage", func(p *player) *uint8 { return &p.Hit.Damage }),
			byteField("Tidings.Hit.Kills", func(p *player) *uint8 { return &p.Hit.Kills }),
			byteField("Tidings.Hurt.Count", func(p *player) *uint8 { return &p.Hurt.Count }),
			byteField("Tidings.Hurt.Health", func(p *player) *uint8 { return &p.Hurt.Health }),
			byteField("Tidings.Hurt.Armor", func(p *player) *uint8 { return &p.Hurt.Armor }),
		},
		vector("Tidings.Hurt.From", func(p *player) *mgl32.Vec3 { return &p.Hurt.From }),
		[]field[player]{byteField("Tidings.PickupCount", func(p *player) *uint8 { return &p.PickupCount })},
		each("Tidings.Pickups", len(player{}.Pickups), func(name string, i int) []field[player] {
			return []field[player]{
				itemField(name+".Item", func(p *player) *sharedgame.Item { return &p.Pickups[i].Item }),
				byteField(name+".Amount", func(p *player) *uint8 { return &p.Pickups[i].Amount }),
			}
		}),
	)
}

func belongingsFields() []field[player] {
	return slices.Concat(
		each("Stock", len(player{}.Stock), func(name string, i int) []field[player] {
			return []field[player]{integer(name, 0, math.MaxInt16, func(p *player) *int16 { return &p.Stock[i] })}
		}),
		each("Powers", len(player{}.Powers), func(name string, i int) []field[player] {
			return []field[player]{integer(name, -maxTime, maxTime, func(p *player) *sharedgame.Time { return &p.Powers[i] })}
		}),
		[]field[player]{
			integer("MaxHealth", math.MinInt16, math.MaxInt16, func(p *player) *int16 { return &p.MaxHealth }),
			integer("Score", math.MinInt16, math.MaxInt16, func(p *player) *int16 { return &p.Score }),
			itemField("ArmorKind", func(p *player) *sharedgame.Item { return &p.ArmorKind }),
			itemField("Shield", func(p *player) *sharedgame.Item { return &p.Shield }),
			itemField("Selected", func(p *player) *sharedgame.Item { return &p.Selected }),
			itemField("HintItem", func(p *player) *sharedgame.Item { return &p.HintItem }),
			byteField("Breathless", func(p *player) *uint8 { return &p.Breathless }),
			integer("Chased", 0, sharedgame.MaxClients, func(p *player) *sharedgame.EntityNumber { return &p.Chased }),
		},
	)
}
