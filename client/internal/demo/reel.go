package demo

import (
	"errors"
	"io"
	"slices"
	"sort"
	"time"

	"glint/sharedgame/protocol"
)

// Source is a reader of some format of demos.
type Source interface {
	Stream() *protocol.Stream
	// Next applies the next message to the stream. It returns io.EOF at the proper end.
	Next() (protocol.Update, error)
	// Mark notes the place after a snapshot.
	Mark() Mark
}

// Mark is a place that a source can return to.
type Mark struct {
	Return func()
	Size   int // the bytes that it holds
}

const (
	// Stops lie stopSpacing apart. Whenever they outgrow maxStopBytes every second one goes.
	stopSpacing  = 2 * time.Second
	maxStopBytes = 32 << 20
)

// Reel is a demo that has been read through once, and so can be wound to any time.
type Reel struct {
	Source
	// Start and End are the times of the first snapshot, and of the last that can be read.
	Start, End time.Duration
	stops      []stop
}

type stop struct {
	Mark
	at      time.Duration
	effects int // in all snapshots so far
}

// NewReel leaves its source just after the first snapshot. A fault after that is left for Next to report.
func NewReel(source Source) (*Reel, error) {
	r := &Reel{Source: source}
	spacing, size, effects := stopSpacing, 0, 0
	for {
		update, err := source.Next()
		switch {
		case err != nil && len(r.stops) > 0:
			r.Start = r.stops[0].at
			r.stops[0].Return()
			return r, nil
		case errors.Is(err, io.EOF):
			return nil, errors.New("the demo is empty")
		case err != nil:
			return nil, err
		case update.Kind != protocol.UpdateSnapshot:
			continue
		}
		r.End, effects = update.Snapshot.Time().Duration(), effects+len(update.Snapshot.Effects)
		if len(r.stops) > 0 && r.End < r.stops[len(r.stops)-1].at+spacing {
			continue
		}
		r.stops = append(r.stops, stop{source.Mark(), r.End, effects})
		if size += r.stops[len(r.stops)-1].Size; size > maxStopBytes {
			spacing, size = 2*spacing, r.thin()
		}
	}
}

// thin drops every second stop, and returns the size of the others.
func (r *Reel) thin() (size int) {
	kept := 0
	for i := 0; i < len(r.stops); i += 2 {
		r.stops[kept] = r.stops[i]
		kept, size = kept+1, size+r.stops[i].Size
	}
	r.stops = slices.Delete(r.stops, kept, len(r.stops))
	return size
}

// Now returns the time of the newest snapshot.
func (r *Reel) Now() time.Duration { return r.Stream().Snapshots.Newest().Time().Duration() }

// RunUp is how much is to be played before a time, for the sake of what lingers.
type RunUp struct {
	Least, Most time.Duration
	Effects     int // beyond the Least it holds no more than these
}

// Wind goes to the start of the run-up to a time, and reports whether it has moved.
// It stays if what is shown now lies within that run-up.
func (r *Reel) Wind(shown, to time.Duration, runUp RunUp) bool {
	before := func(at time.Duration) int {
		return max(sort.Search(len(r.stops), func(i int) bool { return r.stops[i].at > at })-1, 0)
	}
	from, earliest, effects := before(to-runUp.Least), before(to-runUp.Most), r.stops[before(to)].effects
	for from > earliest && effects-r.stops[from-1].effects <= runUp.Effects {
		from--
	}
	if r.stops[from].at <= shown && shown <= to {
		return false
	}
	r.stops[from].Return()
	return true
}
