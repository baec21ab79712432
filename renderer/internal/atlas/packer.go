package atlas

import (
	"image"
	"slices"
)

// leastTile is the side of one texel with its border.
const leastTile = 3

// packer lays rectangles on shelves. Mip levels come in few heights, so shelves fill well.
type packer struct {
	shelves []shelf // an empty page is one too
	pages   int
}

type shelf struct {
	page int
	free image.Rectangle
}

func (p *packer) place(size image.Point) (page int, area image.Rectangle) {
	i := p.shelfFor(size)
	s := p.shelves[i]
	area = image.Rectangle{Min: s.free.Min, Max: s.free.Min.Add(size)}
	if s.free.Dy()-size.Y >= leastTile {
		below := s
		below.free.Min.Y, s.free.Max.Y = area.Max.Y, area.Max.Y
		p.shelves = append(p.shelves, below)
	}
	s.free.Min.X = area.Max.X
	if p.shelves[i] = s; s.free.Dx() < leastTile {
		p.shelves = slices.Delete(p.shelves, i, i+1)
	}
	return s.page, area
}

// shelfFor returns the lowest that has room, or else a new page.
func (p *packer) shelfFor(size image.Point) int {
	best, lowest := len(p.shelves), pageSize+1
	for i := range p.shelves {
		if free := &p.shelves[i].free; free.Dx() >= size.X && free.Dy() >= size.Y && free.Dy() < lowest {
			best, lowest = i, free.Dy()
		}
	}
	if best == len(p.shelves) {
		p.shelves = append(p.shelves, shelf{p.pages, image.Rect(0, 0, pageSize, pageSize)})
		p.pages++
	}
	return best
}
