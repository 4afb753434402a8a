package timeline

import "perigee/engine/base/codec"

// encoding is a keyframe that another goroutine is encoding.
type encoding[P any] struct {
	Keyframe[P]
	check Check
	done  chan struct{}
}

// KeepLater is Keep for the latest step, with a snapshot that another goroutine makes. It adds a check too.
// The keyframe joins the history only when something needs it, so no result depends on how long that goroutine takes.
func (h *History[P]) KeepLater(k Keyframe[P], tick int64, encode func() *codec.Snapshot) {
	h.Settle()
	e := &encoding[P]{Keyframe: k, done: make(chan struct{})}
	h.encoding = e
	go func() {
		defer close(e.done)
		e.Snapshot = encode()
		e.check = Check{Step: k.Step, Tick: tick, Hash: e.Snapshot.Hash()}
	}()
}

// Settle waits for the keyframe that is being encoded, if there is one.
func (h *History[P]) Settle() {
	e := h.encoding
	if e == nil {
		return
	}
	<-e.done
	h.encoding = nil
	h.Checks = append(h.Checks, e.check)
	h.Keep(e.Keyframe)
}

// NewestStep returns the step of the last keyframe, without waiting for it.
func (h *History[P]) NewestStep() int {
	if h.encoding != nil {
		return h.encoding.Step
	}
	return h.keyframes[len(h.keyframes)-1].Step
}

// Newest returns the last snapshot that is ready.
func (h *History[P]) Newest() *codec.Snapshot { return h.keyframes[len(h.keyframes)-1].Snapshot }

// Encoding reports whether a keyframe has yet to join the history.
func (h *History[P]) Encoding() bool { return h.encoding != nil }
