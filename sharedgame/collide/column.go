package collide

import "glint/assets/bsp"

// Heights is a stretch of a vertical line.
type Heights struct{ Low, High float32 }

// Storeys appends the stretches of the vertical line through a point that are in no solid leaf of the world, the highest first.
func (m *Map) Storeys(x, y float32, within Heights, into []Heights) []Heights {
	line := column{m, float64(x), float64(y), into, len(into)}
	line.descend(m.source.Models[0].Root, within)
	return line.found
}

type column struct {
	*Map
	x, y  float64
	found []Heights
	first int
}

func (c *column) descend(child bsp.Child, part Heights) {
	for child >= 0 {
		node := &c.splits[child]
		normal := widen(&node.plane.Normal)
		level := normal.dot(vec{c.x, c.y, 0}) - float64(node.plane.Dist)
		low, high := level+float64(normal.z*float64(part.Low)), level+float64(normal.z*float64(part.High))
		upper := 0
		if high < 0 {
			upper = 1
		}
		if child = node.children[upper]; low < 0 != (high < 0) {
			cut := min(max(float32(-level/normal.z), part.Low), part.High)
			c.descend(child, Heights{cut, part.High})
			child, part.High = node.children[1-upper], cut
		}
	}
	switch last := len(c.found) - 1; {
	case c.source.Leafs[^child].Contents&bsp.ContentsSolid != 0:
	case last >= c.first && c.found[last].Low == part.High:
		c.found[last].Low = part.Low
	default:
		c.found = append(c.found, part)
	}
}
