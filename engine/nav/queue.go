package nav

// queue is a binary heap that gives the value of least priority first, and of equals the greatest
// value. container/heap would allocate for each entry.
type queue []uint64

func (q *queue) push(priority, value int32) {
	entry := uint64(priority)<<32 | uint64(^uint32(value))
	heap := append(*q, entry) //nolint:gocritic // stored back below
	i := len(heap) - 1
	for ; i > 0 && heap[(i-1)/2] > entry; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], *q = entry, heap
}

func (q *queue) first() int32 { return int32(^uint32((*q)[0])) }

// pop takes away the first.
func (q *queue) pop() {
	heap := *q
	i, last := 0, len(heap)-1
	for child := 1; child < last; child = 2*i + 1 {
		if child+1 < last && heap[child+1] < heap[child] {
			child++
		}
		if heap[child] >= heap[last] {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], *q = heap[last], heap[:last]
}
