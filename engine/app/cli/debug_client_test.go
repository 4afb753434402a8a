package cli_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-dap"

	"perigee/engine/app/testkit"
)

type object = map[string]any

// editor talks to a real `perigee debug`. Each message that it gets must decode as the protocol's type for it.
type editor struct {
	t       *testing.T
	folder  string
	process *exec.Cmd
	in      io.WriteCloser
	heard   chan dap.Message
	events  []dap.Message
	seq     int
	output  string
}

func openEditor(t *testing.T, files testkit.Files) *editor {
	t.Parallel()
	return openEditorIn(t, files.Write(t, t.TempDir()))
}

func openEditorIn(t *testing.T, folder string) *editor {
	e := &editor{t: t, folder: folder, process: exec.Command(testkit.Binary(t), "debug"), heard: make(chan dap.Message, 1000)}
	e.process.Dir, e.process.Stderr = folder, os.Stderr
	e.process.Env = append(os.Environ(), "PERIGEE_HOME="+filepath.Join(folder, "home"))
	var err error
	e.in, err = e.process.StdinPipe()
	testkit.Must(t, err)
	out, err := e.process.StdoutPipe()
	testkit.Must(t, err)
	testkit.Must(t, e.process.Start())
	t.Cleanup(func() {
		e.process.Process.Kill()
		e.process.Wait()
	})
	go func() {
		defer close(e.heard)
		for reader := bufio.NewReader(out); ; {
			m, err := dap.ReadProtocolMessage(reader)
			if err != nil {
				return
			}
			e.heard <- m
		}
	}()
	e.ask("initialize", object{"adapterID": "perigee"})
	e.await("initialized")
	return e
}

func (e *editor) next() dap.Message {
	e.t.Helper()
	select {
	case m, open := <-e.heard:
		if !open {
			e.t.Fatalf("the adapter has ended, or sent something that is not in the protocol. Its output:\n%s", e.output)
		}
		if o, isOutput := m.(*dap.OutputEvent); isOutput {
			e.output += o.Body.Output
		}
		return m
	case <-time.After(time.Minute):
		e.t.Fatalf("the adapter is silent. Its output:\n%s", e.output)
		return nil
	}
}

func (e *editor) response() dap.ResponseMessage {
	e.t.Helper()
	for {
		m := e.next()
		if r, isResponse := m.(dap.ResponseMessage); isResponse {
			return r
		}
		e.events = append(e.events, m)
	}
}

func (e *editor) try(command string, arguments any) dap.ResponseMessage {
	e.t.Helper()
	e.seq++
	content, err := json.Marshal(object{"seq": e.seq, "type": "request", "command": command, "arguments": arguments})
	testkit.Must(e.t, err)
	testkit.Must(e.t, dap.WriteBaseMessage(e.in, content))
	r := e.response()
	if r.GetResponse().RequestSeq != e.seq {
		e.t.Fatalf("request %d got the response %+v", e.seq, r)
	}
	return r
}

func (e *editor) ask(command string, arguments any) dap.ResponseMessage {
	e.t.Helper()
	r := e.try(command, arguments)
	if !r.GetResponse().Success {
		e.t.Fatalf("%s %v: %s\n%s", command, arguments, r.GetResponse().Message, e.output)
	}
	return r
}

func (e *editor) refuses(command string, arguments any, why string) {
	e.t.Helper()
	if r := e.try(command, arguments).GetResponse(); r.Success || !strings.Contains(r.Message, why) {
		e.t.Errorf("%s %v gave %+v; want the error %q", command, arguments, r, why)
	}
}

// await returns the next event of a name. A stop or an end before it is a failure.
func (e *editor) await(name string) dap.Message {
	e.t.Helper()
	for {
		if len(e.events) == 0 {
			e.events = append(e.events, e.next())
		}
		m := e.events[0]
		e.events = e.events[1:]
		if got := m.(dap.EventMessage).GetEvent().Event; got == name {
			return m
		} else if got == "stopped" || got == "terminated" {
			e.t.Fatalf("waiting for %s, there came %+v\n%s", name, m, e.output)
		}
	}
}

func (e *editor) launch(arguments object) {
	e.t.Helper()
	arguments["headless"] = true
	e.ask("launch", arguments)
	e.ask("configurationDone", nil)
}

