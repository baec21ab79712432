package client

import (
	"cmp"
	"errors"

	"glint/sharedgame/console"
	"glint/sharedgame/protocol"
)

func (c *Client) rcon(call *console.Call) error {
	address, words := c.network.rconAddress.Get(), append([]string{protocol.RequestRcon, c.network.rconPassword.Get()}, call.Args...)
	switch {
	case c.network.rconPassword.Get() == "":
		return errors.New("set rcon_password first")
	case address == "" && c.isRemote():
		return c.await(call, c.session.(*connection), words)
	case address == "":
		return errors.New("join a server first, or set rcon_address")
	}
	c.endErrand()
	errand := c.call(address)
	c.network.errand = errand
	reply, err := errand.ask(words...)
	if err != nil {
		c.endErrand()
		return err
	}
	call.Hold(func() (bool, error) {
		if c.network.errand != errand {
			return true, errors.New("another rcon came first")
		}
		err := c.sendTo(errand, c.now)
		for more := true; more && err == nil && !reply.arrived; {
			_, more, err = errand.next(c.now)
		}
		if err == nil && !reply.arrived {
			return false, nil
		}
		c.endErrand()
		return true, cmp.Or(err, c.show(reply))
	})
	return nil
}

func (c *Client) endErrand() {
	if c.network.errand != nil {
		c.network.errand.close()
	}
	c.network.errand = nil
}
