package menu

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"glint/renderer/scene"
	"glint/sharedgame"
	"glint/sharedgame/netchan/udp"
)

const maxName, maxPassword, maxAddress = 20, 64, 255

// search is how far the player has come in looking for servers.
type search uint8

const (
	notSearched search = iota
	searching
	searched
)

func multiplayerScreen(m *Menu) page {
	return page{title: "Multiplayer", narrow: true, rows: []row{
		m.link("Host", "Start a match or a cooperative game, against bots or for others to join.", hostScreen),
		m.link("Join", "Find a game on your network, or type its address.", joinScreen),
		m.link("Player", "Your name and your figure.", playerScreen),
	}}
}

func modes() []option {
	return options("deathmatch", "Deathmatch", "team", "Team deathmatch", "ctf", "Capture the flag", "coop", "Cooperative")
}

func (m *Menu) passwordRow(help string) row {
	return field("Password", help, textField{setting: m.cvar("password"), limit: maxPassword, secret: true, empty: "None"})
}

// arenas returns the maps to offer for a mode, and what they have in common.
func (m *Menu) arenas(mode sharedgame.Mode) (maps []option, help string) {
	for _, name := range m.game.MapsFor(mode) {
		maps = append(maps, option{name, name})
	}
	switch {
	case len(maps) == 0:
		for _, level := range m.game.Maps() {
			maps = append(maps, option{level.Name, level.Name})
		}
		return maps, "None of your maps is made for this mode."
	case mode == sharedgame.ModeCTF:
		return maps, "The maps that have both flags."
	case mode == sharedgame.ModeCoop:
		return maps, "The maps that have monsters, or starts for a cooperative game."
	}
	return maps, "The maps that have starts for a match."
}

func hostScreen(m *Menu) page {
	f := &m.forms
	mode := sharedgame.Mode(slices.Index(sharedgame.ModeNames(), f.mode))
	maps, help := m.arenas(mode)
	if len(maps) == 0 {
		return page{title: "Host", about: "There is no map to play on. Add some under Game data."}
	}
	arena := setting{func() string {
		for _, name := range [...]string{f.arena, m.game.FirstMap(mode)} {
			if slices.Contains(maps, option{name, name}) {
				return name
			}
		}
		return maps[0].value
	}, local(&f.arena).set}
	rows := []row{
		choice("Mode", "", local(&f.mode), modes()),
		m.pick("Map", help, arena, maps),
	}
	if mode.IsDeathmatch() {
		goal := slider("Frag limit", "The frags that end the match.", m.cvar("fraglimit"), limit(100, 5, "%.0f"))
		if mode == sharedgame.ModeCTF {
			goal = slider("Capture limit", "The captures that end the match.", m.cvar("capturelimit"), limit(20, 1, "%.0f"))
		}
		rows = append(rows,
			slider("Bots", "One leaves for each player who joins.", local(&f.bots), limit(15, 1, "%.0f")),
			choice("Bots' skill", "", m.cvar("bot_skill"), options("0", "Novice", "1", "Easy", "2", "Medium", "3", "Hard", "4", "Expert")),
			goal, slider("Time limit", "", m.cvar("timelimit"), limit(60, 5, "%.0f min")))
	} else {
		rows = append(rows, choice("Skill", "", m.cvar("skill"), skills()))
	}
	return page{title: "Host", about: "Once the game has started, it shows the address that others join.", rows: append(rows,
		slider("Most players", "", local(&f.players), numbers(2, 32, 1, "%.0f")),
		field("Game's name", "Others see it in the list of their network's games.", textField{setting: m.cvar("hostname"), limit: 2 * maxName}),
		m.passwordRow("With one, only those who know it can join."),
		button("Start", "", func() { m.host(mode, arena.get()) }).as(primary).setApart())}
}

func (m *Menu) host(mode sharedgame.Mode, level string) {
	bots, _ := strconv.Atoi(m.forms.bots) // both are sliders'
	players, _ := strconv.Atoi(m.forms.players)
	fill := 0
	if mode.IsDeathmatch() && bots > 0 {
		fill = 1 + bots
	}
	m.game.Run(func(worked bool) {
		if m.Follow(); !m.state.Hosting {
			m.run(alone()...)
		} else if worked {
			m.ask("Your game is open", m.invitation(), button("Play", "", m.pop))
		}
	}, set("gamemode", m.forms.mode), set("maxclients", strconv.Itoa(max(players, fill))), set("bot_fill", strconv.Itoa(fill)), Command{"map", level})
}

