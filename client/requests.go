package client

import (
	"errors"
	"fmt"
	"strings"

	"glint/sharedgame/console"
	"glint/sharedgame/item"
	"glint/sharedgame/protocol"
)

// registerRequests adds the commands that a server answers.
func (c *Client) registerRequests() {
	for _, request := range c.host.Requests() {
		request.MaxArgs, request.Run = -1, c.askServer
		if request.Name == protocol.RequestUse {
			request.Run = c.useItem
		}
		if strings.Contains(request.Usage, "CLASSNAME") {
			request.Complete = itemClasses
		}
		c.console.Register(request)
	}
}

// askServer holds the calling buffer until the server has answered.
func (c *Client) askServer(call *console.Call) error {
	live, ok := c.session.(*connection)
	if !ok {
		return errNoLevel
	}
	return c.await(call, live, append([]string{call.Name}, call.Args...))
}

func (c *Client) await(call *console.Call, live *connection, words []string) error {
	reply, err := live.ask(words...)
	call.Hold(func() (bool, error) {
		if !reply.arrived && c.session != live {
			return true, errors.New("the server did not answer")
		}
		return reply.arrived, c.show(reply)
	})
	return err
}

// show prints a reply, or returns it as an error. One that has not arrived is empty.
func (c *Client) show(reply *pendingReply) (err error) {
	if reply.Failed {
		return errors.New(reply.Text)
	}
	if reply.Text != "" {
		_, err = fmt.Fprint(c.out, reply.Text)
	}
	return err
}

func itemClasses() (classes []string) {
	for _, spec := range item.All() {
		classes = append(classes, spec.Class)
	}
	return classes
}
