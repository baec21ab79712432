package client

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"glint/sharedgame"
	"glint/sharedgame/console"
)

func (c *Client) pressWheel(*console.Call) error {
	if arms, _ := c.arms(); arms != nil && !c.standsStill() {
		c.hud.painter.Wheel.Press(c.now)
	}
	return nil
}

func (c *Client) releaseWheel(*console.Call) error {
	wheel := &c.hud.painter.Wheel
	if arms, stock := c.arms(); arms != nil {
		c.input.Weapon = cmp.Or(wheel.Release(c.now, arms, stock), c.input.Weapon)
	}
	wheel.Cancel()
	return nil
}

// pointWheel gives counts of the mouse to the wheel, and reports whether that is open.
func (c *Client) pointWheel(dx, dy float64) bool {
	_, yaw := c.input.MouseTurn(1, 0)
	return c.moveWheelPointer(mgl32.Vec2{float32(dx * math.Abs(yaw)), float32(dy * math.Abs(yaw))})
}

func (c *Client) moveWheelPointer(degrees mgl32.Vec2) (open bool) {
	wheel := &c.hud.painter.Wheel
	arms, stock := c.arms()
	if !wheel.IsOpen(c.now) || arms == nil || c.session.player().Mode == sharedgame.MoveDead {
		return false
	}
	before := wheel.Choice(arms, stock)
	wheel.Point(degrees[0], degrees[1])
	if wheel.Choice(arms, stock) != before {
		c.playInterface("hud/select.wav")
	}
	return true
}
