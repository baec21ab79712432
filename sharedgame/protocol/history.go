package protocol

// HistoryLength is how many ticks a History spans.
const HistoryLength = 64

// History is a ring of the latest snapshots. The zero History is empty and ready to use.
// A snapshot stays where it is until that of a tick a multiple of HistoryLength later takes its place.
type History struct {
	slots  [HistoryLength]Snapshot
	newest int64
}

// Next makes tick the newest, and returns its snapshot to be filled: empty but for Tick, with its capacity kept.
func (h *History) Next(tick int64) *Snapshot {
	s := h.slot(tick)
	*s = Snapshot{Tick: tick, Entities: s.Entities[:0], Effects: s.Effects[:0]}
	h.newest = tick
	return s
}

// Get returns the snapshot of a tick, or nil if that is gone or never came.
func (h *History) Get(tick int64) *Snapshot {
	if s := h.slot(tick); tick > 0 && s.Tick == tick {
		return s
	}
	return nil
}

// Newest returns the snapshot of the latest Next, or nil.
func (h *History) Newest() *Snapshot { return h.Get(h.newest) }

// forget drops every snapshot, and keeps their capacity.
func (h *History) forget() {
	for i := range h.slots {
		h.slots[i].Tick = 0
	}
	h.newest = 0
}

func (h *History) slot(tick int64) *Snapshot { return &h.slots[uint64(tick)%HistoryLength] }
