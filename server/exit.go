package server

import (
	"path"
	"slices"
	"strings"
)

// exit is where a level leads.
type exit struct {
	level   string // "" ends the game
	start   string
	newUnit bool
}

// interludes are the films, pictures and demos that Quake II shows between levels.
var interludes = []string{".cin", ".ogv", ".pcx", ".tga", ".png", ".jpg", ".dm2"}

// parseExit reads such as "name", "name$start" and "film.cin+*name$start". It passes over the interludes.
func parseExit(text string) exit {
	e := exit{newUnit: strings.Contains(text, "*")}
	for part := range strings.SplitSeq(strings.ReplaceAll(text, "*", ""), "+") {
		name, start, _ := strings.Cut(part, "$")
		if name = strings.TrimSpace(name); name != "" && !slices.Contains(interludes, strings.ToLower(path.Ext(name))) {
			e.level, e.start = name, strings.TrimSpace(start)
			break
		}
	}
	return e
}
