package protocol

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/sharedgame"
)

// Demos find their fields by these names: one that is renamed reads as zero from older demos.
// Fields that change together stand together, and those that change most come first, since a gap costs bits.
// Any change here needs a new Version.

type (
	entity  = sharedgame.EntityState
	player  = sharedgame.PlayerState
	command = sharedgame.Command
)

// entityTable has all of an EntityState but its Number, which is the key of an entity list.
var entityTable = newTable(playersFirst(slices.Concat(
	inSteps(placeSteps, vector("Origin", func(e *entity) *mgl32.Vec3 { return &e.Origin })),
	inSteps(speedSteps, vector("Velocity", func(e *entity) *mgl32.Vec3 { return &e.Velocity })),
	inSteps(turnSteps, vector("Angles", func(e *entity) *mgl32.Vec3 { return &e.Angles })),
	inSteps(twistSteps, each("Twist", len(sharedgame.Twist{}), func(name string, i int) []field[entity] {
		return []field[entity]{integer(name, 0, math.MaxUint16, func(e *entity) *sharedgame.Angle { return &e.Twist[i] })}
	})),
	[]field[entity]{integer("Stance", 0, sharedgame.MaxStance, func(e *entity) *sharedgame.Stance { return &e.Stance })},
	each("Layers", sharedgame.MaxLayers, func(name string, i int) []field[entity] {
		return []field[entity]{
			integer(name+".Weight", 0, math.MaxUint8, func(e *entity) *uint8 { return &e.Layers[i].Weight }),
			integer(name+".Clip", 0, math.MaxUint16, func(e *entity) *uint16 { return &e.Layers[i].Clip }),
			integer(name+".Start", -maxTime, maxTime, func(e *entity) *sharedgame.Time { return &e.Layers[i].Start }),
			integer(name+".Fade", 0, math.MaxUint16, func(e *entity) *uint16 { return &e.Layers[i].Fade }),
			integer(name+".Ending", 0, sharedgame.ClipHolds, func(e *entity) *sharedgame.ClipEnding { return &e.Layers[i].Ending }),
			integer(name+".Skip", math.MinInt32, math.MaxInt32, func(e *entity) *int32 { return &e.Layers[i].Skip }),
			integer(name+".Haste", math.MinInt16, math.MaxInt16, func(e *entity) *int16 { return &e.Layers[i].Haste }),
			integer(name+".Bone", 0, math.MaxUint16, func(e *entity) *uint16 { return &e.Layers[i].Bone }),
			integer(name+".Life", 0, math.MaxInt32, func(e *entity) *int32 { return &e.Layers[i].Life }),
		}
	}),
	[]field[entity]{
		integer("Frame", 0, math.MaxUint16, func(e *entity) *uint16 { return &e.Frame }),
		integer("Teleports", 0, math.MaxUint8, func(e *entity) *uint8 { return &e.Teleports }),
		integer("Type", 0, sharedgame.EntityMissile, func(e *entity) *sharedgame.EntityType { return &e.Type }),
		integer("Model", 0, sharedgame.MaxModels-1, func(e *entity) *sharedgame.ModelIndex { return &e.Model }),
		float("Scale", func(e *entity) *float32 { return &e.Scale }),
		integer("Skin", 0, math.MaxUint8, func(e *entity) *uint8 { return &e.Skin }),
		integer("Solid", 0, sharedgame.SolidBrush, func(e *entity) *sharedgame.Solid { return &e.Solid }),
		integer("Contents", 0, math.MaxUint32, func(e *entity) *bsp.Contents { return &e.Contents }),
	},
	vector("Box.Mins", func(e *entity) *mgl32.Vec3 { return &e.Box.Mins }),
	vector("Box.Maxs", func(e *entity) *mgl32.Vec3 { return &e.Box.Maxs }),
	vector("Light.Color", func(e *entity) *mgl32.Vec3 { return &e.Light.Color }),
	[]field[entity]{
		float("Light.Strength", func(e *entity) *float32 { return &e.Light.Strength }),
		integer("Light.Style", 0, math.MaxUint8, func(e *entity) *sharedgame.LightStyle { return &e.Light.Style }),
		float("Light.Inner", func(e *entity) *float32 { return &e.Light.Inner }),
		float("Light.Outer", func(e *entity) *float32 { return &e.Light.Outer }),
	},
	[]field[entity]{
		integer("EventCount", 0, math.MaxUint8, func(e *entity) *uint8 { return &e.EventCount }),
		integer("Event.Kind", 0, sharedgame.EventDeath, func(e *entity) *sharedgame.EventKind { return &e.Event.Kind }),
		integer("Event.Parm", 0, math.MaxUint8, func(e *entity) *uint8 { return &e.Event.Parm }),
		integer("Loop", 0, sharedgame.MaxSounds-1, func(e *entity) *sharedgame.SoundIndex { return &e.Loop }),
		integer("Effects", 0, math.MaxUint32, func(e *entity) *sharedgame.EntityEffects { return &e.Effects }),
		integer("Render", 0, math.MaxUint32, func(e *entity) *sharedgame.RenderFlags { return &e.Render }),
	},
	trajectory("Motion.Travel", func(e *entity) *sharedgame.Trajectory { return &e.Motion.Travel }),
	trajectory("Motion.Turn", func(e *entity) *sharedgame.Trajectory { return &e.Motion.Turn }),
	trajectory("Motion.Mount", func(e *entity) *sharedgame.Trajectory { return &e.Motion.Mount }),
	trajectory("Onward", func(e *entity) *sharedgame.Trajectory { return &e.Onward }),
	vector("Beam.End", func(e *entity) *mgl32.Vec3 { return &e.Beam.End }),
	[]field[entity]{
		integer("Beam.Color", 0, 1<<24-1, func(e *entity) *uint32 { return &e.Beam.Color }),
		integer("Beam.Width", 0, math.MaxUint8, func(e *entity) *uint8 { return &e.Beam.Width }),
		integer("Motion.Contact", 0, sharedgame.ContactHalt, func(e *entity) *sharedgame.Contact { return &e.Motion.Contact }),
		float("LoopVolume", func(e *entity) *float32 { return &e.LoopVolume }),
		float("LoopAttenuation", func(e *entity) *float32 { return &e.LoopAttenuation }),
		integer("Carrier", 0, sharedgame.MaxEntities-1, func(e *entity) *sharedgame.EntityNumber { return &e.Carrier }),
	},
	missileFields(),
	each("Attached", len(entity{}.Attached), func(name string, i int) []field[entity] {
		return []field[entity]{integer(name, 0, sharedgame.MaxModels-1, func(e *entity) *sharedgame.ModelIndex { return &e.Attached[i] })}
	}),
)))

