package window

import "syscall/js"

func isHidden() bool { return js.Global().Get("document").Get("hidden").Bool() }

// onHiding calls a function as the page is hidden. No frame may follow, so it cannot wait for one.
func onHiding(call func()) {
	js.Global().Get("document").Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		if isHidden() {
			call()
		}
		return nil
	}))
}

// tellPage sends an event to the page's own script.
func tellPage(event string) {
	js.Global().Call("dispatchEvent", js.Global().Get("Event").New(event))
}
