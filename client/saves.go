package client

import (
	"errors"
	"path/filepath"
	"strings"

	"glint/sharedgame/console"
)

const quickSave = "quick"

func (c *Client) registerSaves() {
	for _, command := range []console.Command{
		{Name: "save", Usage: "NAME", MinArgs: 1, MaxArgs: 1, Run: c.saveGame, Complete: c.host.Saves,
			Help: "Saves a single player's game as saves/NAME.sav. It waits until the file is written, while play goes on."},
		{Name: "load", Usage: "NAME", MinArgs: 1, MaxArgs: 1, Run: c.loadGame, Complete: c.host.Saves,
			Help: "Goes on from saves/NAME.sav. It waits until the player is in the world."},
		{Name: "quicksave", Run: c.saveGame, Help: "The same as save " + quickSave + "."},
		{Name: "quickload", Run: c.loadGame, Help: "The same as load " + quickSave + "."},
	} {
		c.console.Register(command)
	}
}

func saveName(call *console.Call) string {
	if len(call.Args) == 0 {
		return quickSave
	}
	return call.Args[0]
}

func (c *Client) saveGame(call *console.Call) error {
	if c.isRemote() {
		return c.showFailure(errors.New("only a single player's game can be saved"))
	}
	path, written, err := c.host.Save(saveName(call))
	if err != nil {
		return c.showFailure(err)
	}
	call.Hold(func() (bool, error) {
		if len(written) == 0 && !c.inLockstep() {
			return false, nil
		}
		if err := <-written; err != nil {
			return true, c.showFailure(err)
		}
		c.log.Printf("wrote %s", path)
		c.menus.pictures.wanted = append(c.menus.pictures.wanted, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
		c.showOnHUD("Saved as " + saveName(call) + ".")
		return true, nil
	})
	return nil
}

func (c *Client) loadGame(call *console.Call) error {
	open := c.host.Open(saveName(call))
	c.enterWhenLoaded(call, startLoading(saveName(call), func(l *loading) {
		start, err := open()
		l.err, l.begin = err, func() (session, error) { return c.sessionOver(start()) }
	}))
	return nil
}
