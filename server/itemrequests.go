package server

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/item"
)

// itemNamed takes a classname, with or without its first part, or the words of a title.
func itemNamed(words []string) (sharedgame.Item, error) {
	name := strings.Join(words, " ")
	if name == "" {
		return sharedgame.ItemNone, errUsage
	}
	for _, prefix := range []string{"", "weapon_", "ammo_", "item_", "key_"} {
		if which := item.Named(prefix + name); which != sharedgame.ItemNone {
			return which, nil
		}
	}
	return sharedgame.ItemNone, fmt.Errorf("there is no item %q", name)
}

func giveItem(s *Server, c *client, args []string) (string, error) {
	if len(args) == 1 && strings.EqualFold(args[0], "all") {
		c.entity().GiveAll()
		return "", nil
	}
	count := 0
	if last := len(args) - 1; last > 0 {
		if number, err := strconv.Atoi(args[last]); err == nil {
			if count, args = number, args[:last]; count < 1 || count > math.MaxInt16 {
				return "", fmt.Errorf("the count must be from 1 to %d", math.MaxInt16)
			}
		}
	}
	which, err := itemNamed(args)
	if err == nil && !c.entity().Give(s.world, which, count) {
		return "the player can take no more of that\n", nil
	}
	return "", err
}

func withItem(do func(*player.Player, *game.World, sharedgame.Item) error) func(*Server, *client, []string) (string, error) {
	return func(s *Server, c *client, args []string) (string, error) {
		which, err := itemNamed(args)
		if err != nil {
			return "", err
		}
		return "", do(c.entity(), s.world, which)
	}
}

func dropItem(s *Server, c *client, args []string) (string, error) {
	if held := c.entity().Arms.Held; len(args) == 0 && held != sharedgame.ItemNone {
		args = []string{item.Of(held).Class}
	}
	return withItem((*player.Player).DropItem)(s, c, args)
}

func selectItem(step int) func(*Server, *client, []string) (string, error) {
	return func(_ *Server, c *client, args []string) (string, error) {
		if len(args) > 0 {
			return "", errUsage
		}
		c.entity().SelectItem(step)
		return "", nil
	}
}