// playersFirst moves up what changes on a fighting player, since that is most of a match's snapshots.
func playersFirst(fields []field[entity]) []field[entity] {
	first := []string{"Origin[0]", "Origin[1]", "Angles[1]", "Twist[1]", "EventCount", "Event.Kind", "Event.Parm", "Origin[2]", "Stance"}
	rank := func(f field[entity]) uint { return uint(slices.Index(first, f.name)) } // the others have the highest
	slices.SortStableFunc(fields, func(a, b field[entity]) int { return cmp.Compare(rank(a), rank(b)) })
	return fields
}

var playerTable = newTable(slices.Concat(
	vector("Move.Origin", func(p *player) *mgl32.Vec3 { return &p.Move.Origin }),
	vector("Move.Velocity", func(p *player) *mgl32.Vec3 { return &p.Move.Velocity }),
	angles("Move.ViewAngles", func(p *player) *[2]sharedgame.Angle { return &p.Move.ViewAngles }),
	[]field[player]{
		integer("Move.Stride", 0, math.MaxUint16, func(p *player) *uint16 { return &p.Move.Stride }),
		integer("Move.Timer", 0, math.MaxUint16, func(p *player) *uint16 { return &p.Move.Timer }),
		integer("Move.Flags", 0, math.MaxUint16, func(p *player) *sharedgame.MoveFlags { return &p.Move.Flags }),
		integer("Move.EventCount", 0, math.MaxUint8, func(p *player) *uint8 { return &p.Move.EventCount }),
	},
	each("Move.Events", len(sharedgame.MoveState{}.Events), func(name string, i int) []field[player] {
		return []field[player]{
			integer(name+".Kind", 0, sharedgame.EventDeath,
				func(p *player) *sharedgame.EventKind { return &p.Move.Events[i].Kind }),
			integer(name+".Parm", 0, math.MaxUint8, func(p *player) *uint8 { return &p.Move.Events[i].Parm }),
		}
	}),
	[]field[player]{
		integer("Move.Ground", 0, sharedgame.MaxEntities-1, func(p *player) *sharedgame.EntityNumber { return &p.Move.Ground }),
		integer("Move.WaterLevel", 0, sharedgame.WaterHead, func(p *player) *sharedgame.WaterLevel { return &p.Move.WaterLevel }),
		integer("Move.Liquid", 0, math.MaxUint32, func(p *player) *bsp.Contents { return &p.Move.Liquid }),
		integer("Health", math.MinInt16, math.MaxInt16, func(p *player) *int16 { return &p.Health }),
		integer("Armor", math.MinInt16, math.MaxInt16, func(p *player) *int16 { return &p.Armor }),
		integer("Teleports", 0, math.MaxUint8, func(p *player) *uint8 { return &p.Teleports }),
		integer("Move.Mode", 0, sharedgame.MoveFrozen, func(p *player) *sharedgame.MoveMode { return &p.Move.Mode }),
		integer("Move.Dialect", 0, sharedgame.DialectXP, func(p *player) *sharedgame.Dialect { return &p.Move.Dialect }),
		integer("Move.Gravity", math.MinInt16, math.MaxInt16, func(p *player) *int16 { return &p.Move.Gravity }),
	},
	angles("Move.DeltaAngles", func(p *player) *[2]sharedgame.Angle { return &p.Move.DeltaAngles }),
	vector("Move.GroundPose.Origin", func(p *player) *mgl32.Vec3 { return &p.Move.GroundPose.Origin }),
	vector("Move.GroundPose.Angles", func(p *player) *mgl32.Vec3 { return &p.Move.GroundPose.Angles }),
	[]field[player]{integer("Hint", 0, sharedgame.HintPickup, func(p *player) *sharedgame.UseHint { return &p.Hint })},
	armsFields(), tidingsFields(), belongingsFields(),
))

