package quake2

import (
	"os"
	"path/filepath"

	"golang.org/x/sys/windows/registry"
)

func usualPlaces() places {
	drive := os.Getenv("SystemDrive") + `\`
	p := places{
		steams: under(setting(registry.CURRENT_USER, `Software\Valve\Steam`, "SteamPath"), "."),
		gog:    append(under(drive, "GOG Games"), gogShelves()...),
		others: under(drive, ".", "Games"),
	}
	for _, programs := range []string{os.Getenv("ProgramFiles(x86)"), os.Getenv("ProgramFiles")} {
		p.steams = append(p.steams, under(programs, "Steam")...)
		p.gog = append(p.gog, under(programs, "GOG Galaxy/Games", "GOG.com")...)
	}
	return p
}

// gogShelves returns the folders that GOG's installers have put games in.
func gogShelves() (shelves []string) {
	const games = `SOFTWARE\WOW6432Node\GOG.com\Games`
	key, err := registry.OpenKey(registry.LOCAL_MACHINE, games, registry.ENUMERATE_SUB_KEYS)
	if err != nil {
		return nil
	}
	defer key.Close()
	ids, _ := key.ReadSubKeyNames(0) // those read before an error count
	for _, id := range ids {
		if path := setting(registry.LOCAL_MACHINE, games+`\`+id, "path"); path != "" {
			shelves = append(shelves, filepath.Dir(filepath.Clean(path)))
		}
	}
	return shelves
}

// setting returns a text of the registry, or "".
func setting(root registry.Key, path, name string) string {
	key, err := registry.OpenKey(root, path, registry.QUERY_VALUE)
	if err != nil {
		return ""
	}
	defer key.Close()
	value, _, _ := key.GetStringValue(name)
	return value
}
