package client

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/item"
	"glint/sharedgame/weapon"
)

// A change of weapon travels in a command, so that it is predicted.

func (c *Client) registerWeapons() {
	every := func(*weapon.Spec) bool { return true }
	for _, command := range []console.Command{
		{Name: "weapnext", Help: "Draws the next weapon that has ammunition.", Run: func(*console.Call) error { return c.cycleWeapons(1, every) }},
		{Name: "weapprev", Help: "Draws the weapon before.", Run: func(*console.Call) error { return c.cycleWeapons(-1, every) }},
		{Name: "weapslot", Usage: "N", MinArgs: 1, MaxArgs: 1, Help: "Draws a weapon of the slot from 0 to 9, each in turn.", Run: c.drawFromSlot},
		{Name: "weaplast", Help: "Draws the weapon that was held before.", Run: c.drawLastWeapon},
	} {
		c.console.Register(command)
	}
}

// arms returns those of the player as they are predicted, or nil.
func (c *Client) arms() (*sharedgame.Arms, *sharedgame.Stock) {
	if live, ok := c.session.(*connection); ok && c.inWorld() {
		return live.game.Prediction.Arms()
	}
	return nil, nil
}

// cycleWeapons goes on from the weapon that was last asked for.
func (c *Client) cycleWeapons(step int, test func(*weapon.Spec) bool) error {
	arms, stock := c.arms()
	if arms == nil {
		return errNoLevel
	}
	c.input.Weapon = cmp.Or(weapon.Cycle(arms, stock, cmp.Or(c.input.Weapon, arms.Next, arms.Held), step, test), c.input.Weapon)
	return nil
}

// drawFromSlot begins with the slot's strongest.
func (c *Client) drawFromSlot(call *console.Call) error {
	slot, err := strconv.Atoi(call.Args[0])
	if err != nil || slot < 0 || slot > 9 {
		return errors.New("a slot is a number from 0 to 9")
	}
	return c.cycleWeapons(-1, func(spec *weapon.Spec) bool { return spec.Slot == slot })
}

func (c *Client) drawLastWeapon(*console.Call) error {
	arms, _ := c.arms()
	if arms == nil {
		return errNoLevel
	}
	c.input.Weapon = arms.Last
	return nil
}

// useItem leaves to the server all but a weapon that the player is known to have.
func (c *Client) useItem(call *console.Call) error {
	which := item.Named(strings.Join(call.Args, " "))
	if _, stock := c.arms(); stock != nil && weapon.Is(which) && stock[which] > 0 {
		c.input.Weapon = which
		return nil
	}
	c.input.Weapon = sharedgame.ItemNone
	return c.askServer(call)
}
