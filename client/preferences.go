package client

import (
	"strconv"

	"glint/sharedgame/protocol"
)

// usualName is what a server calls a player who has asked for no name.
const usualName = "player"

// preference is a cvar as the server has been told it.
type preference struct {
	told  string
	reply *pendingReply
}

type preferences struct{ name, skin, rate preference }

func usualPreferences() preferences {
	return preferences{name: preference{told: usualName}, rate: preference{told: "0"}}
}

// tellPreferences lets the server know of the cvars that have changed.
func (c *Client) tellPreferences(n *connection) {
	if n.remote != nil {
		c.tell(n, &n.preferences.rate, protocol.RequestRate, strconv.Itoa(c.network.rate.Get()), "")
	}
	c.tell(n, &n.preferences.name, protocol.RequestName, c.network.name.Get(), "")
	c.tell(n, &n.preferences.skin, protocol.RequestSkin, c.settings.skin.Get(), "; using the built-in figure")
}

// tell also passes on a refusal, and what comes of that.
func (c *Client) tell(n *connection, p *preference, request, value, consequence string) {
	if reply := p.reply; reply != nil && reply.arrived {
		if p.reply = nil; reply.Failed {
			c.log.Printf("warning: %s: %s%s", request, reply.Text, consequence)
		}
	}
	if value == p.told {
		return
	}
	var err error
	p.told = value
	if p.reply, err = n.ask(request, value[:min(len(value), protocol.MaxHelloText)]); err != nil {
		c.fail(err)
	}
}
