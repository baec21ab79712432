package server

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"glint/server/internal/bot"
	"glint/server/internal/game/player"
	"glint/sharedgame"
)

func init() {
	requests = append(requests,
		Request{"addbot", "[COUNT [SKILL]]", "Adds bots to the game, of a skill from 0 to 4 or else of bot_skill.", operator, addBots},
		Request{"removebot", "[NAME | all]", "Removes a bot from the game: the one of that name, or else the newest.", operator, removeBots},
	)
}

// The skills of bots, from 0 up.
const (
	UsualBotSkill = int(bot.UsualSkill)
	MaxBotSkill   = int(bot.MaxSkill)
)

// BotSettings say which bots join by themselves, and how good a new one is.
type BotSettings struct {
	Skill int
	Fill  int // bots come and go to keep so many players in the game
}

// SetBots changes them for the game that is running, at once.
func (s *Server) SetBots(settings BotSettings) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.settings.Bots = settings
	s.stir()
}

// botRoster is the players without a client.
type botRoster struct {
	seats []botSeat // the oldest first
	crew  *bot.Crew // of the present level, or nil until a bot has been in it
}

type botSeat struct {
	player *player.Player
	skill  bot.Skill
	filler bool // it has joined for BotSettings.Fill
	// inherited is set if it has come along from an earlier game.
	inherited bool
	// next is its player for the level that the game is on its way to, or nil.
	next *player.Player
}

const callSigns = "Anvil Bolt Cinder Dynamo Ember Flux Gasket Helix Ion Jolt Kiln Lathe Magnet Neon Ohm Piston " +
	"Quartz Rivet Sprocket Torque Umbra Vortex Winch Xenon Yoke Zinc Argon Basalt Cobalt Diode Elbow Ferrite " +
	"Gimbal Hex Ingot Joule Krypton Lumen Mica Nickel Oxide Prism Quasar Rotor Slag Tappet Uplink Valve " +
	"Widget Xylene Yaw Zenith Axle Boron Clutch Dowel Epoxy Fuse Girder Hopper Isotope Jig Keel Ladle"

func botSkin(number int) string {
	skins := [...]string{"ranger/green", "ranger/yellow", "ranger/violet", "ranger/red", "ranger/blue", ""}
	return skins[number%len(skins)]
}

var errBotsNeedCompany = errors.New("bots play only in a game of several players: set gamemode, and start a map")

// setUpTime is for how long addbot replaces the bots of the game before, so that "map; addbot" gives the same game each time.
const setUpTime = 10 * sharedgame.Second

func addBots(s *Server, _ *client, args []string) (string, error) {
	numbers, most := []int{1, s.settings.Bots.Skill}, []int{sharedgame.MaxClients, MaxBotSkill}
	if len(args) > len(numbers) {
		return "", errUsage
	}
	for i, arg := range args {
		var err error
		if numbers[i], err = strconv.Atoi(arg); err != nil || numbers[i] < 1-i || numbers[i] > most[i] {
			return "", fmt.Errorf("%s is a whole number from %d to %d", [...]string{"COUNT", "SKILL"}[i], 1-i, most[i])
		}
	}
	if s.world.Rules.Mode == sharedgame.ModeSinglePlayer {
		return "", errBotsNeedCompany
	}
	for s.world.Time() < setUpTime && s.removeInheritedBot() {
	}
	for added := range numbers[0] {
		if _, free := s.freeSlot(); !free {
			s.removeInheritedBot()
		}
		if err := s.addBot(botSeat{skill: bot.Skill(numbers[1])}); err != nil {
			return "", fmt.Errorf("%d of %d bots have joined: %w", added, numbers[0], err)
		}
	}
	return "", nil
}

func (s *Server) addBot(seat botSeat) error {
	names := strings.Fields(callSigns)
	at := slices.IndexFunc(names, func(name string) bool { return s.uniqueName(nil, name) == name })
	if at < 0 { // it gets a number after its name
		at = len(s.bots.seats) % len(names)
	}
	seat.next = player.New()
	seat.next.Name, seat.next.Skin = names[at], botSkin(at)
	if err := s.seatBot(seat); err != nil {
		return err
	}
	s.world.Broadcast(sharedgame.PrintHigh, seat.next.Name+" joins the game.\n")
	return nil
}

// seatBot puts a seat's next player in the level.
func (s *Server) seatBot(seat botSeat) error {
	slot, free := s.freeSlot()
	if !free {
		return fmt.Errorf("all %d player slots are taken (maxclients)", s.settings.MaxClients)
	}
	for last := sharedgame.EntityNumber(s.settings.MaxClients); seat.inherited && last > slot; last-- {
		if s.world.At(last) == nil { // the host is yet to come, and gets the first
			slot = last
		}
	}
	p := seat.next
	p.Name, p.Bot = s.uniqueName(nil, p.Name), true
	if err := p.Enter(s.world, slot); err != nil {
		return err
	}
	if s.bots.crew == nil {
		s.bots.crew = bot.NewCrew(s.world)
	}
	s.bots.crew.Add(p, seat.skill)
	seat.player, seat.next = p, nil
	s.bots.seats = append(s.bots.seats, seat)
	return nil
}

