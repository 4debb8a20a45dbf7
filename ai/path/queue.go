package path

// queue is a binary heap of cells, cheapest first. Each entry packs its priority
// above its cell's index, so that ordering is one comparison and ties always break
// the same way. container/heap would allocate for every entry.
type queue []uint64

const (
	indexBits = 20
	tieBits   = 12
)

// push adds a cell. Among equal estimates, the lowest tie comes first.
func (q *queue) push(estimate, tie, index int) {
	entry := uint64(estimate)<<(tieBits+indexBits) | uint64(tie)<<indexBits | uint64(index)
	*q = append(*q, entry)
	heap, i := *q, len(*q)-1
	for ; i > 0 && heap[(i-1)/2] > entry; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = entry
}

// pop removes the first cell and returns its index.
func (q *queue) pop() int {
	heap := *q
	first, last := heap[0], heap[len(heap)-1]
	*q = heap[:len(heap)-1]
	i := 0
	for child := 1; child < len(*q); i, child = child, 2*child+1 {
		if child+1 < len(*q) && heap[child+1] < heap[child] {
			child++
		}
		if heap[child] >= last {
			break
		}
		heap[i] = heap[child]
	}
	heap[i] = last
	return int(first & (1<<indexBits - 1))
}
