//go:build !js

package bundle

func fromPage() []byte { return nil }
