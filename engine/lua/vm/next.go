package vm

import (
	"container/heap"

	lua "github.com/yuin/gopher-lua"
)

func nextKey(L *lua.LState) int {
	vm := Of(L) // only the state that is running hears of the keys that are added
	t, key := Plain(checkTable(L, 1)), L.Get(2)
	if isNil(key) {
		key = vm.firstKey(L, t)
		if queue := vm.queues[t]; queue == nil || queue.grew {
			delete(vm.cursors, t)
		}
		if isNil(key) {
			return Return(L, lua.LNil)
		}
		return Return(L, key, t.RawGet(key))
	}
	c := vm.cursors[t]
	if c == nil {
		c = vm.newCursor(L, t)
		vm.cursors[t] = c
		if queue := vm.queues[t]; queue != nil {
			queue.grew = false
		}
	}
	return c.Next(L)
}

// firstKey returns the least key without sorting, since next(t) is the usual test for an empty table.
// A large table gets a queue for the rest of the tick, so that taking out its keys one by one does not search it each time.
func (vm *VM) firstKey(L *lua.LState, t *lua.LTable) lua.LValue {
	const fewKeys = 8
	if queue := vm.queues[t]; queue != nil {
		vm.Charge(L, 4)
		return queue.first(t)
	}
	if fields := fieldsOf(t); len(fields.others) == 0 && !isNil(t.RawGetInt(1)) {
		return smallNumbers[1]
	}
	keys := keysOf(t, false)
	vm.Charge(L, len(keys)/4)
	isView := viewOf(checkTable(L, 1)) != nil // the engine adds keys to those without a call to noteAdded
	if len(keys) > fewKeys && !isView {
		vm.queues[t] = newKeyQueue(keys)
		return vm.queues[t].first(t)
	}
	least := lua.LNil
	for _, key := range keys {
		if isNil(least) || compareKeys(key, least) < 0 {
			least = key
		}
	}
	return least
}

// noteAdded must be called when a script gives a table a new key.
func (vm *VM) noteAdded(t *lua.LTable, key lua.LValue) {
	if len(vm.queues) > 0 {
		vm.queues[t].add(key)
	}
}

// keyQueue is a heap of a table's keys, in the order of pairs. It may also hold keys that have been removed.
type keyQueue struct {
	entries []queuedKey
	// ages holds the latest age of each key that is ordered by age. Its earlier entries do not count.
	ages    map[lua.LValue]int
	lastAge int
	grew    bool // since next last sorted the table
}

type queuedKey struct {
	key lua.LValue
	age int
}

func newKeyQueue(keys []lua.LValue) *keyQueue {
	q := &keyQueue{entries: make([]queuedKey, len(keys)), ages: map[lua.LValue]int{}, grew: true}
	for i, key := range keys {
		q.entries[i] = q.entry(key)
	}
	heap.Init(q)
	return q
}

func (q *keyQueue) entry(key lua.LValue) queuedKey {
	if !IsOrderedByAge(key) {
		return queuedKey{key: key}
	}
	q.lastAge++
	q.ages[key] = q.lastAge
	return queuedKey{key, q.lastAge}
}

func (q *keyQueue) add(key lua.LValue) {
	if q != nil {
		q.entries, q.grew = append(q.entries, q.entry(key)), true
		heap.Fix(q, len(q.entries)-1)
	}
}

func (q *keyQueue) first(t *lua.LTable) lua.LValue {
	for len(q.entries) > 0 {
		least := q.entries[0]
		if !isNil(t.RawGet(least.key)) && (least.age == 0 || least.age == q.ages[least.key]) {
			return least.key
		}
		heap.Pop(q)
	}
	return lua.LNil
}

func (q *keyQueue) Len() int      { return len(q.entries) }
func (q *keyQueue) Swap(i, j int) { q.entries[i], q.entries[j] = q.entries[j], q.entries[i] }
func (q *keyQueue) Push(v any)    { q.entries = append(q.entries, v.(queuedKey)) }

func (q *keyQueue) Less(i, j int) bool {
	a, b := q.entries[i], q.entries[j]
	if a.age != 0 || b.age != 0 {
		return a.age < b.age
	}
	return compareKeys(a.key, b.key) < 0
}

func (q *keyQueue) Pop() any {
	q.entries = q.entries[:len(q.entries)-1]
	return nil
}
