package menu

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"glint/renderer/scene"
	"glint/sharedgame"
)

// forms is what has been entered in screens, where no cvar holds it.
type forms struct {
	mode, arena, bots, players string
	address                    string
	search                     search
	hiddenFolders              string
	benchmarkFrames            string
}

func newForms() forms {
	return forms{mode: "deathmatch", bots: "3", players: "8", hiddenFolders: "0", benchmarkFrames: "0"}
}

func mainScreen(m *Menu) page {
	p := page{narrow: true}
	switch {
	case m.state.Activity == Idle:
		p.rows = m.titleRows()
	case m.state.Activity == Watching:
		p.title, p.about = "Demo", "While it plays, Left and Right seek, and Up and Down set the speed. Space or A holds it, and F or Y frees the camera."
		p.rows = []row{button("Resume", "", m.Close), m.photoRow(), m.optionsRow(), button("Stop the demo", "", func() { m.run(Command{"disconnect"}) })}
	case m.state.Mode == sharedgame.ModeSinglePlayer:
		p.title = "Paused"
		p.rows = []row{
			button("Resume", "", m.Close), m.link("Save", "", saveScreen), m.link("Load", "", loadScreen), m.photoRow(), m.recordRow(), m.optionsRow(), m.leaveRow("Main menu"),
		}
	default:
		p.title, p.about, p.rows = "Match", m.aboutMatch(), m.matchRows()
	}
	p.rows = append(p.rows, button("Quit", "", m.askToQuit))
	return p
}

func (m *Menu) titleRows() (rows []row) {
	if saves := m.game.Saves(); len(saves) > 0 {
		r := m.saveRow(saves[0], m.load)
		r.label, r.control = "Continue", action{do: func() { m.load(saves[0]) }}
		rows = append(rows, r)
	}
	data := m.link("Game data", "Play the maps of your own Quake II, and its mods.", dataScreen)
	if d := m.game.Data(); len(d.Found) > 0 && len(d.Mounted) == 0 {
		data.control, data.help = action{do: func() { m.push(dataScreen) }, note: "Found"}, "Quake II is on this computer. Add it here to play its maps."
	}
	return append(rows,
		m.link("New game", "", newGameScreen), m.link("Load", "", loadScreen), m.link("Play a map", "", mapsScreen), m.link("Multiplayer", "", multiplayerScreen),
		m.link("Demos", "", demosScreen).setApart(), m.link("Benchmark", "", benchmarkScreen), data, m.optionsRow().setApart())
}

func (m *Menu) optionsRow() row { return m.link("Options", "", optionsScreen) }

func (m *Menu) photoRow() row {
	return button("Photo mode", "Stops time. Fly the camera, set the focus, and let the picture clear.", func() { m.resume(Command{"pause"}) })
}

func (m *Menu) recordRow() row {
	if m.state.Recording {
		return button("Stop recording", "The recording is then among the demos.", func() { m.run(Command{"stop"}) })
	}
	return button("Record a demo", "Records from here to the end of the level.", func() {
		m.resume(Command{"record", fileName(m.state.Map) + time.Now().Format("-20060102-150405")})
	})
}

func (m *Menu) leaveRow(label string) row {
	return button(label, "", func() {
		m.confirm("Leave this game?", m.whatIsLost(), "Leave", m.leave)
	}).setApart()
}

func (m *Menu) whatIsLost() string {
	switch {
	case m.state.Activity == Playing && m.state.Mode == sharedgame.ModeSinglePlayer:
		return "What you have done since the last save is lost."
	case m.state.Hosting:
		return "You are the host, so the game ends for everyone."
	}
	return ""
}

// alone undoes what hosting has set, so that the next map opens no port.
func alone(then ...Command) []Command {
	return append([]Command{set("gamemode", "singleplayer"), set("deathmatch", "0"), set("maxclients", "0"), set("bot_fill", "0")}, then...)
}

func (m *Menu) leave() { m.run(alone(Command{"disconnect"})...) }

func (m *Menu) playAlone(level, skill string) {
	m.run(alone(set("skill", skill), Command{"map", level})...)
}

func skills() []option { return options("0", "Easy", "1", "Medium", "2", "Hard") }

