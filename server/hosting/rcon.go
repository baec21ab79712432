package hosting

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"glint/assets"
	"glint/server"
	"glint/sharedgame"
)

var errEnded = errors.New("the game has ended")

// Serve runs what has come by rcon. It belongs to the console's goroutine.
func (h *Host) Serve() {
	for {
		select {
		case order := <-h.Orders():
			h.obey(order)
		case finish := <-h.finished:
			finish()
		default:
			return
		}
	}
}

// obey reaches the server's own commands and cvars, and nothing else of the host's machine or game.
func (h *Host) obey(order server.Order) {
	words := order.Words
	if strings.EqualFold(words[0], "set") && len(words) > 2 {
		words = words[1:]
	}
	name, args := strings.ToLower(words[0]), words[1:]
	switch isCvar := slices.Contains(h.cvars, name); {
	case isCvar && len(args) == 0:
		order.Answer(h.console.Status(name)+"\n", nil)
	case isCvar:
		order.Answer("", h.console.Set(name, strings.Join(args, " ")))
	case name == "map":
		h.obeyMap(order, args)
	default:
		order.Answer(h.Command(name, args))
	}
}

func (h *Host) obeyMap(order server.Order, args []string) {
	switch {
	case len(args) != 1:
		order.Answer("", errors.New("usage: map NAME"))
		return
	case h.port == nil:
		order.Answer("", errEnded)
		return
	case h.reading:
		order.Answer("", errors.New("another map is loading"))
		return
	}
	h.reading = true
	port := h.port
	go func() {
		level, err := h.library.Level(args[0])
		h.finished <- func() {
			if h.reading = false; err == nil && h.port != port {
				err = errEnded
			}
			if err == nil {
				err = h.loadForRcon(level)
			}
			order.Answer("", err)
		}
	}()
}

// loadForRcon keeps the port, and so the way back in.
func (h *Host) loadForRcon(level *assets.Level) error {
	settings := h.settings()
	if settings.Mode == sharedgame.ModeSinglePlayer {
		return fmt.Errorf("gamemode is %s, in which nobody could join", h.mode.Get())
	}
	h.library.Forget()
	h.Load(level, settings)
	return nil
}
