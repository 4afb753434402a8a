package collide2d

// The search for pairs has almost no branch that depends on the boxes. A processor learns such branches by heart
// for a few hundred entries and guesses them wrong for a few thousand, which made each entry three times as dear.

// pairBatch is how many pairs of nodes are opened together. None waits for another, so the processor works on several at once.
const pairBatch = 64

type nodePair struct{ a, b uint32 }

// pairStack holds the pairs of nodes whose boxes meet, and that are still to be opened.
type pairStack struct {
	pairs []nodePair
	count int // of those in use
}

// room returns the free part of the stack, which is enough for what one batch adds.
func (s *pairStack) room() *[4 * pairBatch]nodePair {
	if len(s.pairs) < s.count+4*pairBatch {
		s.pairs = append(s.pairs, make([]nodePair, 4*pairBatch)...)
	}
	return (*[4 * pairBatch]nodePair)(s.pairs[s.count:])
}

// pairSearch visits the pairs with one entry from each of two trees, or both from one.
type pairSearch[T any] struct {
	a, b  *tree[T]
	visit func(a, b T, meet bool) bool
	stack *pairStack
}

// oneIf is compiled without a branch.
func oneIf(condition bool) uint32 {
	if condition {
		return 1
	}
	return 0
}

// meeting is Meets as 1 or 0.
func meeting(a, b *Box) uint32 {
	return oneIf(a.Low.X <= b.High.X) & oneIf(b.Low.X <= a.High.X) & oneIf(a.Low.Y <= b.High.Y) & oneIf(b.Low.Y <= a.High.Y)
}

// within searches between the children of some of a tree's forks. Each two entries are under the two children of exactly one.
func (s *pairSearch[T]) within(t *tree[T], firstFork, endFork int) bool {
	s.a, s.b, s.stack.count = t, t, 0
	for first, end := root+firstFork, root+endFork; first < end; first += pairBatch {
		room, added := s.stack.room(), uint32(0)
		for i := first; i < min(first+pairBatch, end); i++ {
			children := (*[2]node)(t.nodes[2*i:])
			room[uint8(added)] = nodePair{uint32(2 * i), uint32(2*i + 1)}
			added += meeting(&children[0].box, &children[1].box)
		}
		s.stack.count += int(added)
		if !s.drain(pairBatch) {
			return false
		}
	}
	return s.drain(0)
}

// between searches a tree against each of some others.
func (s *pairSearch[T]) between(t *tree[T], others []*tree[T]) bool {
	for _, other := range others {
		if other.count == 0 || !t.nodes[root].box.Meets(&other.nodes[root].box) {
			continue
		}
		s.a, s.b, s.stack.count = t, other, 0
		s.stack.room()[0], s.stack.count = nodePair{root, root}, 1
		if !s.drain(0) {
			return false
		}
	}
	return true
}

// drain opens pairs of nodes until only a few are left. It reports false if visit did.
func (s *pairSearch[T]) drain(few int) bool {
	var batch, leaves [pairBatch]nodePair
	nodesA, nodesB := s.a.nodes, s.b.nodes
	for s.stack.count > few {
		taken := s.stack.pairs[max(0, s.stack.count-pairBatch):s.stack.count]
		s.stack.count -= len(taken)
		var inner, found uint32
		for _, p := range taken {
			done := nodesA[p.a].isLeaf() & nodesB[p.b].isLeaf()
			batch[inner%pairBatch], leaves[found%pairBatch] = p, p
			inner, found = inner+1-done, found+done
		}
		added := open(batch[:inner], nodesA, nodesB, s.stack.room())
		s.stack.count += added
		for _, p := range leaves[:found] {
			if a, b := &nodesA[p.a], &nodesB[p.b]; !s.visit(s.a.item(a), s.b.item(b), a.Meets(&b.Groups)) {
				return false
			}
		}
	}
	return true
}

// open lists the pairs of children that meet, and returns how many there are. A leaf stays whole, and so does a node
// that is much smaller than the other. Each pair is written, and then counted only if it meets.
func open(batch []nodePair, nodesA, nodesB []node, room *[4 * pairBatch]nodePair) int {
	var added uint32
	for _, p := range batch {
		a, b := &nodesA[p.a], &nodesB[p.b]
		if !a.Meets(&b.Groups) {
			continue
		}
		leafA, leafB := a.isLeaf(), b.isLeaf()
		girthA, girthB := a.girth(), b.girth()
		openA := (leafB | oneIf(girthA+girthA > girthB)) &^ leafA
		openB := (oneIf(girthB+girthB > girthA) | (openA ^ 1)) &^ leafB
		i, j := p.a+(a.link-p.a)*openA, p.b+(b.link-p.b)*openB
		firstA, secondA, firstB, secondB := &nodesA[i].box, &nodesA[i+openA].box, &nodesB[j].box, &nodesB[j+openB].box
		room[uint8(added)] = nodePair{i, j}
		added += meeting(firstA, firstB)
		room[uint8(added)] = nodePair{i + 1, j}
		added += meeting(secondA, firstB) & openA
		room[uint8(added)] = nodePair{i, j + 1}
		added += meeting(firstA, secondB) & openB
		room[uint8(added)] = nodePair{i + 1, j + 1}
		added += meeting(secondA, secondB) & openA & openB
	}
	return int(added)
}
