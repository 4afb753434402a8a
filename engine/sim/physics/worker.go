package physics

import (
	"perigee/engine/sim/budget"
	"perigee/engine/sim/collide2d"
)

// worker is what one core needs for itself to test pieces.
type worker struct {
	tester collide2d.Tester
	bill   bill
}

// bill is the work that a strip has done for its owners, since an account cannot be charged from several cores.
type bill struct {
	strips  int // how many share the owners' budgets; 0 charges the accounts at once
	items   []billItem
	total   int
	tooHigh bool // it passed the strip's share of a budget, and the work was left unfinished
}

type billItem struct {
	account *budget.Account
	work    int
}

func (b *bill) charge(account *budget.Account, work int) {
	if b.strips == 0 {
		account.Charge(contactTask, work)
		return
	}
	b.items, b.total = append(b.items, billItem{account, work}), b.total+work
	b.tooHigh = b.total > account.Left()/b.strips
}
