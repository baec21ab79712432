package server

import (
	"bytes"
	"slices"

	"glint/assets"
	"glint/server/internal/game"
	"glint/server/internal/save"
	"glint/server/internal/script"
)

// stage is a world and its script.
type stage struct {
	world  *game.World
	script *script.Host // nil with NoScripts
}

func (s *Settings) scriptOptions() script.Options { return script.Options{Developer: s.Developer} }

func (s *Server) spawn(level *assets.Level, rules game.Rules) stage {
	next := stage{world: game.NewWorld(level, rules, s.library, s.log)}
	if !s.settings.NoScripts {
		next.script = script.Start(next.world, s.library.Files(), s.settings.scriptOptions())
	}
	next.world.PrepareNavigation()
	return next
}

// restore touches nothing of the running game, so it needs no lock.
func (s *Server) restore(level *save.Level, settings *Settings) (next stage, err error) {
	switch next.world, err = level.Restore(s.library, s.log); {
	case err != nil:
	case !settings.NoScripts:
		next.script, err = level.RestoreScript(next.world, s.library.Files(), settings.scriptOptions())
	case len(level.Script) > 0:
		next.world.Warnf("it goes on without its script, since lua_enabled is 0")
	}
	if err == nil {
		next.world.PrepareNavigation()
	}
	return next, err
}

func (s *stage) capture() (save.Level, error) { return save.Capture(s.world, s.script) }

func (s *stage) exitScript() {
	if s.script != nil {
		s.script.ExitMap()
	}
}

// ReloadScript runs the level's script again if one of its files has changed or appeared, and reports whether so.
func (s *Server) ReloadScript() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.script == nil {
		return false
	}
	sources := s.script.Sources()
	changed := slices.ContainsFunc(s.script.Watched(), func(path string) bool {
		data, err := s.library.Files().ReadFile(path)
		return err == nil && !bytes.Equal(data, sources[path])
	})
	if changed {
		s.checkpoint = nil // death must not bring the old script back
		s.script.Reload()
	}
	return changed
}
