package client

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/client/internal/gamepad"
	"glint/client/internal/platform"
	"glint/sharedgame/console"
)

const (
	padMappingsFile     = "gamecontrollerdb.txt"
	padMappingsVariable = "SDL_GAMECONTROLLERCONFIG"
	// wheelPush is how far a stick must go to point on the weapon wheel. Its choice stays when it springs back.
	wheelPush = 0.5
)

// gamepads is what the client knows of the controllers.
type gamepads struct {
	plugged  []platform.Gamepad
	inHand   bool // the last press was theirs
	choosing bool // the stick that looks is the wheel's, until it has come back to the middle
}

func (c *Client) registerGamepads() {
	c.console.Register(console.Command{Name: "joy_list", Help: "Lists the controllers that are plugged in.", Run: c.listGamepads})
}

func (c *Client) listGamepads(call *console.Call) error {
	var plugged []platform.Gamepad
	if c.window != nil {
		plugged = c.window.Gamepads()
	}
	for _, pad := range plugged {
		call.Printf("%s\n", describePad(pad))
	}
	if len(plugged) == 0 {
		call.Printf("No controller is plugged in.\n")
	}
	return nil
}

func describePad(pad platform.Gamepad) string {
	if pad.Mapped {
		return pad.Name
	}
	return fmt.Sprintf("%s, which does nothing until %s has a line for %s", pad.Name, padMappingsFile, pad.GUID)
}

// loadPadMappings adds the player's, and those that Steam passes to the games it starts.
func (c *Client) loadPadMappings() {
	lines, err := c.readOwnList(padMappingsFile)
	if err != nil {
		c.warn(err)
	}
	add := func(source string, lines []string) {
		usable, err := gamepad.Mappings(lines)
		if c.window.AddGamepadMappings(usable); err != nil {
			c.warn(fmt.Errorf("%s: %w", source, err))
		}
	}
	add(padMappingsVariable, strings.Split(os.Getenv(padMappingsVariable), "\n"))
	add(c.home.Path(padMappingsFile), lines)
}

// noticeGamepads logs those that have come and gone.
func (c *Client) noticeGamepads(plugged []platform.Gamepad) {
	before := c.desktop.pads.plugged
	for _, pad := range plugged {
		if !slices.Contains(before, pad) {
			c.log.Printf("controller: %s", describePad(pad))
		}
	}
	for _, pad := range before {
		if !slices.Contains(plugged, pad) {
			c.log.Printf("controller unplugged: %s", pad.Name)
		}
	}
	c.desktop.pads.plugged = plugged
}

// steer gives the sticks to the player or the wheel. They are the game's whenever the mouse is.
func (c *Client) steer() {
	pad, pads := &c.input.Pad, &c.desktop.pads
	pad.Active = pad.Enabled.Get() && (c.window == nil || c.window.Captured()) && !c.hud.chat.open
	aim := pad.Aim()
	onWheel := c.hud.painter.Wheel.IsOpen(c.now) && !c.standsStill()
	if onWheel && pad.Active && pad.LookStick().Len() > wheelPush {
		const beyondTheRim = 1000
		c.moveWheelPointer(pad.LookStick().Mul(beyondTheRim))
	}
	pads.choosing = onWheel || pads.choosing && aim != mgl32.Vec2{}
	if pad.TurnScale = float32(c.sightsZoom()); pads.choosing {
		pad.TurnScale = 0
	}
}
