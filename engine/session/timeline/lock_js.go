package timeline

import "syscall/js"

// storageDelay is how many milliseconds a lock is held after its use. A write to localStorage takes a moment to reach other tabs.
const storageDelay = 50

// heldLock is a Web Lock that this tab has.
type heldLock struct {
	release js.Value // resolves the promise that keeps the lock
	uses    int      // how many are under way, or within storageDelay of their end
}

// held needs no mutex, since WebAssembly runs one goroutine at a time.
var held = map[string]*heldLock{}

// Lock keeps other tabs from locking a folder until shortly after unlock is called.
// A page that is not served over HTTPS has no locks, and the caller goes on without one. The only error is ErrBusy.
func Lock(folder string) (unlock func(), err error) {
	lock := held[folder]
	if lock == nil {
		lock, err = requestLock(folder)
		if lock == nil {
			return func() {}, err
		}
		held[folder] = lock
	}
	lock.uses++
	var finish js.Func
	finish = js.FuncOf(func(js.Value, []js.Value) any {
		finish.Release()
		lock.uses--
		if lock.uses == 0 {
			delete(held, folder)
			lock.release.Invoke()
		}
		return nil
	})
	return func() { js.Global().Call("setTimeout", finish, storageDelay) }, nil
}

// requestLock waits for a lock. It returns nil and no error if the browser gives this page none.
func requestLock(name string) (*heldLock, error) {
	locks := js.Global().Get("navigator").Get("locks")
	// A hidden page may be closed before a lock is granted.
	if locks.IsUndefined() || js.Global().Get("document").Get("hidden").Truthy() {
		return nil, nil
	}
	granted, refused := make(chan *heldLock, 1), make(chan string, 1)
	keep := js.FuncOf(func(_ js.Value, args []js.Value) any {
		granted <- &heldLock{release: args[0]}
		return nil
	})
	defer keep.Release()
	onGrant := js.FuncOf(func(js.Value, []js.Value) any { return js.Global().Get("Promise").New(keep) })
	defer onGrant.Release()
	onRefusal := js.FuncOf(func(_ js.Value, args []js.Value) any {
		refused <- args[0].Get("name").String()
		return nil
	})
	defer onRefusal.Release()
	timeout := js.Global().Get("AbortSignal").Call("timeout", longestLockWait.Milliseconds())
	locks.Call("request", name, map[string]any{"signal": timeout}, onGrant).Call("catch", onRefusal)
	select {
	case lock := <-granted:
		return lock, nil
	case reason := <-refused:
		if reason == "TimeoutError" || reason == "AbortError" {
			return nil, ErrBusy
		}
		return nil, nil
	}
}
