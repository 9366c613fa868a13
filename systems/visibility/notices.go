package visibility

import "slices"

// notices is which of a tick's changes each view must look at. They are listed together and then sorted by
// counting, since a list in each view would cost a wait for memory at nearly every entry.
type notices struct {
	listed  []notice
	shelves []shelf // for each view
	sorted  []int32
}

type notice struct{ view, change int32 }

// shelf is a view's part of the sorted changes.
type shelf struct {
	start, count int32
	last         int32 // the latest change listed, plus one
}

func (n *notices) reset(views int) {
	n.listed, n.shelves = n.listed[:0], append(n.shelves[:0], make([]shelf, views)...)
}

// add lists a change for a view, once. Changes must come in rising order.
func (n *notices) add(view, change int32) {
	if shelf := &n.shelves[view]; shelf.last != change+1 {
		shelf.last, shelf.count = change+1, shelf.count+1
		n.listed = append(n.listed, notice{view, change})
	}
}

func (n *notices) sort() {
	var end int32
	for i := range n.shelves {
		end += n.shelves[i].count
		n.shelves[i].start = end
	}
	n.sorted = slices.Grow(n.sorted[:0], len(n.listed))[:len(n.listed)]
	for _, notice := range slices.Backward(n.listed) {
		shelf := &n.shelves[notice.view]
		shelf.start--
		n.sorted[shelf.start] = notice.change
	}
}

// of is a view's changes in rising order, after sort.
func (n *notices) of(view int) []int32 {
	shelf := n.shelves[view]
	return n.sorted[shelf.start:][:shelf.count]
}