var commandTable = newTable(slices.Concat(
	angles("Angles", func(c *command) *[2]sharedgame.Angle { return &c.Angles }),
	[]field[command]{
		byteField("Lag", func(c *command) *uint8 { return &c.Lag }),
		integer("Forward", -sharedgame.FullMove, sharedgame.FullMove, func(c *command) *int8 { return &c.Forward }),
		integer("Right", -sharedgame.FullMove, sharedgame.FullMove, func(c *command) *int8 { return &c.Right }),
		integer("Buttons", 0, math.MaxUint16, func(c *command) *sharedgame.Buttons { return &c.Buttons }),
		itemField("Weapon", func(c *command) *sharedgame.Item { return &c.Weapon }),
	},
))

// each returns the fields of every element of an array.
func each[T comparable](name string, count int, element func(name string, i int) []field[T]) []field[T] {
	var fields []field[T]
	for i := range count {
		fields = append(fields, element(fmt.Sprintf("%s[%d]", name, i), i)...)
	}
	return fields
}

func vector[T comparable](name string, at func(*T) *mgl32.Vec3) []field[T] {
	return each(name, 3, func(name string, i int) []field[T] {
		return []field[T]{float(name, func(t *T) *float32 { return &at(t)[i] })}
	})
}

func angles[T comparable](name string, at func(*T) *[2]sharedgame.Angle) []field[T] {
	return each(name, 2, func(name string, i int) []field[T] {
		return []field[T]{integer(name, 0, math.MaxUint16, func(t *T) *sharedgame.Angle { return &at(t)[i] })}
	})
}

func trajectory(name string, at func(*entity) *sharedgame.Trajectory) []field[entity] {
	return slices.Concat(
		[]field[entity]{
			integer(name+".Start", -maxTime, maxTime, func(e *entity) *sharedgame.Time { return &at(e).Start }),
			integer(name+".HeldAt", -maxTime, maxTime, func(e *entity) *sharedgame.Time { return &at(e).HeldAt }),
			integer(name+".Length", 0, math.MaxInt32, func(e *entity) *int32 { return &at(e).Length }),
			integer(name+".SpeedUp", 0, math.MaxInt32, func(e *entity) *int32 { return &at(e).SpeedUp }),
			integer(name+".SlowDown", 0, math.MaxInt32, func(e *entity) *int32 { return &at(e).SlowDown }),
			integer(name+".Kind", 0, sharedgame.TrajectorySpin, func(e *entity) *sharedgame.TrajectoryKind { return &at(e).Kind }),
		},
		vector(name+".Base", func(e *entity) *mgl32.Vec3 { return &at(e).Base }),
		vector(name+".Goal", func(e *entity) *mgl32.Vec3 { return &at(e).Goal }),
		vector(name+".Rate", func(e *entity) *mgl32.Vec3 { return &at(e).Rate }),
	)
}
