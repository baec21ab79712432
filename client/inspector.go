package client

import (
	"encoding/json"
	"fmt"
	"time"

	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// inspectPeriod is the time between the questions that ent_debug asks the server.
const inspectPeriod = 100 * time.Millisecond

// inspector keeps the developer's view current.
type inspector struct {
	shown   sharedgame.Inspection
	pending *pendingReply
	due     time.Duration
}

func (c *Client) inspect(live *connection) (err error) {
	in := &live.inspector
	if c.hud.inspect.Get() == 0 || !c.inWorld() {
		*in = inspector{}
		return nil
	}
	if reply := in.pending; reply != nil && reply.arrived {
		in.pending, in.shown = nil, sharedgame.Inspection{}
		if reply.Failed {
			in.shown.Title = reply.Text
		} else if err := json.Unmarshal([]byte(reply.Text), &in.shown); err != nil {
			in.shown = sharedgame.Inspection{Title: "the server's answer: " + err.Error()}
		}
	}
	if in.pending == nil && c.now >= in.due {
		view, _ := c.presentView()
		args := []string{protocol.RequestInspect}
		for _, number := range [...]float32{view.Eye[0], view.Eye[1], view.Eye[2], view.Angles[sharedgame.Pitch], view.Angles[sharedgame.Yaw]} {
			args = append(args, fmt.Sprint(number))
		}
		in.pending, err = live.ask(append(args, fmt.Sprint(c.hud.inspect.Get()-1))...)
		in.due = c.now + inspectPeriod
	}
	return err
}