func removeBots(s *Server, _ *client, args []string) (string, error) {
	name, seats := strings.Join(args, " "), s.bots.seats
	switch at := slices.IndexFunc(seats, func(b botSeat) bool { return strings.EqualFold(b.player.Name, name) }); {
	case strings.EqualFold(name, "all"):
		for len(s.bots.seats) > 0 {
			s.removeBot(0)
		}
	case len(seats) == 0:
		return "", errors.New("there is no bot")
	case name == "":
		s.removeBot(len(seats) - 1)
	case at < 0:
		return "", fmt.Errorf("no bot is named %q", name)
	default:
		s.removeBot(at)
	}
	if len(s.clients)+len(s.bots.seats) < s.settings.Bots.Fill {
		return fmt.Sprintf("Others will join, since bot_fill is %d.\n", s.settings.Bots.Fill), nil
	}
	return "", nil
}

func (s *Server) removeBot(at int) {
	p := s.bots.seats[at].player
	p.Leave(s.world)
	s.world.Broadcast(sharedgame.PrintHigh, p.Name+" leaves the game.\n")
	s.bots.seats = slices.Delete(s.bots.seats, at, at+1)
}

// removeInheritedBot reports whether there was one.
func (s *Server) removeInheritedBot() bool {
	at := slices.IndexFunc(s.bots.seats, func(b botSeat) bool { return b.inherited })
	if at >= 0 {
		s.removeBot(at)
	}
	return at >= 0
}

// evictBot frees a slot for a person, and reports whether there was a bot to give up its own.
func (s *Server) evictBot() bool {
	at := s.spareBot()
	if at >= 0 {
		s.removeBot(at)
	}
	return at >= 0
}

// spareBot returns the seat that is missed least, or -1: a filler's, then one on the larger team, then the newest.
func (s *Server) spareBot() int {
	var sizes [sharedgame.TeamSpectator + 1]int
	for p := range player.All(s.world) {
		sizes[p.Side]++
	}
	spare, highest := -1, 0
	for i, seat := range s.bots.seats {
		rank := sizes[seat.player.Side]
		if seat.filler {
			rank += sharedgame.MaxClients
		}
		if rank >= highest {
			spare, highest = i, rank
		}
	}
	return spare
}

// fillWithBots has one bot join or leave, if that brings the game nearer to the number of players that is asked for.
func (s *Server) fillWithBots() {
	players, wanted := len(s.clients)+s.expected()+len(s.bots.seats), min(s.settings.Bots.Fill, s.settings.MaxClients)
	switch {
	case s.world.Rules.Mode == sharedgame.ModeSinglePlayer:
	case players < wanted:
		if err := s.addBot(botSeat{skill: bot.Skill(s.settings.Bots.Skill), filler: true}); err != nil {
			s.world.WarnOfLevel("bot_fill", "no bot can join: %v", err)
		}
	case players > wanted && slices.ContainsFunc(s.bots.seats, func(b botSeat) bool { return b.filler }):
		s.evictBot()
	}
}

func (s *Server) playBots() {
	if s.bots.crew != nil {
		s.bots.crew.Play()
	}
}

// withdrawBots takes them out of a level that is being left.
func (s *Server) withdrawBots() {
	for i := range s.bots.seats {
		seat := &s.bots.seats[i]
		if seat.inherited = false; s.carriesOver() {
			seat.next = seat.player.Travelled()
		}
		seat.player.Leave(s.world)
	}
}

// inheritBots readies them for a new game, into which they carry nothing but their names: no team either.
func (s *Server) inheritBots() {
	for i := range s.bots.seats {
		seat := &s.bots.seats[i]
		seat.inherited, seat.next = !s.settings.KeepPlaces, player.New()
		seat.next.Name = seat.player.Name
	}
}

// HasBots reports whether any is in the game.
func (s *Server) HasBots() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.bots.seats) > 0
}

// bringBots puts them in a level that begins, in the slots that people have left free.
func (s *Server) bringBots() {
	seats := s.bots.seats
	if s.bots = (botRoster{}); s.world.Rules.Mode == sharedgame.ModeSinglePlayer {
		return
	}
	for _, seat := range seats {
		if seat.next == nil {
			seat.next = seat.player.Reborn()
		}
		seat.next.Skin = seat.player.Skin
		if err := s.seatBot(seat); err != nil {
			s.log.Printf("warning: the bot %s has left: %v", seat.player.Name, err)
		}
	}
}
