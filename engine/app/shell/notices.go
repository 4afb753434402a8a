package shell

import (
	"fmt"
	"io"
	"slices"
	"sync"

	"perigee/engine/base/fault"
	"perigee/engine/content/text"
	"perigee/engine/session/session"
	"perigee/engine/sim/world"
)

const mostNotices = 4

// Notices holds the short messages in the corner of the window. Warnings and errors also go to the terminal.
type Notices struct {
	terminal io.Writer
	shown    []shownNotice
	warned   map[string]bool

	lock    sync.Mutex
	pending []error // warnings that the next tick will show
}

type shownNotice struct {
	session.Notice
	ticksLeft int
}

// NewNotices returns an empty list of notices.
func NewNotices(terminal io.Writer) *Notices {
	return &Notices{terminal: terminal, warned: map[string]bool{}}
}

// Tell shows a message for a few seconds.
func (n *Notices) Tell(message string) {
	n.post(session.Notice{Level: session.Info, Error: &fault.Error{Message: message}})
}

// Warn shows a warning, unless the same one was shown before. It may be called from any goroutine.
func (n *Notices) Warn(err error) {
	n.lock.Lock()
	defer n.lock.Unlock()
	n.pending = append(n.pending, err)
}

// Refuse says why something that the user asked for did not happen.
func (n *Notices) Refuse(err error) {
	n.notify(session.Notice{Level: session.Warning, Error: fault.From(err, "")})
}

// Report is Refuse for a fault that may be nil.
func (n *Notices) Report(f *fault.Error) {
	if f != nil {
		n.Refuse(f)
	}
}

// Messages returns the notices on screen, in English.
func (n *Notices) Messages() (messages []string) {
	for _, notice := range n.shown {
		messages = append(messages, text.English(notice.Error.Error()))
	}
	return messages
}

func (n *Notices) log(line string) { fmt.Fprintln(n.terminal, line) }

func (n *Notices) notify(notice session.Notice) {
	n.log(notice.Detail())
	if notice.Level != session.Error { // errors have screens of their own
		n.post(notice)
	}
}

func (n *Notices) post(notice session.Notice) {
	message := notice.Error.Error()
	ticks := world.TickRate + min(5*len(message), 9*world.TickRate)
	n.shown = slices.DeleteFunc(n.shown, func(old shownNotice) bool { return old.Error.Error() == message })
	n.shown = append(n.shown, shownNotice{notice, ticks})
	n.shown = n.shown[max(0, len(n.shown)-mostNotices):]
}

// PostWarnings shows the warnings that wait for the next tick.
func (n *Notices) PostWarnings() {
	n.lock.Lock()
	defer n.lock.Unlock()
	for _, err := range n.pending {
		if !n.warned[err.Error()] {
			n.warned[err.Error()] = true
			n.Refuse(err)
		}
	}
	n.pending = nil
}

// tick removes the notices whose time is over, and returns the others.
func (n *Notices) tick() []shownNotice {
	n.shown = slices.DeleteFunc(n.shown, func(notice shownNotice) bool { return notice.ticksLeft == 0 })
	for i := range n.shown {
		n.shown[i].ticksLeft--
	}
	return n.shown
}
