package menu

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const maxPath = 1024

func dataScreen(m *Menu) page {
	data := m.game.Data()
	p := page{title: "Game data",
		about: "Glint plays the maps, textures, models and sounds of your own Quake II, and never changes its files. You can also drop a folder, a pack or a map on this window."}
	if len(data.Found) > 0 {
		p.rows = append(p.rows, heading("Found on this computer"))
	}
	for _, found := range data.Found {
		p.rows = append(p.rows, noted("Add Quake II", found.Store, found.Path, func() { m.mount(found.Path) }))
	}
	if len(data.Mounted) > 0 {
		mods := options("", "None")
		for _, mod := range data.Mods {
			mods = append(mods, option{mod, mod})
		}
		p.rows = append(p.rows, heading("In use"), m.link("Play a map", "", mapsScreen))
		if len(mods) > 1 {
			p.rows = append(p.rows, m.pick("Mod", "Its files lie over the game's from the next map on. Its own game code is not run.", m.cvar("game"), mods))
		}
	}
	for _, path := range data.Mounted {
		p.rows = append(p.rows, noted(filepath.Base(path), "Remove", path, func() {
			m.confirm("Stop using this?", path+"\nIts files stay where they are.", "Remove", func() { m.run(Command{"unmount", path}) })
		}))
	}
	start, _ := os.UserHomeDir() // without one it starts at the root
	p.rows = append(p.rows, heading("Add"), m.link("Choose a folder or pack", "", folderScreen(cmp.Or(start, string(filepath.Separator)))))
	return p
}

// mount leads back to the list of what is in use.
func (m *Menu) mount(path string) {
	m.game.Run(func(worked bool) {
		if worked {
			_ = m.Open("data") // there is such a screen
		}
	}, Command{"mount", path})
}

// folderScreen browses the disk.
func folderScreen(folder string) screen {
	typed := folder
	return func(m *Menu) page {
		enter := func(path string) func() {
			return func() { m.pop(); m.push(folderScreen(path)) }
		}
		p := page{title: "Choose a folder", about: folder, first: "Up", rows: []row{
			field("Path", "", textField{setting: local(&typed), limit: maxPath,
				submit: func() { enter(filepath.Clean(strings.Trim(typed, ` "`)))() }}),
			button("Use this folder", "Choose Quake II's own folder, which holds baseq2, or any that holds maps or packs.\n\n"+folder, func() { m.mount(folder) }).as(primary),
			button("Up", "", enter(filepath.Dir(folder))).setApart(),
		}}
		entries, err := os.ReadDir(folder)
		if err != nil {
			p.about = sentence(err.Error())
		}
		if slices.ContainsFunc(entries, isHidden) {
			p.rows = slices.Insert(p.rows, 1, choice("Hidden folders", "Those whose names begin with a dot. Steam lives in one.", local(&m.forms.hiddenFolders), offOrOn()))
		}
		slices.SortStableFunc(entries, func(a, b os.DirEntry) int { return cmp.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name())) })
		for _, entry := range entries {
			switch path := filepath.Join(folder, entry.Name()); {
			case isHidden(entry) && m.forms.hiddenFolders == "0":
			case entry.IsDir() || entry.Type()&os.ModeSymlink != 0 && isFolder(path):
				p.rows = append(p.rows, button(entry.Name()+"/", "", enter(path)))
			case slices.Contains([]string{".pak", ".pkz", ".zip"}, strings.ToLower(filepath.Ext(path))):
				p.rows = append(p.rows, noted(entry.Name(), "Pack", "", func() { m.mount(path) }))
			}
		}
		return p
	}
}

func isHidden(entry os.DirEntry) bool { return strings.HasPrefix(entry.Name(), ".") }

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
