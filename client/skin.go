package client

import "glint/sharedgame/protocol"

// tellSkin lets the server know of the cvar skin whenever that has changed, and passes on a refusal.
func (c *Client) tellSkin(n *connection) (err error) {
	if reply := n.skinReply; reply != nil && reply.arrived {
		if n.skinReply = nil; reply.Failed {
			c.log.Printf("warning: skin: %s; using the built-in figure", reply.Text)
		}
	}
	if skin := c.settings.skin.Get(); skin != n.skin {
		n.skin = skin
		n.skinReply, err = n.ask(protocol.RequestSkin, skin[:min(len(skin), protocol.MaxRequestText/2)])
	}
	return err
}
