package server

import (
	"math"

	"glint/sharedgame"
)

// haunts remembers the places of boxes that come up again and again, as those of the cells that creatures pass through.
// Each box has one entry that it can be in, and takes it from whichever had it.
type haunts [1 << hauntBits]haunt

const hauntBits = 13

type haunt struct {
	bounds          sharedgame.Box
	clusters, areas uint8
	labels          [51]uint16 // the clusters, then the areas; it fills two lines of the processor's cache
}

func (h *haunts) entryFor(bounds *sharedgame.Box) *haunt {
	const goldenRatio = 0x9e3779b97f4a7c15
	var hash uint64
	for _, low := range bounds.Mins {
		hash = (hash>>32 ^ hash ^ uint64(math.Float32bits(low))) * goldenRatio
	}
	return &h[hash>>(64-hauntBits)]
}

func (h *haunt) recall(p *place) {
	p.bounds, p.clusters, p.areas = h.bounds, p.clusters[:0], p.areas[:0]
	for _, cluster := range h.labels[:h.clusters] {
		p.clusters = append(p.clusters, int32(cluster))
	}
	for _, area := range h.labels[h.clusters:][:h.areas] {
		p.areas = append(p.areas, int32(area))
	}
}

// remember passes over a place that does not fit.
func (h *haunt) remember(p *place) {
	if len(p.clusters)+len(p.areas) > len(h.labels) {
		return
	}
	entry, count := haunt{bounds: p.bounds, clusters: uint8(len(p.clusters)), areas: uint8(len(p.areas))}, 0
	for _, labels := range [...][]int32{p.clusters, p.areas} {
		for _, label := range labels {
			if label > math.MaxUint16 {
				return
			}
			entry.labels[count] = uint16(label)
			count++
		}
	}
	*h = entry
}
