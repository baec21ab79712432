package client

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"glint/assets/bsp"
	"glint/client/internal/menu"
	"glint/sharedgame"
)

// survey finds out which modes the maps are made for. It reads them in the background, since there can be thousands.
type survey struct {
	done   <-chan struct{}
	number int // from 1
	stop   context.CancelFunc
	maps   map[string]time.Time         // when each was written
	modes  map[string][]sharedgame.Mode // once it is done; it lacks sources, and maps that cannot be read
}

func (g menuGame) Maps() (maps []menu.Map) {
	for _, name := range g.c.mapNames() {
		maps = append(maps, menu.Map{Name: name, BuiltIn: g.c.options.Library.Files().IsBuiltIn("maps/" + name + ".bsp")})
	}
	return maps
}

func (g menuGame) MapsFor(mode sharedgame.Mode) []string {
	names := g.c.mapNames()
	s := g.c.surveyOf(names)
	if !g.c.finished(s.done) {
		return names
	}
	return slices.DeleteFunc(names, func(name string) bool {
		modes, known := s.modes[name]
		return known && !slices.Contains(modes, mode)
	})
}

// surveyOf starts another if the maps have changed since the last.
func (c *Client) surveyOf(names []string) *survey {
	library, written := c.options.Library, map[string]time.Time{}
	for _, name := range names {
		written[name], _ = library.Files().Changed("maps/" + name + ".bsp") // a source alone has none
	}
	number := 1
	if last := c.menus.survey; last != nil && maps.EqualFunc(last.maps, written, time.Time.Equal) {
		return last
	} else if last != nil {
		number += last.number
	}
	c.endSurvey()
	ctx, stop := context.WithCancel(context.Background())
	s := &survey{number: number, stop: stop, maps: written, modes: map[string][]sharedgame.Mode{}}
	s.done = inBackground(func() {
		for name := range written {
			if ctx.Err() != nil {
				return
			}
			if entities, err := library.Entities(name); err == nil { // starting the map tells what is wrong with it
				s.modes[name] = modesFor(entities)
			}
		}
	})
	c.menus.survey = s
	return s
}

// ended returns its number once it is done, and otherwise 0.
func (s *survey) ended() int {
	if s == nil || !isClosed(s.done) {
		return 0
	}
	return s.number
}

func (c *Client) endSurvey() {
	if s := c.menus.survey; s != nil {
		s.stop()
		<-s.done
	}
}

// modesFor returns the games of several players that a map is made for.
func modesFor(entities []bsp.Entity) (modes []sharedgame.Mode) {
	has := func(prefix string) bool {
		return slices.ContainsFunc(entities, func(e bsp.Entity) bool { return strings.HasPrefix(e.Get("classname"), prefix) })
	}
	if has("monster_") || has("info_player_coop") {
		modes = append(modes, sharedgame.ModeCoop)
	}
	if has("info_player_deathmatch") || has("info_player_team") {
		modes = append(modes, sharedgame.ModeDeathmatch, sharedgame.ModeTeam)
	}
	if has("item_flag_team1") && has("item_flag_team2") {
		modes = append(modes, sharedgame.ModeCTF)
	}
	return modes
}
