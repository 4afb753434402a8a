//go:build !amd64 && !arm64

package prefetch

func fetch(*Span, int) {}
