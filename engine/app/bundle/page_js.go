package bundle

import "syscall/js"

// fromPage returns the bundle that index.html has fetched.
func fromPage() []byte {
	array := js.Global().Get("perigeeBundle")
	if array.IsUndefined() {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
