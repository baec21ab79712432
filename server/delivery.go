package server

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"glint/server/internal/game/player"
	"glint/sharedgame"
	"glint/sharedgame/download"
	"glint/sharedgame/protocol"
)

const (
	// leastShare is the bytes a second that a download may send however many share the rate.
	leastShare = 10_000
	// savedShare is for how long a download may save up its share, so that a late step loses none of it.
	savedShare = 2 * sharedgame.Tick
)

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
	offered uint32    // the level whose manifest it has been sent
	share   allowance // of the rate, in bytes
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
	message, err := s.nextOfDownload(c)
	if message == nil {
		return err
	}
	c.remote.deadline = s.now + loadingTime
	s.message = protocol.AppendDownload(s.message[:0], s.level, message)
	return c.channel.Queue(s.message)
}

// nextOfDownload returns nil while the rate or the link has no room, or nothing is asked for.
func (s *Server) nextOfDownload(c *client) ([]byte, error) {
	r, room := c.remote, c.channel.Room(s.now)
	if r.sender == nil {
		r.delivery = delivery{sender: s.offer.catalog.NewSender(), offered: s.level}
		return r.sender.Next(math.MaxInt) // the manifest waits for nothing
	}
	if r.sender.Busy() && s.policy.DownloadRate == 0 {
		return nil, errors.New("you lack files of the level, and this server allows no downloads")
	}
	rate := float64(max(s.policy.DownloadRate/max(s.downloads(), 1), leastShare))
	piece, err := r.sender.Next(min(int(r.share.left(s.now, rate, rate*savedShare.Seconds())), room))
	r.share.spend(float64(len(piece)))
	return piece, err
}

func (s *Server) downloads() (count int) {
	for _, c := range s.guests {
		if sender := c.remote.sender; sender != nil && sender.Busy() {
			count++
		}
	}
	return count
}
