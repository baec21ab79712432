package client

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"glint/assets"
	"glint/sharedgame"
	"glint/sharedgame/download"
	"glint/sharedgame/protocol"
)

// remote is what a connection over the network has besides.
type remote struct {
	address, cache string
	line           *line
	timeout        time.Duration
	period         time.Duration // between packets

	upAt       time.Duration // the last time at which the line was not up yet
	started    bool
	nextPacket time.Duration
	arrival    *arrival // nil but between a level's manifest and its gamestate
}

// arrival is a server's level on its way: checked against what is here, downloaded and read, all beside the frames.
type arrival struct {
	number  uint32
	job     <-chan struct{} // closed once the present job has set the rest; nil between jobs
	fetcher *download.Fetcher
	asked   bool
	level   *assets.Level
	library *assets.Library
	err     error
}

// giveUp does not wait for a job, which may be compiling a map.
func (a *arrival) giveUp() {
	closeFetcher := func() {
		if a.fetcher != nil {
			a.fetcher.Close()
		}
	}
	if a.job == nil {
		closeFetcher()
		return
	}
	go func() {
		<-a.job
		closeFetcher()
	}()
}

// takeDownload begins a level with its manifest, and then takes its files.
func (n *connection) takeDownload(level uint32, message []byte) error {
	r := n.remote
	switch {
	case r == nil:
		return errors.New("the host's own server has sent a download")
	case r.arrival != nil && r.arrival.number == level:
		if r.arrival.job != nil || !r.arrival.asked {
			return errors.New("the server has sent files that were not asked for")
		}
		return r.arrival.fetcher.Handle(message)
	case r.arrival != nil:
		if r.arrival.job != nil {
			<-r.arrival.job // so that no server can have many run at once
		}
		r.arrival.giveUp()
	}
	n.ownLibrary.Forget() // or else it keeps the pictures of every level that the server has gone through
	a, manifest, own := &arrival{number: level}, slices.Clone(message), n.ownLibrary
	a.job = inBackground(func() { a.fetcher, a.err = download.NewFetcher(own, r.cache, manifest) })
	r.arrival = a
	return nil
}

// arrive takes the next step toward the server's level, if one is due.
func (n *connection) arrive() error {
	a := n.remote.arrival
	if a == nil || a.job != nil && !isClosed(a.job) {
		return nil
	}
	finished := a.job != nil
	switch a.job = nil; {
	case a.err != nil:
		return fmt.Errorf("loading the server's map: %w", a.err)
	case a.level != nil && finished:
		return n.channel.Queue(protocol.AppendReady(nil, a.number))
	case a.level != nil:
	case a.fetcher.Done():
		a.job = inBackground(func() { a.level, a.library, a.err = a.fetcher.Finish() })
	case !a.asked:
		a.asked = true
		n.log.Printf("downloading %.1f MB from %s", float64(a.fetcher.Progress().Total)/1e6, n.remote.address)
		return n.channel.Queue(protocol.AppendDownload(nil, a.number, a.fetcher.Request()))
	}
	return nil
}

// arrivedLevel returns the level of the gamestate, and makes its library the connection's.
func (n *connection) arrivedLevel() (*assets.Level, error) {
	a, gamestate := n.remote.arrival, &n.stream.Gamestate
	if a == nil || a.job != nil || a.level == nil || a.number != gamestate.Level || a.level.ID() != gamestate.Configstrings.Get(protocol.ConfigMapHash) {
		return nil, errors.New("it is not the one that was announced")
	}
	n.library, n.remote.arrival = a.library, nil
	return a.level, nil
}

// notice says what a connection is waiting for, or is "".
func (n *connection) notice(now time.Duration) string {
	const worrying = time.Second
	r := n.remote
	switch {
	case r == nil:
		return ""
	case r.arrival == nil && n.game == nil:
		return "Connecting to " + r.address
	case n.silence(now) > worrying:
		return "The server does not answer"
	case r.arrival == nil:
		return ""
	case r.arrival.job != nil || r.arrival.fetcher.Done():
		return "Loading the server's map"
	}
	p := r.arrival.fetcher.Progress()
	return fmt.Sprintf("Downloading %d%% of %.1f MB: %s", 100*p.Done/max(p.Total, 1), float64(p.Total)/1e6, p.File)
}

func (n *connection) silence(now time.Duration) time.Duration {
	return now - max(n.channel.Traffic().HeardAt.Duration(), n.remote.upAt)
}

// checkSilence comes after all that has arrived has been read.
func (n *connection) checkSilence(now time.Duration) error {
	r := n.remote
	if r == nil {
		return nil
	}
	if !r.started {
		r.upAt, r.started = now, r.line.isUp()
	}
	if r.timeout > 0 && n.silence(now) > r.timeout {
		return fmt.Errorf("nothing has come from %s for %.0f seconds", r.address, r.timeout.Seconds())
	}
	return nil
}

// packetDue keeps a beat. Packets go whether or not there is news, since the server needs acknowledgements and a sign of life.
func (r *remote) packetDue(now time.Duration) bool {
	if now < r.nextPacket || !r.line.isUp() {
		return false
	}
	r.nextPacket = max(r.nextPacket+r.period, now+sharedgame.CommandLength.Duration()/2)
	return true
}
