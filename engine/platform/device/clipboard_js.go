package device

import "syscall/js"

// Clipboard is the browser's clipboard.
type Clipboard struct{ Warn func(error) }

// Read gives nothing, since the browser itself pastes, and the text arrives as if it were typed.
func (*Clipboard) Read() string { return "" }

// Write does nothing on a page that is not served securely, where there is no clipboard.
func (*Clipboard) Write(text string) {
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		clipboard.Call("writeText", text)
	}
}