// breakAt takes a line or an object for each breakpoint.
func (e *editor) breakAt(file string, breakpoints ...any) []dap.Breakpoint {
	e.t.Helper()
	for i, bp := range breakpoints {
		if line, isLine := bp.(int); isLine {
			breakpoints[i] = object{"line": line}
		}
	}
	arguments := object{"source": object{"path": filepath.Join(e.folder, file)}, "breakpoints": breakpoints}
	return e.ask("setBreakpoints", arguments).(*dap.SetBreakpointsResponse).Body.Breakpoints
}

func (e *editor) stack() []dap.StackFrame {
	e.t.Helper()
	return e.ask("stackTrace", object{"threadId": 1}).(*dap.StackTraceResponse).Body.StackFrames
}

// stopsAt waits for a stop, and checks its reason, line and tick, as in "step 12 in 3".
func (e *editor) stopsAt(want string) dap.StoppedEventBody {
	e.t.Helper()
	stop := e.await("stopped").(*dap.StoppedEvent).Body
	stack := e.stack()
	tick, _, _ := strings.Cut(strings.TrimPrefix(stack[len(stack)-1].Name, "tick "), ",")
	if got := fmt.Sprintf("%s %d in %s", stop.Reason, stack[0].Line, tick); got != want {
		e.t.Fatalf("it stopped at %q (%s), not %q\n%s", got, stop.Text, want, e.output)
	}
	return stop
}

func (e *editor) move(command, want string) dap.StoppedEventBody {
	e.t.Helper()
	e.ask(command, object{"threadId": 1})
	return e.stopsAt(want)
}

func (e *editor) variables(reference int) []dap.Variable {
	e.t.Helper()
	return e.ask("variables", object{"variablesReference": reference}).(*dap.VariablesResponse).Body.Variables
}

// unfold returns the reference at the end of some names, of which the first is a scope of a frame.
func (e *editor) unfold(frame int, names ...string) int {
	e.t.Helper()
	var list []dap.Variable
	for _, scope := range e.ask("scopes", object{"frameId": e.stack()[frame].Id}).(*dap.ScopesResponse).Body.Scopes {
		list = append(list, dap.Variable{Name: scope.Name, VariablesReference: scope.VariablesReference})
	}
	for i, name := range names {
		at := slices.IndexFunc(list, func(v dap.Variable) bool { return v.Name == name })
		if at < 0 {
			e.t.Fatalf("there is no %q in %+v", name, list)
		}
		if i == len(names)-1 {
			return list[at].VariablesReference
		}
		list = e.variables(list[at].VariablesReference)
	}
	return 0
}

func (e *editor) shows(want string, frame int, names ...string) {
	e.t.Helper()
	var shown []string
	for _, v := range e.variables(e.unfold(frame, names...)) {
		shown = append(shown, v.Name+"="+v.Value)
	}
	if got := strings.Join(shown, "; "); got != want {
		e.t.Errorf("%v of frame %d shows\n%s\nwant\n%s", names, frame, got, want)
	}
}

func (e *editor) evaluates(context, expression, want string) {
	e.t.Helper()
	arguments := object{"expression": expression, "context": context, "frameId": e.stack()[0].Id}
	if got := e.ask("evaluate", arguments).(*dap.EvaluateResponse).Body.Result; got != want {
		e.t.Errorf("%s gave %s, want %s", expression, got, want)
	}
}

func (e *editor) watch(reference int, name string) {
	e.t.Helper()
	info := e.ask("dataBreakpointInfo", object{"variablesReference": reference, "name": name}).(*dap.DataBreakpointInfoResponse).Body
	set := e.ask("setDataBreakpoints", object{"breakpoints": []object{{"dataId": info.DataId}}}).(*dap.SetDataBreakpointsResponse).Body
	if !set.Breakpoints[0].Verified {
		e.t.Fatalf("%s cannot be watched: %s", name, info.Description)
	}
}

// finish continues to the end, and returns the last line of output.
func (e *editor) finish(status int) string {
	e.t.Helper()
	e.ask("continue", object{"threadId": 1})
	return e.ends(status)
}

func (e *editor) ends(status int) string {
	e.t.Helper()
	if got := e.await("exited").(*dap.ExitedEvent).Body.ExitCode; got != status {
		e.t.Errorf("the game ended with %d, not %d\n%s", got, status, e.output)
	}
	e.await("terminated")
	e.ask("disconnect", nil)
	testkit.Must(e.t, e.process.Wait())
	lines := strings.Split(strings.TrimSpace(e.output), "\n")
	return lines[len(lines)-1]
}

func (e *editor) contains(text string, parts ...string) {
	e.t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			e.t.Errorf("%q lacks %q", text, part)
		}
	}
}
