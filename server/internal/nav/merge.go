package nav

import (
	"cmp"
	"slices"

	"glint/assets/bsp"
	"glint/sharedgame"
)

const (
	maxSide = 16 // cells along a region
	// maxRise is less than any storey, so that the height of a place tells which region it is in.
	maxRise = 48
)

// patch is a rectangle of cells that grows into a region.
type patch struct {
	cells [maxSide][maxSide]cellID // by x, then y
	size  [2]int
	// The ranges of its cells' lower ends and of their upper ends.
	floors, tops interval
}

type interval struct{ low, high float32 }

func (i interval) with(z float32) interval { return interval{min(i.low, z), max(i.high, z)} }

func (p *patch) cell(s side, along, across int) *cellID {
	if s == east {
		return &p.cells[along][across]
	}
	return &p.cells[across][along]
}

func (b *builder) mergeCells() {
	for column := range b.heads {
		for id := range b.cellsOf(column) {
			if b.cells[id].region == 0 {
				b.growRegion(id)
			}
		}
	}
}

func (b *builder) growRegion(id cellID) {
	seed := &b.cells[id]
	p := patch{size: [2]int{1, 1}, floors: interval{seed.at[2], seed.at[2]}, tops: interval{seed.top, seed.top}}
	p.cells[0][0] = id
	for eastward, northward := true, true; eastward || northward; {
		eastward = eastward && b.extend(&p, east)
		northward = northward && b.extend(&p, north)
	}
	heights := p.floors
	if b.hull.Medium != Ground {
		heights = interval{p.floors.high, p.tops.low}
	}
	last := &b.cells[p.cells[p.size[east]-1][p.size[north]-1]]
	b.regions = append(b.regions, region{
		Box: sharedgame.Box{Mins: atHeight(seed.at, heights.low), Maxs: atHeight(last.at, heights.high)}, Traits: seed.traits,
	})
	for x := range p.size[east] {
		for _, member := range p.cells[x][:p.size[north]] {
			b.cells[member].region = uint32(len(b.regions))
		}
	}
}

// extend adds a whole row of cells at one side, if it can.
func (b *builder) extend(p *patch, s side) bool {
	along, floors, tops := p.size[s], p.floors, p.tops
	if along == maxSide {
		return false
	}
	for across := range p.size[1-s] {
		id := b.cells[*p.cell(s, along-1, across)].like[s]
		c := &b.cells[id]
		if id == 0 || c.region != 0 || across > 0 && b.cells[*p.cell(s, along, across-1)].like[1-s] != id {
			return false
		}
		*p.cell(s, along, across), floors, tops = id, floors.with(c.at[2]), tops.with(c.top)
	}
	if floors.high-floors.low > maxRise || tops.high-tops.low > maxRise || b.hull.Medium != Ground && floors.high > tops.low {
		return false
	}
	p.size[s], p.floors, p.tops = along+1, floors, tops
	return true
}

// makeLinks gathers the crossings that lie side by side between the same two regions.
func (b *builder) makeLinks() {
	for id := range b.cells {
		for _, other := range b.cells[id].like {
			if there := (crossing{cellID(id), other, linkLevel}); other != 0 && b.cells[other].region != b.cells[id].region {
				b.crossings = append(b.crossings, there, there.back())
			}
		}
	}
	slices.SortFunc(b.crossings, func(c, d crossing) int {
		from, other := &b.cells[c.from], &b.cells[d.from]
		if from.region != other.region {
			return cmp.Compare(from.region, other.region)
		}
		return cmp.Or(cmp.Compare(b.cells[c.to].region, b.cells[d.to].region), cmp.Compare(c.kind, d.kind),
			cmp.Compare(b.offset(c), b.offset(d)), cmp.Compare(from.column, other.column))
	})
	for i, c := range b.crossings {
		next, links := b.linkOf(c), &b.regions[b.cells[c.from].region-1].Links
		if links.Count == 0 {
			links.First = uint32(len(b.links))
		} else if b.offset(c) == b.offset(b.crossings[i-1]) && b.widen(&b.links[len(b.links)-1], &next) {
			continue
		}
		b.links, links.Count = append(b.links, next), links.Count+1
	}
	if b.hull.Medium != Ground {
		b.trimLinks()
	}
}

// trimLinks keeps each end of a link, where it can, to the heights that are clear throughout its region.
func (b *builder) trimLinks() {
	trim := func(end, to *sharedgame.Box) {
		end.Mins[2], end.Maxs[2] = clamp(to.Mins[2], end.Mins[2], end.Maxs[2]), clamp(to.Maxs[2], end.Mins[2], end.Maxs[2])
	}
	for i := range b.regions {
		links := bsp.Slice(b.links, b.regions[i].Links)
		for k := range links {
			trim(&links[k].Exit, &b.regions[i].Box)
			trim(&links[k].Entry, &b.regions[links[k].To].Box)
		}
	}
}

// offset tells the directions of crossings apart.
func (b *builder) offset(c crossing) int { return b.cells[c.to].column - b.cells[c.from].column }

func (b *builder) linkOf(c crossing) link {
	from, to := &b.cells[c.from], &b.cells[c.to]
	exit, entry := interval{from.at[2], from.top}, interval{to.at[2], to.top}
	if b.hull.Medium != Ground {
		// Between spans on top of each other, this is the gap.
		low, high := max(exit.low, entry.low), min(exit.high, entry.high)
		exit = interval{min(low, high), max(low, high)}
		entry = exit
	}
	return link{
		Exit:  sharedgame.Box{Mins: atHeight(from.at, exit.low), Maxs: atHeight(from.at, exit.high)},
		Entry: sharedgame.Box{Mins: atHeight(to.at, entry.low), Maxs: atHeight(to.at, entry.high)},
		To:    to.region - 1, Kind: c.kind,
	}
}

// widen makes a link take in the next, if that is of its kind and beside it.
func (b *builder) widen(l, next *link) bool {
	beside := l.Exit.Grown(b.grid.step + 1)
	beside.Mins[2], beside.Maxs[2] = next.Exit.Mins[2], next.Exit.Maxs[2]
	if l.To != next.To || l.Kind != next.Kind || l.Kind == linkLeap || l.Kind == linkClimb || !beside.Touches(&next.Exit) {
		return false
	}
	exit, entry := l.Exit.Union(next.Exit), l.Entry.Union(next.Entry)
	if b.hull.Medium != Ground {
		low, high := max(l.Exit.Mins[2], next.Exit.Mins[2]), min(l.Exit.Maxs[2], next.Exit.Maxs[2])
		if low > high {
			return false
		}
		exit.Mins[2], exit.Maxs[2], entry.Mins[2], entry.Maxs[2] = low, high, low, high
	}
	l.Exit, l.Entry = exit, entry
	return true
}
