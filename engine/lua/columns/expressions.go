package columns

import lua "github.com/yuin/gopher-lua"

// expression gives a value in some lanes. It stops those in which it cannot, and the value there is nonsense.
type expression interface {
	value(b *batch, lanes lanes) value
}

// condition is an expression that can divide lanes without making a value.
type condition interface {
	test(b *batch, all lanes) (yes, no lanes)
}

func (b *batch) test(e expression, all lanes) (yes, no lanes) {
	if len(all) == 0 {
		return nil, nil
	}
	if c, isCondition := e.(condition); isCondition {
		return c.test(b, all)
	}
	return b.truth(e.value(b, all), all)
}

func (b *batch) boolean(c condition, all lanes) value {
	yes, no := c.test(b, all)
	return b.either(value{same: lua.LTrue}, yes, value{same: lua.LFalse}, no)
}

type constant struct{ lua.LValue }

func (e constant) value(*batch, lanes) value { return value{same: e.LValue} }

// local is a slot of the running function.
type local int

func (e local) value(b *batch, _ lanes) value { return b.frame.locals[e].value }

type arithmetic struct {
	*site
	kernel      kernel
	left, right expression
}

func (e *arithmetic) value(b *batch, lanes lanes) value {
	return b.calculate(e.site, e.kernel, e.left.value(b, lanes), e.right.value(b, lanes), lanes)
}

func (b *batch) calculate(place *site, k kernel, left, right value, lanes lanes) value {
	x, leftIsOne := left.same.(lua.LNumber)
	y, rightIsOne := right.same.(lua.LNumber)
	if leftIsOne && rightIsOne {
		one := &b.scratch
		one[1][0], one[2][0] = float64(x), float64(y)
		k(&one[0], &one[1], &one[2], everyLane[:1])
		return value{same: b.boxes.Box(one[0][0])}
	}
	result, why := b.newValue(), stop{place, needsNumber}
	k(result.numbers, b.numbersOf(left, lanes, why), b.numbersOf(right, lanes, why), lanes)
	return result
}

// order is < or <=.
type order struct {
	*site
	orEqual     bool
	left, right expression
}

func (e *order) value(b *batch, lanes lanes) value { return b.boolean(e, lanes) }

func (e *order) test(b *batch, all lanes) (yes, no lanes) {
	why := stop{e.site, needsNumber}
	left := b.numbersOf(e.left.value(b, all), all, why)
	right := b.numbersOf(e.right.value(b, all), all, why)
	if !anyLess(left, right, e.orEqual, all) {
		return nil, all
	}
	less, others := b.laneLists.take(), b.laneLists.take()
	count := splitLess(less, others, left, right, e.orEqual, all)
	return less[:count], others[:len(all)-count]
}

type equality struct {
	*site
	left, right expression
}

func (e *equality) value(b *batch, lanes lanes) value { return b.boolean(e, lanes) }

func (e *equality) test(b *batch, all lanes) (yes, no lanes) {
	left, right := e.left.value(b, all), e.right.value(b, all)
	if left.onlyNumbers() && right.onlyNumbers() {
		x, y := b.numbersOf(left, all, stop{}), b.numbersOf(right, all, stop{})
		return b.split(all, func(lane uint8) bool { return x[lane] == y[lane] })
	}
	return b.split(all, func(lane uint8) bool {
		x, y := b.at(&left, lane), b.at(&right, lane)
		if x == y {
			return true
		}
		if kind := x.Type(); kind == y.Type() && (kind == lua.LTTable || kind == lua.LTUserData && b.host.EntityIn(x) == nil) {
			if b.readIn(lane, reading{kind: readEquality, object: x}) != lua.LNil {
				b.stop(lane, stop{e.site, "compares values that have __eq"})
			}
		}
		return false
	})
}

func (v *value) onlyNumbers() bool {
	_, isNumber := v.same.(lua.LNumber)
	return isNumber || v.same == nil && v.objects == nil
}

type negation struct{ operand expression }

func (e *negation) value(b *batch, lanes lanes) value { return b.boolean(e, lanes) }

func (e *negation) test(b *batch, all lanes) (yes, no lanes) {
	no, yes = b.test(e.operand, all)
	return yes, no
}

// logic is `and` or `or`.
type logic struct {
	isAnd       bool
	left, right expression
}

func (e *logic) value(b *batch, all lanes) value {
	left := e.left.value(b, all)
	settled, open := b.truth(left, all)
	if e.isAnd {
		settled, open = open, settled
	}
	if len(open) == 0 {
		return left
	}
	return b.either(left, settled, e.right.value(b, open), open)
}

func (e *logic) test(b *batch, all lanes) (yes, no lanes) {
	leftYes, leftNo := b.test(e.left, all)
	if e.isAnd {
		yes, no = b.test(e.right, leftYes)
		return yes, b.joined(leftNo, no)
	}
	yes, no = b.test(e.right, leftNo)
	return b.joined(leftYes, yes), no
}
