package adapter

import (
	"errors"
	"fmt"
	"strings"

	"github.com/google/go-dap"

	"perigee/engine/session/debugger"
)

// thread is the id of the only one. Tasks and coroutines take turns on it.
const thread = 1

const errorFilter = "error"

type noArguments struct{}

func sets(change func(*Adapter)) handler {
	return handles(nothing, func(a *Adapter, _ noArguments) (any, error) {
		change(a)
		return nil, nil
	})
}

// clientTraits has pointers because both are true unless the client says otherwise.
type clientTraits struct {
	LinesStartAt1   *bool `json:"linesStartAt1"`
	ColumnsStartAt1 *bool `json:"columnsStartAt1"`
}

func (a *Adapter) initialize(client clientTraits) (any, error) {
	if client.LinesStartAt1 != nil && !*client.LinesStartAt1 {
		a.firstLine = 0
	}
	if client.ColumnsStartAt1 != nil && !*client.ColumnsStartAt1 {
		a.firstColumn = 0
	}
	a.tell("initialized", nil)
	return dap.Capabilities{
		SupportsConfigurationDoneRequest: true, SupportsTerminateRequest: true, SupportsLoadedSourcesRequest: true, SupportsStepBack: true,
		SupportsConditionalBreakpoints: true, SupportsHitConditionalBreakpoints: true, SupportsLogPoints: true, SupportsDataBreakpoints: true,
		SupportsEvaluateForHovers: true, SupportsSetVariable: true, SupportsSetExpression: true, SupportsExceptionInfoRequest: true,
		ExceptionBreakpointFilters: []dap.ExceptionBreakpointsFilter{
			{Filter: errorFilter, Label: "Errors", Description: "Errors in the game or a mod that no pcall catches", Default: true},
		},
	}, nil
}

func (a *Adapter) launch(l Launch) (any, error) {
	switch {
	case a.Debugger != nil:
		return nil, errors.New("a game has been launched already")
	case l.Game == "" && l.Recording == "":
		return nil, errors.New(`say what to launch, with "game" or "recording"`)
	case l.Ticks != nil && *l.Ticks < 0:
		return nil, errors.New(`"ticks" cannot be negative`)
	}
	s, replay, err := a.start(l)
	if err != nil {
		return nil, err
	}
	stops := &a.breakpoints
	if l.NoDebug {
		stops = &debugger.Breakpoints{}
	}
	a.Debugger, a.program = debugger.Attach(s, stops, (*client)(a)), s.Latest()
	a.Debugger.Replay = replay
	for _, place := range a.unplaced {
		place()
	}
	if l.StopOnEntry && !l.NoDebug {
		a.Debugger.Pause(debugger.AtEntry)
	}
	return nil, nil
}

func (a *Adapter) threads(noArguments) (any, error) {
	return dap.ThreadsResponseBody{Threads: []dap.Thread{{Id: thread, Name: "game"}}}, nil
}

func (a *Adapter) pause(noArguments) (any, error) {
	a.Debugger.Pause(debugger.Paused)
	return nil, nil
}

func moves(how debugger.Movement) handler {
	return handles(aStop, func(a *Adapter, _ noArguments) (any, error) {
		a.Debugger.Move(how)
		a.forgetHandles()
		if how == debugger.Continue {
			return dap.ContinueResponseBody{AllThreadsContinued: true}, nil
		}
		return nil, nil
	})
}

func (a *Adapter) exceptionInfo(noArguments) (any, error) {
	f := a.Debugger.Stop.Fault
	if f == nil {
		return nil, errors.New("the game is not stopped at an error")
	}
	details := &dap.ExceptionDetails{Message: f.Message, StackTrace: strings.Join(f.Trace, "\n")}
	return dap.ExceptionInfoResponseBody{ExceptionId: errorFilter, Description: f.Error(), BreakMode: "unhandled", Details: details}, nil
}

// client is the adapter as its debugger sees it.
type client Adapter

func (c *client) Stopped(stop *debugger.Stop) {
	a := (*Adapter)(c)
	if stop.Text != "" && stop.Fault == nil {
		c.Log(stop.Text)
	}
	a.tell("stopped", dap.StoppedEventBody{
		Reason: string(stop.Reason), Description: stop.Text, Text: stop.Text, HitBreakpointIds: stop.Hit, ThreadId: thread, AllThreadsStopped: true,
	})
}

func (c *client) Continued() {
	a := (*Adapter)(c)
	a.forgetHandles()
	a.tell("continued", dap.ContinuedEventBody{ThreadId: thread, AllThreadsContinued: true})
}

func (c *client) Log(line string) { fmt.Fprintln((*Adapter)(c).Output("console"), line) }
