package server

import (
	"errors"
	"sync"
	"sync/atomic"

	"glint/server/internal/game"
	"glint/server/internal/save"
	"glint/sharedgame"
)

// The saves that are written on entering a level. They are two, so that starting a map loses nobody's progress.
const (
	startSave = "start" // in a game's first level
	autoSave  = "auto"  // in one that an exit has led to
)

// disk writes saves beside the game, one after the other.
type disk struct {
	folder save.Folder
	// lostAutosave is set until the player has been told of one that was not written.
	lostAutosave atomic.Bool

	mu   sync.Mutex
	idle chan struct{} // closed once the latest job is done; nil before the first
}

func (d *disk) queue(job func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	previous, idle := d.idle, make(chan struct{})
	d.idle = idle
	go func() {
		defer close(idle)
		if previous != nil {
			<-previous
		}
		job()
	}()
}

func (d *disk) flush() {
	done := make(chan struct{})
	d.queue(func() { close(done) })
	<-done
}

// KeepSavesIn names the folder of the saves, before the first level. A server without one writes none.
func (s *Server) KeepSavesIn(folder string) { s.disk.folder = save.Folder(folder) }

// Saves lists the names of the saves.
func (s *Server) Saves() []string { return s.disk.folder.Names() }

// Save takes the game as it is now, and writes it while play goes on. The channel tells how that has ended.
func (s *Server) Save(name string) (path string, written <-chan error, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.disk.folder == "" {
		return "", nil, errors.New("this server keeps no saves")
	}
	if path, err = s.disk.folder.Path(name); err != nil {
		return "", nil, err
	}
	if err := s.whyNoSave(); err != nil {
		return "", nil, err
	}
	saved, err := s.takeCheckpoint()
	if err != nil {
		return "", nil, err
	}
	result := make(chan error, 1)
	s.disk.queue(func() { result <- saved.store(name, s.disk.folder.Write) })
	return path, result, nil
}

func (s *Server) whyNoSave() error {
	switch {
	case s.world == nil || s.world.Tick == 0 || len(s.clients) == 0:
		return errors.New("no map is running")
	case s.world.Rules.Mode != sharedgame.ModeSinglePlayer || len(s.clients) > 1:
		return errors.New("only a single player's game can be saved")
	case s.clients[0].entity().Status != game.Alive:
		return errors.New("the player is dead")
	case !s.anyonePlays():
		return errors.New("the game is over")
	case s.departure.Load() != nil:
		return errors.New("the level is changing")
	}
	return nil
}

// checkpoint gives a game as it once was. The first call encodes it, so that is best made beside the game.
type checkpoint func() (*save.Game, error)

func (s *Server) takeCheckpoint() (checkpoint, error) {
	draft, err := save.Copy(s.world, s.script)
	if err != nil {
		return nil, err
	}
	unit := s.unit
	s.checkpoint = sync.OnceValues(func() (*save.Game, error) {
		level, err := draft.Encode()
		return &save.Game{Current: level, Unit: unit}, err
	})
	return s.checkpoint, nil
}

func (c checkpoint) store(name string, write func(name string, g *save.Game) error) error {
	saved, err := c()
	if err != nil {
		return err
	}
	return write(name, saved)
}

// saveEntry makes the autosave. Death goes back to it even where it is not written.
func (s *Server) saveEntry() {
	name := s.autosave
	if s.autosave = ""; s.whyNoSave() != nil {
		return
	}
	warn := func(err error) {
		if err != nil {
			s.log.Printf("warning: there is no autosave: %v", err)
			s.disk.lostAutosave.Store(true)
		}
	}
	saved, err := s.takeCheckpoint()
	if warn(err); err == nil && s.settings.Autosave && s.disk.folder != "" {
		s.disk.queue(func() { warn(saved.store(name, s.disk.folder.Replace)) })
	}
}

// tellOfLostAutosave is for the player who sees no log, and would count on the file.
func (s *Server) tellOfLostAutosave() {
	if s.disk.lostAutosave.Swap(false) {
		s.world.Broadcast(sharedgame.PrintHigh, "The autosave could not be written. The console says why.\n")
	}
}
