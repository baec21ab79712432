//go:build !windows

package quake2

import "os"

func usualPlaces() places {
	home, _ := os.UserHomeDir() // without one there is nowhere to look
	const flatpak = ".var/app/com.valvesoftware.Steam/"
	return places{
		steams: append(under(os.Getenv("XDG_DATA_HOME"), "Steam"), under(home,
			".local/share/Steam", ".steam/steam", ".steam/root", ".steam/debian-installation",
			flatpak+".local/share/Steam", flatpak+"data/Steam", "snap/steam/common/.local/share/Steam")...),
		gog:    under(home, "GOG Games", "Games/Heroic", "Games/gog", ".wine/drive_c/GOG Games"),
		others: under(home, "Games", ".local/share", ".local/share/games"),
	}
}
