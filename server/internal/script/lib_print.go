package script

import (
	"io"

	lua "github.com/yuin/gopher-lua"

	"glint/server/internal/game/player"
	"glint/sharedgame"
)

const printCost = 200

func (h *Host) openCore() {
	h.library("Core", map[string]binding{
		"DPrint": func(a args) int {
			if text := h.message(a.at(1)); h.options.Developer {
				_, _ = io.WriteString(&h.console.prints, text) // it never fails
			}
			return a.giveNumber(1)
		},
		"GetWorldTime": func(a args) int {
			return a.giveNumber(float64(h.world.Time() / timeUnits[a.at(1).or(0).whole(0, float64(len(timeUnits)-1))]))
		},
	})
}

func (h *Host) message(v value) string {
	h.machine.Spend(printCost)
	return printable(v.text())
}

func (h *Host) printToAll(a args) int {
	level, text, kind := a.at(1).whole(printAll, printNotice), h.message(a.at(2)), sharedgame.PrintHigh
	if level == printTalk {
		kind = sharedgame.PrintChat
	}
	if (level != printDeveloper || h.options.Developer) && h.console.allow(&h.console.players, text) {
		h.world.Broadcast(kind, text)
	}
	return a.giveNumber(1)
}

func (h *Host) printTo(a args, kind sharedgame.PrintKind, v value) int {
	e, text := a.at(1).entity(), h.message(v)
	if e.IsPlayer() && h.console.allow(&h.console.players, text) {
		h.world.Print(e, kind, text)
	}
	return a.give(oneIf(e.IsPlayer()))
}

func (h *Host) clientName(a args) int {
	if p, ok := h.world.Get(a.at(1).handle()).(*player.Player); ok {
		return a.give(h.boxes.text(p.Name))
	}
	return a.give(lua.LString(""))
}
