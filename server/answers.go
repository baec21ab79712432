package server

import (
	"errors"
	"slices"
	"strings"

	"glint/sharedgame/protocol"
)

// A remote client may make requestBurst requests at once, and then requestRate a second. A long reply counts as several.
const (
	requestRate, requestBurst = 20, 60
	replyBytesPerRequest      = 1000
)

// preferences are the requests by which a client's cvars reach the server. A guest may make them too.
var preferences = map[string]func(*Server, *client, []string) (string, error){
	protocol.RequestName: setName,
	protocol.RequestSkin: setSkin,
	protocol.RequestRate: setRate,
	protocol.RequestSeeAll: func(_ *Server, c *client, args []string) (string, error) {
		c.seesAll = slices.Equal(args, []string{"1"})
		return "", nil
	},
}

func (s *Server) answer(c *client, request protocol.Request) error {
	if r := c.remote; r != nil {
		left := r.requests.left(s.now, requestRate, requestBurst)
		switch r.requests.spend(1); {
		case left < -10*requestBurst:
			return errors.New("it floods the server with commands")
		case left < 1:
			return s.reply(c, request.ID, "", errors.New("too many commands at once: wait a moment"))
		}
	}
	name, args := request.Args[0], request.Args[1:]
	if name == protocol.RequestRcon && !c.isLocal() {
		return s.takeOrder(c, request.ID, args)
	}
	text, err := s.run(c, name, args)
	return s.reply(c, request.ID, text, err)
}

func (s *Server) reply(c *client, id uint32, text string, failure error) error {
	reply := protocol.Reply{ID: id, Text: text}
	if failure != nil {
		reply.Failed, reply.Text = true, failure.Error()
	}
	if c.replied = true; !c.isLocal() {
		c.remote.requests.spend(float64(len(reply.Text) / replyBytesPerRequest))
	}
	return c.channel.Queue(protocol.AppendReply(nil, reply))
}

// Command runs a request for the server's operator, who has no player.
func (s *Server) Command(name string, args []string) (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.world == nil {
		return "", errors.New("no map is running")
	}
	defer s.stir()
	return s.run(nil, name, args)
}

// run runs the request of a client, or with nil of the operator.
func (s *Server) run(c *client, name string, args []string) (string, error) {
	if c != nil && !c.hasJoined() {
		return "", errors.New("join the game first")
	}
	if set := preferences[name]; set != nil && c != nil {
		return set(s, c, args)
	}
	at := slices.IndexFunc(requests, func(r Request) bool { return r.Name == name })
	if at < 0 {
		return "", errors.New("the server has no such command")
	}
	request := &requests[at]
	switch {
	case c == nil && request.NeedsPlayer():
		return "", errors.New("only a player can do that")
	case c != nil && c.world == nil:
		return "", errors.New("the level is still loading")
	case request.access == operator && !isOperator(c):
		return "", errors.New("only the host can do that, or rcon")
	case request.access == cheat && !s.allowsCheats():
		return "", errors.New("with other players connected, or from another machine, this needs cheats 1")
	}
	reply, err := request.run(s, c, args)
	if errors.Is(err, errUsage) {
		err = errors.New(strings.TrimSpace("usage: " + name + " " + request.Usage))
	}
	return reply, err
}

func isOperator(c *client) bool { return c == nil || c.isLocal() }
