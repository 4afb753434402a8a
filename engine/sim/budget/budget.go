// Package budget bounds the work that the engine's own phases do for each owner's entities in a tick.
//
// A system charges any work that can grow faster than its count of entities. When a charge is refused, the system
// skips that entity and goes on with the next. After each system, the tick asks Check whether to go on.
//
// Work is counted, never timed. A unit is about one comparison of two entities, or 10 ns. A count must depend
// only on the saved state, and not on the number of cores or on the history of an index.
package budget

import (
	"fmt"
	"math"
	"slices"

	"perigee/engine/base/fault"
)

// absentShare divides the limit of a mod that is not running. Stopping a mod keeps its entities,
// and they must not slow the game for ever by staying just under the limit.
const absentShare = 50

// Task names a kind of work in a message, as in "sweeping fast bodies".
type Task string

// Account is one owner's work in this tick. A system may keep a pointer to it.
type Account struct {
	Owner string // a mod's name, or "" for the game

	budget    *Budget
	left      int64
	suspended bool
	cause     string // why it was closed in this tick
}

// Charge counts work, and reports whether the owner may still have it done. It is not safe in a parallel loop.
func (a *Account) Charge(task Task, work int) bool {
	a.left -= int64(work)
	if a.left < 0 {
		a.overdraw(task)
		return false
	}
	return true
}

func (a *Account) overdraw(task Task) {
	if a.cause == "" && !a.suspended {
		whose := "the game's entities"
		if a.Owner != "" {
			whose = "the entities of the mod " + a.Owner
		}
		a.Close(fault.OverLimit(fmt.Sprintf("%s takes too much work for %s", task, whose), "engine_work", a.budget.limit))
	}
}

// Close refuses all further work in this tick, because the owner broke a limit. The first cause is kept.
func (a *Account) Close(cause string) {
	a.left = -1
	if a.cause == "" && !a.suspended {
		a.cause = cause
		a.budget.closed = append(a.budget.closed, a)
	}
}

// Open reports whether the owner may still have work done.
func (a *Account) Open() bool { return a.left >= 0 }

// Left returns how much work the owner may still have done.
func (a *Account) Left() int { return int(min(max(a.left, 0), math.MaxInt)) }

// Suspended reports whether the owner is a mod that is not running and has broken a limit. Its charges are refused until it runs again.
func (a *Account) Suspended() bool { return a.suspended }

// Payer chooses who pays for work on two entities. A mod pays before the game, and the younger entity before the older.
func Payer(older, younger *Account) *Account {
	if younger.Owner == "" {
		return older
	}
	return younger
}

// Budget holds every owner's account.
type Budget struct {
	// OnSuspend hears of each account that is suspended, or is no longer.
	OnSuspend []func(*Account)

	limit    int64
	absent   map[string]bool
	accounts []*Account // the game's is first
	byOwner  map[string]*Account
	closed   []*Account
}

// New returns a budget that has no limit until its first Refill.
func New() *Budget {
	b := &Budget{limit: math.MaxInt64, byOwner: map[string]*Account{}}
	b.open("")
	return b
}

func (b *Budget) open(owner string) *Account {
	a := &Account{Owner: owner, budget: b}
	b.accounts = append(b.accounts, a)
	b.byOwner[owner] = a
	b.refill(a)
	return a
}

// Of returns an owner's account.
func (b *Budget) Of(owner string) *Account {
	if owner == "" {
		return b.accounts[0]
	}
	if a := b.byOwner[owner]; a != nil {
		return a
	}
	return b.open(owner)
}

// Limit returns the work that a running owner may have done in a tick.
func (b *Budget) Limit() int64 { return b.limit }

// Refill begins a tick. absent names the mods that are not running.
func (b *Budget) Refill(limit int64, absent map[string]bool) {
	b.limit, b.absent = limit, absent
	b.closed = b.closed[:0]
	for _, a := range b.accounts {
		if a.suspended && !absent[a.Owner] {
			b.suspend(a, false)
		}
		b.refill(a)
	}
}

func (b *Budget) refill(a *Account) {
	a.left, a.cause = b.limit, ""
	if a.suspended {
		a.left = -1
	} else if b.absent[a.Owner] {
		a.left /= absentShare
	}
}

func (b *Budget) suspend(a *Account, on bool) {
	a.suspended = on
	b.refill(a)
	for _, hear := range b.OnSuspend {
		hear(a)
	}
}

// Exceeded reports whether an account has been closed since the last Check.
func (b *Budget) Exceeded() bool { return len(b.closed) > 0 }

// Check returns the fault of the first running owner whose account was closed.
// A mod that is not running cannot be stopped, so it is suspended instead.
func (b *Budget) Check() error {
	for _, a := range b.closed {
		if !b.absent[a.Owner] {
			return &fault.Error{Message: a.cause, Owner: a.Owner, Limit: true}
		}
		b.suspend(a, true)
	}
	b.closed = b.closed[:0]
	return nil
}

// Save returns the suspended owners, in order.
func (b *Budget) Save() (suspended []string) {
	for _, a := range b.accounts {
		if a.suspended {
			suspended = append(suspended, a.Owner)
		}
	}
	slices.Sort(suspended)
	return suspended
}

// Restore reads what Save returned.
func (b *Budget) Restore(suspended []string) {
	for _, owner := range suspended {
		b.suspend(b.Of(owner), true)
	}
}
