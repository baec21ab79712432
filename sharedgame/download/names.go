package download

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"glint/assets"
	"glint/sharedgame"
	"glint/sharedgame/protocol"
)

// Names is the content that a level's configstrings name.
type Names struct {
	Sky, Music     string
	Models, Sounds []string
}

// NamesIn copies the names out of the configstrings.
func NamesIn(config *protocol.Configstrings) Names {
	names := Names{Sky: config.Get(protocol.ConfigSky), Music: config.Get(protocol.ConfigMusic)}
	for _, index := range config.Indices() {
		if _, isModel := index.Model(); isModel {
			names.Models = append(names.Models, config.Get(index))
		} else if index >= protocol.ConfigSound(0) && index <= protocol.ConfigSound(sharedgame.MaxSounds-1) {
			names.Sounds = append(names.Sounds, config.Get(index))
		}
	}
	return names
}

// files returns what a client reads to show and sound a level, but for the map. It follows cgame and audio.
func (n Names) files(library *assets.Library, level *assets.Level) []string {
	needs := library.Needs(level)
	models := slices.Clone(n.Models)
	for _, keys := range level.Map.Entities {
		if keys.Get("classname") == "client_misc_model" {
			models = append(models, keys.Get("model"))
		}
	}
	var voices []string
	for _, model := range models {
		if _, isBrush := sharedgame.BrushModel(model); !isBrush {
			needs.Model(model)
			voices = append(voices, path.Dir(model), "sound/player/"+path.Base(path.Dir(model)))
		}
	}
	voices = slices.Compact(slices.Sorted(slices.Values(append(voices, "sound/player/male"))))
	for _, sound := range n.Sounds {
		if own, inVoice := strings.CutPrefix(sound, "*"); inVoice {
			for _, voice := range voices {
				needSound(needs, voice+"/"+own)
			}
		} else if whole, isPath := strings.CutPrefix(sound, "#"); isPath {
			needSound(needs, whole)
		} else {
			needSound(needs, "sound/"+sound)
		}
	}
	needSky(needs, "env/"+cmp.Or(n.Sky, "unit1_"))
	needMusic(needs, n.Music)
	return needs.Files()
}

// needSound adds a sound with the takes that are numbered after it.
func needSound(needs *assets.Needs, name string) {
	stem := strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(name), ".wav"), ".ogg")
	found := needs.First(stem+".wav", stem+".ogg")
	for take := 2; found != ""; take++ {
		found = needs.First(stem + "_" + strconv.Itoa(take) + path.Ext(found))
	}
}

func needSky(needs *assets.Needs, stem string) {
	if needs.Picture(stem + "rt.tga") {
		for _, side := range []string{"lf", "bk", "ft", "up", "dn"} {
			needs.Picture(stem + side + ".tga")
		}
	} else if needs.First(stem+".hdr") == "" {
		needs.Picture(stem + ".png")
	}
}

func needMusic(needs *assets.Needs, name string) {
	tracks := []string{"music/" + strings.TrimSuffix(strings.TrimPrefix(strings.ToLower(name), "music/"), ".ogg") + ".ogg"}
	if number, err := strconv.Atoi(name); err == nil {
		tracks = append(tracks, fmt.Sprintf("music/track%02d.ogg", number), fmt.Sprintf("music/%02d.ogg", number))
	}
	if calm := needs.First(tracks...); calm != "" {
		needs.First(strings.TrimSuffix(calm, ".ogg") + "_fight.ogg")
	}
}