func newGameScreen(m *Menu) page {
	level := m.game.FirstMap(sharedgame.ModeSinglePlayer)
	if level == "" {
		return page{title: "New game", about: "This copy of Glint was built without its campaign."}
	}
	helps := [...]string{"For the story and the sights.", "A fair fight. The campaign is made for this.", "For those who know their way with a shotgun."}
	p := page{title: "New game", narrow: true, first: "Medium"}
	for i, skill := range skills() {
		p.rows = append(p.rows, button(skill.label, helps[i], func() { m.playAlone(level, skill.value) }))
	}
	return p
}

func mapsScreen(m *Menu) page {
	p := page{title: "Play a map", about: "Starts the map for a single player. To play those of Quake II, add it under Game data, or drop a map on this window."}
	p.rows = []row{choice("Skill", "", m.cvar("skill"), skills())}
	all := m.game.Maps()
	for _, group := range [...]struct {
		name    string
		builtIn bool
	}{{"Your own", false}, {"Built in", true}} {
		maps := slices.DeleteFunc(slices.Clone(all), func(level Map) bool { return level.BuiltIn != group.builtIn })
		if len(maps) > 0 {
			p.rows, p.first = append(p.rows, heading(group.name)), cmp.Or(p.first, maps[0].Name)
		}
		for _, level := range maps {
			p.rows = append(p.rows, button(level.Name, "", func() { m.playAlone(level.Name, m.game.Get("skill")) }))
		}
	}
	return p
}

// automaticSaves names those that the game writes by itself or by a key.
func automaticSaves() map[string]string {
	return map[string]string{"quick": "Quick save", "auto": "Autosave", "start": "Start of a map"}
}

func (m *Menu) saveRow(save Save, do func(Save)) row {
	label := cmp.Or(automaticSaves()[save.Name], save.Name)
	r := noted(label, save.Written.Format("2 Jan 15:04"), label+"\n"+save.Written.Format("Monday 2 January 2006, 15:04"), func() { do(save) })
	r.picture = func(int) scene.Texture { return m.game.SavePicture(save) }
	return r
}

func (m *Menu) load(save Save) { m.run(Command{"load", save.Name}) }

func loadScreen(m *Menu) page {
	p := page{title: "Load", about: "There is no saved game yet."}
	for _, save := range m.game.Saves() {
		p.rows = append(p.rows, m.saveRow(save, m.load))
	}
	return p
}

func saveScreen(m *Menu) page {
	saves := m.game.Saves()
	write := func(name string) {
		m.game.Run(func(worked bool) {
			if worked {
				m.Close()
			}
		}, Command{"save", name})
	}
	var free string
	for n := 1; free == "" || slices.ContainsFunc(saves, func(s Save) bool { return s.Name == free }); n++ {
		free = fmt.Sprint(fileName(m.state.Map), "-", n)
	}
	p := page{title: "Save", rows: []row{noted("New save", free, "Saves the game, and goes back to it.", func() { write(free) })}}
	for _, save := range saves {
		if automaticSaves()[save.Name] != "" {
			continue
		}
		if len(p.rows) == 1 {
			p.rows = append(p.rows, heading("Replace"))
		}
		p.rows = append(p.rows, m.saveRow(save, func(save Save) {
			m.confirm("Replace "+save.Name+"?", "The game that it holds is lost.", "Replace", func() { write(save.Name) })
		}))
	}
	return p
}

// fileName makes one of a map's name, which may have folders.
func fileName(level string) string { return strings.TrimLeft(strings.ReplaceAll(level, "/", "-"), ".") }

func endingScreen(m *Menu) page {
	return page{title: "The end", narrow: true, leave: m.leave, about: "Thank you for playing.", rows: []row{button("Main menu", "", m.leave)}}
}

func demosScreen(m *Menu) page {
	p := page{title: "Demos", about: "Record one from the menu of a running game. Quake II's demos play too, once their maps are under Game data."}
	for _, name := range m.game.Demos() {
		p.rows = append(p.rows, button(name, "", func() { m.run(set("timedemo", "0"), set("demo_speed", "1"), Command{"demo", name}) }))
	}
	return p
}
