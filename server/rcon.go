package server

import (
	"errors"
	"slices"
	"strings"

	"glint/sharedgame"
)

const maxOrders = 16

// Order is a command that has come by rcon, with the right password.
type Order struct {
	Words []string
	// Answer sends the result. Any goroutine may call it, once.
	Answer func(text string, failure error)
}

// Orders yields what the server's console is to run.
func (s *Server) Orders() <-chan Order { return s.orders }

func (s *Server) takeOrder(c *client, id uint32, args []string) error {
	var err error
	switch address := c.remote.address.Addr(); {
	case len(args) < 2:
		err = errors.New("usage: rcon COMMAND")
	case s.policy.RconPassword == "":
		err = errors.New("this server has no rcon_password")
	case s.bans.has(address):
		err = errBanned
	default:
		err = s.checkPassword(address, args[0], s.policy.RconPassword)
	}
	if err != nil {
		s.logRefusal(c, err)
		return s.reply(c, id, "", err)
	}
	order := Order{args[1:], func(text string, failure error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if slices.Contains(s.clients, c) || slices.Contains(s.guests, c) {
			_ = s.reply(c, id, text, failure) // a backlog ends the client at its next snapshot
		}
	}}
	select {
	case s.orders <- order:
	default:
		return s.reply(c, id, "", errors.New("the server's console is busy"))
	}
	c.remote.deadline = max(c.remote.deadline, s.now+loadingTime) // the order may be to compile a map
	shown := order.Words
	if strings.Contains(strings.ToLower(strings.Join(shown, " ")), "password") {
		shown = shown[:1]
	}
	s.log.Printf("rcon from %s: %s", c.remote.address, sharedgame.CleanText(strings.Join(shown, " "), sharedgame.MaxChat))
	return nil
}
