package nav

// queue is a binary heap. That of container/heap would allocate for each entry.
type queue []queued

type queued struct {
	estimate float32
	region   uint32
}

func (q *queue) push(entry queued) {
	*q = append(*q, entry)
	heap := *q
	for i := len(heap) - 1; i > 0 && heap[i].estimate < heap[(i-1)/2].estimate; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
}

func (q *queue) pop() uint32 {
	heap, last := *q, len(*q)-1
	first := heap[0].region
	heap[0], *q = heap[last], heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1].estimate < heap[child].estimate {
			child++
		}
		if heap[i].estimate <= heap[child].estimate {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	return first
}
