package server

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"glint/server/internal/game"
	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/protocol"
)

// Request is a console command that a client sends to its server.
type Request struct {
	Name, Usage, Help string

	access access
	run    func(s *Server, c *client, args []string) (reply string, err error)
}

// access says who may make a request.
type access uint8

const (
	anyone   access = iota // any player
	cheat                  // a player, while cheats are allowed
	operator               // the host's own player; or its console or rcon, for which the client is nil
	everyone               // any player, and an operator without a client
)

var errUsage = errors.New("usage")

var requests = []Request{
	{"setpos", "X Y Z [PITCH YAW]", "Puts the player's origin there, at rest.", cheat, setPosition},
	{"noclip", "", "Lets the player fly through walls, or no longer.", cheat,
		toggle("noclip", func(s *Server, c *client) bool { return c.entity().ToggleNoclip(s.world) })},
	{"god", "", "Switches whether the player can be hurt.", cheat,
		toggle("god mode", func(_ *Server, c *client) bool { return flip(&c.entity().Flags, game.FlagGod) })},
	{"notarget", "", "Switches whether monsters notice the player.", cheat,
		toggle("notarget", func(_ *Server, c *client) bool { return flip(&c.entity().Flags, game.FlagNoTarget) })},
	{"ent_create", "CLASS X Y Z [KEY VALUE]...", "Spawns an entity, and prints its number.", cheat, createEntity},
	{"ent_remove", "NAME", "Removes the entities of a targetname, or the one of a number.", cheat, removeEntity},
	{"ent_use", "NAME [off|on|set|toggle [VALUE]]", "Uses the entities of a targetname, or the one of a number.", cheat, useEntity},
	{"ent_signal", "NAME SIGNAL [KEY=VALUE]...", "Signals the entities of a targetname, or the one of a number.", cheat, signalEntity},
	{"ent_info", "[NAME]", "Prints the keys of some entities, or of the one under the crosshair.", cheat, describeEntity},
	{"ent_log", "", "Prints the latest uses and signals.", cheat, showJournal},
	{"gamemap", "NAME [START]", "Leaves for a level at the next tick, as an exit does. *NAME begins a new unit.", operator, leaveLevel},
	{"give", "CLASSNAME [COUNT] | all", "Gives the player an item as a pickup would, or all weapons, ammunition, armour, power-ups and keys.", cheat, giveItem},
	{protocol.RequestUse, "CLASSNAME", "Draws a weapon, starts a power-up, or switches power armour.", anyone, withItem((*player.Player).UseItem)},
	{"drop", "[CLASSNAME]", "Tosses out an item, or else the weapon in hand.", anyone, dropItem},
	{"invnext", "", "Selects the next item for +useitem.", anyone, selectItem(1)},
	{"invprev", "", "Selects the item before.", anyone, selectItem(-1)},
	{"kill", "", "Ends the player's life.", anyone, kill},
	{"say", "TEXT", "Says a line to all players.", everyone, chat(sharedgame.PrintChat)},
	{"say_team", "TEXT", "Says a line to the player's team.", anyone, chat(sharedgame.PrintTeamChat)},
	{"team", "red | blue | spectator | play", "Joins a team, or looks on. With play the game picks the team, if it has any.", anyone, changeTeam},
	{"dropflag", "", "Tosses out the flag that the player carries.", anyone, dropFlag},
	{"ent_classes", "", "Lists the entity classes and their keys.", anyone,
		func(*Server, *client, []string) (string, error) { return game.DescribeClasses(), nil }},
}

// NeedsPlayer reports whether the request makes no sense at a server's own console.
func (r *Request) NeedsPlayer() bool { return r.access != operator && r.access != everyone }

// Requests returns the commands that a server answers.
func Requests() []Request { return slices.Clone(requests) }

func flip(flags *game.Flags, flag game.Flags) bool {
	*flags ^= flag
	return flags.Has(flag)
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

func kill(s *Server, c *client, args []string) (string, error) {
	if len(args) > 0 {
		return "", errUsage
	}
	c.entity().Kill(s.world)
	return "", nil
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
