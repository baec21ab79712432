package script

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

type entity = game.Entity

func (h *Host) entityProperties() map[string]property {
	return map[string]property{
		"valid":  {get: func(*entity) lua.LValue { return lua.LTrue }, absent: lua.LFalse},
		"number": h.slotProperty(),
		"state":  {get: func(e *entity) lua.LValue { return h.states.Value(idOf(e.Handle())) }, absent: lua.LNil},

		"className":  {get: func(e *entity) lua.LValue { return h.boxes.text(e.Classname) }, absent: lua.LString("")},
		"targetName": h.targetNameProperty(),
		"target":     h.nameProperty(func(e *entity) *string { return &e.Target }),
		"luaName":    h.nameProperty(func(e *entity) *string { return &e.LuaName }),
		"wait":       h.timeProperty(func(e *entity) *sharedgame.Time { return &e.Wait }),
		"delay":      h.timeProperty(func(e *entity) *sharedgame.Time { return &e.Delay }),

		"useTargetFlags": bitsProperty(h, func(e *entity) *game.UseMode { return &e.UseKey.Mode }),
		"useTargetState": bitsProperty(h, func(e *entity) *game.UseState { return &e.UseKey.State }),

		"health": numberProperty(h, func(e *entity) int { return e.Health }, h.setHealth),
		"takesDamage": {
			get: func(e *entity) lua.LValue { return lua.LBool(e.TakeDamage != game.DamageNo) },
			set: func(e *entity, v value) {
				if v.boolean() {
					e.TakeDamage = max(e.TakeDamage, game.DamageYes)
				} else {
					e.TakeDamage = game.DamageNo
				}
			},
			absent: lua.LFalse,
		},

		"origin":   h.vectorProperty(func(e *entity) mgl32.Vec3 { return e.State.Origin }, h.setOrigin),
		"angles":   h.vectorProperty(func(e *entity) mgl32.Vec3 { return e.State.Angles }, h.setAngles),
		"velocity": h.vectorProperty(h.velocity, h.setVelocity),
		"center":   h.vectorProperty(func(e *entity) mgl32.Vec3 { return e.Bounds.Centre() }, nil),
		"moving":   {get: func(e *entity) lua.LValue { return lua.LBool(isMoving(e)) }, absent: lua.LFalse},
	}
}

func (h *Host) stateProperties() map[string]property {
	effects := bitsProperty(h, func(e *entity) *sharedgame.EntityEffects { return &e.State.Effects })
	return map[string]property{
		"number": h.slotProperty(),
		"frame": numberProperty(h, func(e *entity) uint16 { return e.State.Frame },
			func(e *entity, v value) {
				e.State.Frame = uint16(min(max(v.whole(-maxAmount, maxAmount), 0), math.MaxUint16))
			}),
		"entityFlags": effects,
		"effects":     effects,
		"renderFx":    bitsProperty(h, func(e *entity) *sharedgame.RenderFlags { return &e.State.Render }),

		"modelIndex": numberProperty(h, func(e *entity) sharedgame.ModelIndex { return e.State.Model },
			func(e *entity, v value) { h.setModel(e, h.world.ModelName(v.model())) }),
		"modelIndex2": h.attachedProperty(0),
		"modelIndex3": h.attachedProperty(1),
		"modelIndex4": h.attachedProperty(2),

		"sound": numberProperty(h, func(e *entity) sharedgame.SoundIndex { return e.State.Loop },
			func(e *entity, v value) { e.State.Loop = v.sound() }),
		"event": numberProperty(h, func(e *entity) sharedgame.EventKind { return e.State.Event.Kind },
			func(e *entity, v value) { e.Raise(sharedgame.EventKind(v.whole(0, float64(sharedgame.EventDeath))), 0) }),
	}
}

func numberProperty[N ~int | ~uint8 | ~uint16 | ~uint32 | ~float64](h *Host, get func(*entity) N, set func(*entity, value)) property {
	return property{func(e *entity) lua.LValue { return h.boxes.number(float64(get(e))) }, set, lua.LNumber(0)}
}

func bitsProperty[N ~uint8 | ~uint32](h *Host, field func(*entity) *N) property {
	return numberProperty(h, func(e *entity) N { return *field(e) }, func(e *entity, v value) { *field(e) = N(v.bits()) })
}

func (h *Host) slotProperty() property {
	return property{get: func(e *entity) lua.LValue { return h.boxes.number(float64(e.State.Number)) }, absent: lua.LNumber(-1)}
}

func (h *Host) timeProperty(field func(*entity) *sharedgame.Time) property {
	return numberProperty(h, func(e *entity) float64 { return field(e).Seconds() }, func(e *entity, v value) { *field(e) = v.seconds() })
}

func (h *Host) nameProperty(field func(*entity) *string) property {
	return property{
		func(e *entity) lua.LValue { return h.boxes.text(*field(e)) },
		func(e *entity, v value) { *field(e) = v.name() },
		lua.LString(""),
	}
}

func (h *Host) targetNameProperty() property {
	p := h.nameProperty(func(e *entity) *string { return &e.Targetname })
	p.set = func(e *entity, v value) { h.world.Rename(e, v.name()) }
	return p
}

func (h *Host) vectorProperty(get func(*entity) mgl32.Vec3, set func(*entity, value)) property {
	return property{func(e *entity) lua.LValue { return h.vectorTable(get(e)) }, set, lua.LNil}
}

func (h *Host) attachedProperty(i int) property {
	return numberProperty(h, func(e *entity) sharedgame.ModelIndex { return e.State.Attached[i] },
		func(e *entity, v value) { e.State.Attached[i] = v.model() })
}

// model takes 0 or an index that names a model.
func (v value) model() sharedgame.ModelIndex {
	index := sharedgame.ModelIndex(v.whole(0, sharedgame.MaxModels-1))
	if index != 0 && v.host.world.ModelName(index) == "" {
		v.refuse("0 or from Media.PrecacheModel")
	}
	return index
}

// sound takes 0 or an index that names a sound.
func (v value) sound() sharedgame.SoundIndex {
	index := sharedgame.SoundIndex(v.whole(0, sharedgame.MaxSounds-1))
	if index != 0 && v.host.world.Configstrings.Get(protocol.ConfigSound(index)) == "" {
		v.refuse("0 or from Media.PrecacheSound")
	}
	return index
}
