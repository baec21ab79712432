package server

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/download"
	"glint/sharedgame/protocol"
)

// leastPiece is what a download may send in a tick however many share the rate.
const leastPiece = 256

// offer is the files of a level, gathered beside the game once a guest needs them.
type offer struct {
	done    chan struct{} // closed once catalog and err are set
	names   download.Names
	cancel  context.CancelFunc
	catalog *download.Catalog
	err     error
}

// delivery is a guest's part in an offer.
type delivery struct {
	sender  *download.Sender
	offered uint32 // the level whose manifest it has been sent
}

func (s *Server) newOffer() *offer {
	ctx, cancel := context.WithCancel(context.Background())
	o := &offer{done: make(chan struct{}), cancel: cancel, names: s.namesToOffer()}
	level := s.world.Level
	go func() {
		defer close(o.done)
		if o.catalog, o.err = download.NewCatalog(ctx, s.library, level, o.names, ""); o.err == nil && len(o.catalog.LeftOut) > 0 {
			s.log.Printf("warning: map %s: clients cannot download %d files, such as: %v", level.Name, len(o.catalog.LeftOut), o.catalog.LeftOut[0])
		}
	}()
	return o
}

// namesToOffer has the figures of those who load the level too, which that names only once they are in it.
func (s *Server) namesToOffer() download.Names {
	names := download.NamesIn(&s.world.Configstrings)
	for _, c := range slices.Concat(s.clients, s.guests) {
		if model, err := player.ModelOf(s.world, c.skin); err == nil {
			names.Models = append(names.Models, model)
		}
	}
	return names
}

// renewOffer lets a newcomer have the models and sounds that the level has named since it began, unless others are loading.
func (s *Server) renewOffer() {
	if s.offer == nil || s.expected() > 0 {
		return
	}
	now, then := s.namesToOffer(), s.offer.names
	if len(now.Sounds) > len(then.Sounds) || slices.ContainsFunc(now.Models, func(model string) bool { return !slices.Contains(then.Models, model) }) {
		s.withdrawOffer()
	}
}

func (s *Server) withdrawOffer() {
	if o := s.offer; o != nil {
		o.cancel()
		if <-o.done; o.err == nil {
			_ = o.catalog.Close() // it is a temporary file
		}
	}
	s.offer = nil
	for _, c := range s.guests {
		c.remote.delivery = delivery{}
	}
}

// deliver sends a guest the level's manifest, and then its share of what it has asked for.
func (s *Server) deliver(c *client) error {
	if s.offer == nil {
		s.offer = s.newOffer()
	}
	select {
	case <-s.offer.done:
	default:
		return nil
	}
	if s.offer.err != nil {
		return fmt.Errorf("the server cannot list the files of its level: %w", s.offer.err)
	}
	r, room := c.remote, c.channel.Room(s.now)
	if r.sender == nil {
		r.delivery, room = delivery{s.offer.catalog.NewSender(), s.level}, leastPiece // the manifest waits for nothing
	} else if r.sender.Busy() && s.policy.DownloadRate == 0 {
		return errors.New("you lack files of the level, and this server allows no downloads")
	}
	share := s.policy.DownloadRate / int(sharedgame.Second/sharedgame.Tick) / max(s.downloads(), 1)
	message, err := r.sender.Next(min(max(share, leastPiece), room))
	if message == nil {
		return err
	}
	r.deadline = s.now + loadingTime
	s.message = protocol.AppendDownload(s.message[:0], s.level, message)
	return c.channel.Queue(s.message)
}

func (s *Server) downloads() (count int) {
	for _, c := range s.guests {
		if sender := c.remote.sender; sender != nil && sender.Busy() {
			count++
		}
	}
	return count
}
