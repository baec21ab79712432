package atlas

import "image"

// packer lays rectangles on shelves. Mip levels come in few heights, so shelves fill well.
type packer struct {
	shelves []shelf
	filled  []int // by page, the height that its shelves take
}

type shelf struct {
	page int
	free image.Rectangle
}

func (p *packer) place(size image.Point) (page int, area image.Rectangle) {
	s := p.shelfFor(size)
	area = image.Rectangle{Min: s.free.Min, Max: s.free.Min.Add(size)}
	s.free.Min.X += size.X
	return s.page, area
}

func (p *packer) shelfFor(size image.Point) *shelf {
	for i := range p.shelves {
		s := &p.shelves[i]
		if height := s.free.Dy(); s.free.Dx() >= size.X && height >= size.Y && height <= size.Y+size.Y/3 {
			return s
		}
	}
	page := 0
	for page < len(p.filled) && p.filled[page]+size.Y > pageSize {
		page++
	}
	if page == len(p.filled) {
		p.filled = append(p.filled, 0)
	}
	top := p.filled[page]
	p.filled[page] += size.Y
	p.shelves = append(p.shelves, shelf{page, image.Rect(0, top, pageSize, top+size.Y)})
	return &p.shelves[len(p.shelves)-1]
}
