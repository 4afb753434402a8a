//go:build !js

package export

func fromPage() []byte { return nil }
