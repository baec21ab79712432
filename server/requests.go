package server

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/protocol"
)

// Request is a console command that a client sends to its server.
type Request struct {
	Name, Usage, Help string

	cheat bool
	run   func(s *Server, c *client, args []string) (reply string, err error)
}

var errUsage = errors.New("usage")

var requests = []Request{
	{"setpos", "X Y Z [PITCH YAW]", "Puts the player's origin there, at rest.", true, setPosition},
	{"noclip", "", "Lets the player fly through walls, or no longer.", true,
		toggle("noclip", func(s *Server, c *client) bool { return c.entity().ToggleNoclip(s.world) })},
	{"god", "", "Switches whether the player can be hurt.", true,
		toggle("god mode", func(_ *Server, c *client) bool { return flip(&c.entity().God) })},
	{"notarget", "", "Switches whether monsters notice the player.", true,
		toggle("notarget", func(_ *Server, c *client) bool { return flip(&c.entity().NoTarget) })},
	{"ent_create", "CLASS X Y Z [KEY VALUE]...", "Spawns an entity, and prints its number.", true, createEntity},
	{"ent_remove", "NUMBER", "Removes an entity.", true, removeEntity},
	{"ent_classes", "", "Lists the entity classes and their keys.", false,
		func(*Server, *client, []string) (string, error) { return game.DescribeClasses(), nil }},
}

// Requests returns the commands that a server answers.
func Requests() []Request { return slices.Clone(requests) }

func (s *Server) allowsCheats() bool { return s.settings.Cheats || len(s.clients) == 1 }

func (s *Server) answer(c *client, message []byte) error {
	request, err := protocol.DecodeRequest(message)
	if err != nil {
		return err
	}
	reply := protocol.Reply{ID: request.ID}
	if reply.Text, err = s.run(c, request.Args[0], request.Args[1:]); err != nil {
		reply.Failed, reply.Text = true, err.Error()
	}
	c.replied = true
	return c.channel.Queue(protocol.AppendReply(nil, reply))
}

func (s *Server) run(c *client, name string, args []string) (string, error) {
	if name == protocol.RequestSeeAll {
		c.seesAll = slices.Equal(args, []string{"1"})
		return "", nil
	}
	at := slices.IndexFunc(requests, func(r Request) bool { return r.Name == name })
	if at < 0 {
		return "", errors.New("the server has no such command")
	}
	request := &requests[at]
	if request.cheat && !s.allowsCheats() {
		return "", errors.New("with other players connected this needs cheats 1")
	}
	reply, err := request.run(s, c, args)
	if errors.Is(err, errUsage) {
		err = errors.New(strings.TrimSpace("usage: " + name + " " + request.Usage))
	}
	return reply, err
}

func flip(b *bool) bool {
	*b = !*b
	return *b
}

func toggle(what string, change func(*Server, *client) bool) func(*Server, *client, []string) (string, error) {
	return func(s *Server, c *client, args []string) (string, error) {
		switch {
		case len(args) > 0:
			return "", errUsage
		case change(s, c):
			return what + " on\n", nil
		}
		return what + " off\n", nil
	}
}

func setPosition(s *Server, c *client, args []string) (string, error) {
	if len(args) != 3 && len(args) != 5 {
		return "", errUsage
	}
	numbers, err := console.ParseFloats(args)
	if err != nil {
		return "", err
	}
	origin := mgl32.Vec3(numbers[:3])
	if !sharedgame.InWorld(origin) {
		return "", fmt.Errorf("the world ends %d from its centre", sharedgame.WorldExtent)
	}
	if len(numbers) == 5 {
		c.entity().Turn(numbers[3], numbers[4])
	}
	c.entity().Teleport(s.world, origin)
	return "", nil
}

func createEntity(s *Server, _ *client, args []string) (string, error) {
	if len(args) < 4 || len(args)%2 != 0 {
		return "", errUsage
	}
	keys := bsp.Entity{{Key: "classname", Value: args[0]}, {Key: "origin", Value: strings.Join(args[1:4], " ")}}
	for pair := range slices.Chunk(args[4:], 2) {
		keys = append(keys, bsp.Pair{Key: pair[0], Value: pair[1]})
	}
	actor, err := s.world.Spawn(keys, func(bad error) error { return bad })
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("entity %d\n", actor.Core().State.Number), nil
}

func removeEntity(s *Server, _ *client, args []string) (string, error) {
	if len(args) != 1 {
		return "", errUsage
	}
	number, err := strconv.ParseUint(args[0], 10, 16)
	actor := s.world.At(sharedgame.EntityNumber(number))
	switch {
	case err != nil || actor == nil:
		return "", fmt.Errorf("there is no entity %q", args[0])
	case int(number) <= s.settings.MaxClients:
		return "", errors.New("the world and the players cannot be removed")
	}
	s.world.Remove(actor.Core())
	return "", nil
}
