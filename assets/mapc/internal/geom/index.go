package geom

// Index finds which of many boxes lie in a region. It is a bounding volume hierarchy.
type Index struct {
	nodes  []indexNode // each is followed by those below it
	budget *Budget
}

type indexNode struct {
	box  Box
	item int32 // or -1 if it has nodes below it
	next int32 // the first node that is not below it
}

// NewIndex indexes boxes. Searches draw on budget, and find nothing once that is exhausted.
func NewIndex(boxes []Box, budget *Budget) *Index {
	x := &Index{nodes: make([]indexNode, 0, 2*len(boxes)), budget: budget}
	items := make([]int32, len(boxes))
	for i := range items {
		items[i] = int32(i)
	}
	if len(items) > 0 {
		x.add(boxes, items)
	}
	return x
}

func (x *Index) add(boxes []Box, items []int32) {
	at := len(x.nodes)
	x.nodes = append(x.nodes, indexNode{boxes[items[0]], items[0], int32(at + 1)})
	if len(items) == 1 {
		return
	}
	// A few of the boxes tell well enough where the middle is.
	centres := EmptyBox()
	for i := 0; i < len(items); i += 1 + len(items)/8 {
		centres.Add(boxes[items[i]].Centre())
	}
	axis, low := centres.LongestAxis(), 0
	for i, item := range items {
		if boxes[item].Min[axis]+boxes[item].Max[axis] < centres.Min[axis]+centres.Max[axis] {
			items[i], items[low] = items[low], item
			low++
		}
	}
	if low == 0 || low == len(items) {
		low = len(items) / 2
	}
	x.add(boxes, items[:low])
	second := len(x.nodes)
	x.add(boxes, items[low:])
	box := x.nodes[at+1].box
	box.Add(x.nodes[second].box.Min, x.nodes[second].box.Max)
	x.nodes[at] = indexNode{box, -1, int32(len(x.nodes))}
}

// Touching appends the numbers of the boxes that touch region, with neighbours close together.
func (x *Index) Touching(found []int32, region *Box) []int32 { return x.Search(found, region, nil) }

// Search is Touching for a region that fills only a part of its box: if meets is not nil,
// it must accept every box that holds a point of the region.
func (x *Index) Search(found []int32, region *Box, meets func(*Box) bool) []int32 {
	if x.budget.Exhausted() {
		return found
	}
	steps := 0
	for i := int32(0); int(i) < len(x.nodes); steps++ {
		node := &x.nodes[i]
		if !node.box.Touches(region) || meets != nil && !meets(&node.box) {
			i = node.next
			continue
		}
		if i++; node.item >= 0 {
			found = append(found, node.item)
		}
	}
	x.budget.Spend(steps)
	return found
}
