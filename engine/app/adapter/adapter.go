// Package adapter speaks the Debug Adapter Protocol for one debugger. It has no goroutine that touches the game: its host calls it between ticks.
package adapter

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/google/go-dap"

	"perigee/engine/content/config"
	"perigee/engine/session/debugger"
	"perigee/engine/session/session"
)

// Launch is the arguments of a launch request.
type Launch struct {
	Game        string  `json:"game"`
	Mods        string  `json:"mods"`
	Seed        *uint64 `json:"seed"`
	Bot         bool    `json:"bot"`
	Headless    bool    `json:"headless"`
	Ticks       *int    `json:"ticks"`
	Recording   string  `json:"recording"`
	Cwd         string  `json:"cwd"`
	StopOnEntry bool    `json:"stopOnEntry"`
	NoDebug     bool    `json:"noDebug"`
}

// Start loads a game and runs no tick. The replay is nil unless it is a recording.
type Start func(Launch) (*session.Session, *session.Replay, error)

// Adapter is one conversation with an editor.
type Adapter struct {
	// Debugger is set once a game has been launched.
	Debugger *debugger.Debugger

	wire     wire
	requests chan request
	start    Start
	limits   config.Limits
	later    []func() // events that must follow the response being made

	firstLine, firstColumn int // the client's numbers for them
	configured             bool
	ended, disconnected    bool
	terminating            bool

	breakpoints debugger.Breakpoints
	lastID      int
	unplaced    map[string]func() // by source; called at the launch
	program     *session.Program  // the one that the breakpoints' lines are for
	texts       []sourceText      // by source reference, less 1
	// handles are by variables reference, less firstHandle. They last for one stop.
	handles     []handle
	firstHandle int
}

// New begins reading requests.
func New(in io.Reader, out io.Writer, limits config.Limits, start Start) *Adapter {
	a := &Adapter{wire: wire{out: out}, requests: make(chan request, 64), start: start, limits: limits, firstLine: 1, firstColumn: 1, firstHandle: 1}
	a.breakpoints.AtErrors, a.unplaced = true, map[string]func(){}
	go readRequests(in, a.requests)
	return a
}

// Output returns a writer to the editor's console, for "stdout" or "stderr".
func (a *Adapter) Output(category string) io.Writer { return output{&a.wire, category} }

// Over reports whether the game should end, since the client has asked for that or has gone.
func (a *Adapter) Over() bool { return a.terminating || a.disconnected || a.wire.isGone() }

// WaitForLaunch answers requests until the game is ready to run, or the conversation is over.
func (a *Adapter) WaitForLaunch() (ready bool) {
	for !a.Over() && (a.Debugger == nil || !a.configured) {
		a.Wait(nil)
	}
	return !a.Over()
}

// Wait answers the next request. It returns true, without waiting for one, if wake has something.
func (a *Adapter) Wait(wake <-chan struct{}) (woken bool) {
	select {
	case r, open := <-a.requests:
		a.answer(r, open)
		return false
	case <-wake:
		return true
	}
}

// Poll answers the requests that have come, and lets the debugger work for part of a frame.
func (a *Adapter) Poll() {
	const slice = 10 * time.Millisecond
	for began := time.Now(); !a.Over(); {
		a.followProgram()
		a.Debugger.Work()
		select {
		case r, open := <-a.requests:
			a.answer(r, open)
		default:
			if !a.Debugger.Busy() {
				return
			}
		}
		if time.Since(began) > slice {
			return
		}
	}
}

// End says that the game has ended, and answers requests until the client leaves.
func (a *Adapter) End(status int) {
	a.ended = true
	if !a.disconnected {
		a.wire.tell("exited", dap.ExitedEventBody{ExitCode: status})
		a.wire.tell("terminated", nil)
	}
	for !a.disconnected && !a.wire.isGone() {
		a.Wait(nil)
	}
}

func (a *Adapter) answer(r request, open bool) {
	if !open {
		a.disconnected = true
		return
	}
	a.later = []func(){}
	body, err := a.dispatch(r)
	a.wire.respond(r, body, err)
	for _, tell := range a.later {
		tell()
	}
	a.later = nil
}

func (a *Adapter) tell(name string, body any) {
	if a.later != nil {
		a.later = append(a.later, func() { a.wire.tell(name, body) })
	} else {
		a.wire.tell(name, body)
	}
}

// need is what a request needs before it makes sense.
type need int

const (
	nothing need = iota
	aGame
	aStop
)

type handler struct {
	needs need
	run   func(a *Adapter, arguments json.RawMessage) (any, error)
}

func handles[Arguments any](needs need, run func(*Adapter, Arguments) (any, error)) handler {
	return handler{needs, func(a *Adapter, raw json.RawMessage) (any, error) {
		var arguments Arguments
		if len(raw) == 0 {
			return run(a, arguments)
		}
		err := json.Unmarshal(raw, &arguments)
		if wrong, isType := errors.AsType[*json.UnmarshalTypeError](err); isType && wrong.Field != "" {
			return nil, fmt.Errorf("the argument %q cannot be this %s", wrong.Field, wrong.Value)
		} else if err != nil {
			return nil, errors.New("the arguments must be an object")
		}
		return run(a, arguments)
	}}
}

var handlers = map[string]handler{
	"initialize":              handles(nothing, (*Adapter).initialize),
	"launch":                  handles(nothing, (*Adapter).launch),
	"configurationDone":       sets(func(a *Adapter) { a.configured = true }),
	"terminate":               sets(func(a *Adapter) { a.terminating = true }),
	"disconnect":              sets(func(a *Adapter) { a.disconnected = true }),
	"threads":                 handles(nothing, (*Adapter).threads),
	"setBreakpoints":          handles(nothing, (*Adapter).setBreakpoints),
	"setExceptionBreakpoints": handles(nothing, (*Adapter).setExceptionBreakpoints),
	"setDataBreakpoints":      handles(nothing, (*Adapter).setDataBreakpoints),
	"source":                  handles(nothing, (*Adapter).source),
	"loadedSources":           handles(aGame, (*Adapter).loadedSources),
	"evaluate":                handles(aGame, (*Adapter).evaluate),
	"dataBreakpointInfo":      handles(aGame, (*Adapter).dataBreakpointInfo),
	"pause":                   handles(aGame, (*Adapter).pause),
	"continue":                moves(debugger.Continue),
	"next":                    moves(debugger.StepOver),
	"stepIn":                  moves(debugger.StepIn),
	"stepOut":                 moves(debugger.StepOut),
	"stepBack":                moves(debugger.StepBack),
	"reverseContinue":         moves(debugger.ContinueBack),
	"stackTrace":              handles(aStop, (*Adapter).stackTrace),
	"scopes":                  handles(aStop, (*Adapter).scopes),
	"variables":               handles(aGame, (*Adapter).variables),
	"setVariable":             handles(aStop, (*Adapter).setVariable),
	"setExpression":           handles(aStop, (*Adapter).setExpression),
	"exceptionInfo":           handles(aStop, (*Adapter).exceptionInfo),
}

func (a *Adapter) dispatch(r request) (any, error) {
	h, known := handlers[r.Command]
	switch {
	case r.problem != nil:
		return nil, r.problem
	case !known:
		return nil, fmt.Errorf("the request %q is not supported", r.Command)
	case h.needs >= aGame && (a.Debugger == nil || a.ended):
		return nil, errors.New("no game is running")
	case h.needs == aStop && a.Debugger.Stop == nil:
		return nil, errors.New("the game is not stopped")
	}
	return h.run(a, r.Arguments)
}