func (m *Menu) invitation() string {
	switch {
	case m.state.PortFailure != nil:
		return "Nobody can join.\n" + m.state.PortFailure.Error()
	case !m.state.Address.IsValid():
		return "Nobody can join, since the game has room for only one."
	}
	return "Others find it on your network, or join at\n" + strings.Join(udp.Addresses(m.state.Address), "\n")
}

func (m *Menu) aboutMatch() string {
	about := m.state.Title + "\nThe game goes on behind this menu."
	if m.state.Hosting {
		about += "\n\n" + m.invitation()
	}
	return about
}

func (m *Menu) matchRows() []row {
	side := "Play or watch"
	if m.state.Mode.HasTeams() {
		side = "Team"
	}
	rows := []row{button("Resume", "", m.Close), m.link(side, "", teamScreen), m.link("Player", "", playerScreen)}
	if m.state.Hosting {
		rows = append(rows, m.link("Change the game", "Another mode or map, or other bots. Those who have joined come along.", hostScreen))
	}
	if !m.state.Shared {
		rows = append(rows, m.photoRow())
	}
	return append(rows, m.recordRow(), m.optionsRow(), m.leaveRow("Leave"))
}

func teamScreen(m *Menu) page {
	title, teams := "Take part", options("play", "Play", "spectator", "Spectate")
	if m.state.Mode.HasTeams() {
		red := "Red"
		if m.game.Get("cl_teamcolors") == "yellow" {
			red = "Yellow"
		}
		title, teams = "Team", options("red", red, "blue", "Blue", "play", "Whichever needs me", "spectator", "Spectate")
	}
	p := page{title: title, narrow: true}
	for _, team := range teams {
		p.rows = append(p.rows, button(team.label, "", func() { m.resume(Command{"team", team.value}) }))
	}
	return p
}

func playerScreen(m *Menu) page {
	skins := options("", "White")
	for _, skin := range m.game.Skins() {
		label := skin
		if path.Dir(skin) == "ranger" {
			label = sentence(path.Base(skin))
		}
		skins = append(skins, option{skin, label})
	}
	portrait := func(skin string) picture {
		return func(width int) scene.Texture { return m.game.Portrait(skin, width) }
	}
	return page{title: "Player", rows: []row{
		field("Name", "What the others call you.", textField{setting: m.cvar("name"), limit: maxName}).showing(portrait(m.game.Get("skin"))),
		m.pickByPicture("Skin", "How the others see you. In a team you wear its colour.", m.cvar("skin"), skins, portrait),
	}}
}

func joinScreen(m *Menu) page {
	f := &m.forms
	join := func() {
		if address := strings.TrimSpace(f.address); address != "" {
			m.run(Command{"connect", address})
		} else {
			m.Report("Where to?", "Type the address that the host has given you, or search your network.")
		}
	}
	note := [...]string{notSearched: "", searching: "Searching...", searched: fmt.Sprint(len(m.game.Servers()), " found")}[f.search]
	p := page{title: "Join", first: "Search", rows: []row{
		heading("By address"),
		field("Address", "A name or an IP address, with :PORT if that is not 27910.", textField{setting: local(&f.address), limit: maxAddress, empty: "host:port", submit: join}),
		m.passwordRow("Only if the host has set one."),
		button("Join", "", join).as(primary),
		heading("On your network"),
		noted("Search", note, "Asks who hosts a game on your network. Nothing is sent until you choose this.", func() {
			f.search = searching
			m.game.Run(func(bool) { f.search = searched }, Command{"servers"})
		}),
	}}
	for _, s := range m.game.Servers() {
		p.rows = append(p.rows, noted(s.Name, fmt.Sprintf("%s  %d/%d", s.Map, s.Players, s.MaxPlayers), s.describe(), func() {
			if f.address = s.Address; s.Password && m.game.Get("password") == "" {
				m.top().focusOn("Password")
				m.Report("This game has a password", "Type it, then choose Join.")
			} else {
				join()
			}
		}))
	}
	return p
}

func (s *Server) describe() string {
	_, mode := selector{local(&s.Mode), modes()}.present()
	text := fmt.Sprintf("%s on %s\nPlayers: %d of %d, bots: %d\n%s, %d ms", mode, s.Map, s.Players, s.MaxPlayers, s.Bots, s.Address, s.Ping.Milliseconds())
	if s.Password {
		text += "\nIt needs a password."
	}
	if s.OtherVersion {
		text += "\nIt runs another version of Glint."
	}
	return text
}
