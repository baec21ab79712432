package script

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/game"
	"glint/server/internal/script/sandbox"
	"glint/sharedgame"
)

func idOf(handle game.Handle) uint64 { return uint64(handle.Generation)<<16 | uint64(handle.Slot) }

func handleOf(id uint64) game.Handle {
	return game.Handle{Slot: sharedgame.EntityNumber(id), Generation: uint32(id >> 16)}
}

// handle returns the Lua value of an entity. That of the zero handle is the invalid entity.
func (h *Host) handle(handle game.Handle) lua.LValue { return h.entities.Value(idOf(handle)) }

// property is a field of an entity, or of its state.
type property struct {
	get    func(e *game.Entity) lua.LValue
	set    func(e *game.Entity, v value) // nil if it is only read
	absent lua.LValue                    // what an invalid entity has
}

func (h *Host) openEntities() {
	methods := map[string]lua.LValue{}
	for name, body := range h.methods() {
		methods[name] = h.machine.Function("entity."+name, h.bind(name, body))
	}
	h.entities = h.handleKind("entity", h.entityProperties(), methods)
	h.states = h.handleKind("state", h.stateProperties(), nil)
}

func (h *Host) handleKind(name string, properties map[string]property, methods map[string]lua.LValue) (kind *sandbox.HandleKind) {
	subject := func(L *lua.LState) (e *game.Entity, key string) {
		id, _ := kind.ID(L.Get(1))
		text, _ := L.Get(2).(lua.LString)
		return h.world.Entity(handleOf(id)), string(text)
	}
	kind = h.machine.HandleKind(name, sandbox.Functions{
		"__index": func(L *lua.LState) int {
			e, key := subject(L)
			switch p, known := properties[key]; {
			case known && e != nil:
				return give(L, p.get(e))
			case known:
				return give(L, p.absent)
			case methods[key] != nil:
				return give(L, methods[key])
			}
			return give(L, lua.LNil)
		},
		"__newindex": func(L *lua.LState) int {
			switch e, key := subject(L); {
			case properties[key].get == nil:
				h.machine.Raise("an entity has no property %.40q; keep your own in a table, with the entity as key", key)
			case properties[key].set == nil:
				h.machine.Raise("%s can only be read", key)
			case e != nil:
				properties[key].set(e, value{h, L.Get(3), key, 0})
			}
			return 0
		},
		"__tostring": func(L *lua.LState) int {
			if e, _ := subject(L); e != nil {
				h.machine.Spend(50)
				return give(L, lua.LString(fmt.Sprint(e)))
			}
			return give(L, lua.LString("invalid entity"))
		},
	})
	return kind
}
