package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets/bsp"
	"glint/server/internal/game"
	"glint/server/internal/inspect"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/protocol"
)

func init() {
	requests = append(requests, Request{
		Name: protocol.RequestInspect, Usage: "X Y Z PITCH YAW NEARBY", access: cheat, run: inspectEntity,
		Help: "Prints as JSON what ent_debug shows from that eye. NEARBY is 0 or 1.",
	})
}

func createEntity(s *Server, _ *client, args []string) (string, error) {
	if len(args) < 4 || len(args)%2 != 0 {
		return "", errUsage
	}
	keys := bsp.Entity{{Key: "classname", Value: args[0]}, {Key: "origin", Value: strings.Join(args[1:4], " ")}}
	for pair := range slices.Chunk(args[4:], 2) {
		keys = append(keys, bsp.Pair{Key: pair[0], Value: pair[1]})
	}
	actor, err := s.world.Spawn(keys, nil)
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("entity %d\n", actor.Core().State.Number), nil
}

// findEntities returns all of a targetname, or else the entity of a number.
func (s *Server) findEntities(name string) ([]game.Actor, error) {
	if found := slices.Collect(s.world.Named(name)); len(found) > 0 {
		return found, nil
	}
	if number, err := strconv.ParseUint(name, 10, 16); err == nil && s.world.At(sharedgame.EntityNumber(number)) != nil {
		return []game.Actor{s.world.At(sharedgame.EntityNumber(number))}, nil
	}
	return nil, fmt.Errorf("there is no entity %q", name)
}

func removeEntity(s *Server, _ *client, args []string) (string, error) {
	if len(args) != 1 {
		return "", errUsage
	}
	found, err := s.findEntities(args[0])
	for _, actor := range found {
		if int(actor.Core().State.Number) <= s.settings.MaxClients {
			return "", errors.New("the world and the players cannot be removed")
		}
		s.world.Remove(actor)
	}
	return "", err
}

func useEntity(s *Server, c *client, args []string) (string, error) {
	if len(args) < 1 || len(args) > 3 {
		return "", errUsage
	}
	use := game.Toggle(c.player)
	if len(args) > 1 {
		at := slices.Index([]string{"off", "on", "set", "toggle"}, strings.ToLower(args[1]))
		if at < 0 {
			return "", errUsage
		}
		use.Type = game.UseType(at)
	}
	if len(args) > 2 {
		var err error
		if use.Value, err = strconv.Atoi(args[2]); err != nil {
			return "", errUsage
		}
	}
	found, err := s.findEntities(args[0])
	for _, actor := range found {
		use.Other = actor.Core().Handle() // not the player, which would pass for the use key
		s.world.Use(actor, use)
	}
	return "", err
}

func signalEntity(s *Server, c *client, args []string) (string, error) {
	if len(args) < 2 {
		return "", errUsage
	}
	arguments, err := game.ParseArgs(args[2:])
	if err != nil {
		return "", err
	}
	found, err := s.findEntities(args[0])
	for _, actor := range found {
		s.world.Signal(actor, game.Signal{Name: args[1], Sender: c.player, Activator: c.player, Args: arguments})
	}
	return "", err
}

func describeEntity(s *Server, c *client, args []string) (string, error) {
	var found []game.Actor
	var err error
	switch p := c.entity(); len(args) {
	case 0:
		e := inspect.Pick(s.world, eyeAt(c, p.Eye(), sharedgame.Degrees(p.Move.ViewAngles)))
		if e == nil {
			return "", errors.New("no entity is under the crosshair")
		}
		found = append(found, e)
	case 1:
		found, err = s.findEntities(args[0])
	default:
		return "", errUsage
	}
	var text strings.Builder
	for _, actor := range found {
		in := inspect.Describe(s.world, actor.Core())
		fmt.Fprintf(&text, "%s\n  %s\n", in.Title, strings.Join(in.Lines, "\n  "))
	}
	return text.String(), err
}

func eyeAt(c *client, origin, angles mgl32.Vec3) inspect.Eye {
	return inspect.Eye{Origin: origin, Forward: sharedgame.Rotation(angles).Col(0), Player: c.entity().Core()}
}

func inspectEntity(s *Server, c *client, args []string) (string, error) {
	n, err := console.ParseFloats(args)
	if err != nil || len(n) != 6 || !sharedgame.InWorld(mgl32.Vec3(n[:3])) {
		return "", errUsage
	}
	text, err := json.Marshal(inspect.Look(s.world, eyeAt(c, mgl32.Vec3(n[:3]), mgl32.Vec3{n[3], n[4], 0}), n[5] != 0))
	return string(text) + "\n", err
}

func showJournal(s *Server, _ *client, args []string) (string, error) {
	if len(args) > 0 {
		return "", errUsage
	}
	var text strings.Builder
	for _, record := range s.world.Journal() {
		fmt.Fprintln(&text, record)
	}
	return text.String(), nil
}
