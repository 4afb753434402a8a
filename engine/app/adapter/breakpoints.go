package adapter

import (
	"encoding/json"
	"fmt"
	"regexp"

	"github.com/google/go-dap"

	"perigee/engine/lua/script"
	"perigee/engine/session/debugger"
)

func (a *Adapter) newID() int {
	a.lastID++
	return a.lastID
}

func (a *Adapter) clientLine(line int) int { return line - 1 + a.firstLine }

func (a *Adapter) describeBreakpoint(bp *debugger.Breakpoint) dap.Breakpoint {
	return dap.Breakpoint{Id: bp.ID, Verified: bp.Problem == "", Message: bp.Problem, Line: max(0, a.clientLine(bp.Line))}
}

func (a *Adapter) setBreakpoints(arguments dap.SetBreakpointsArguments) (any, error) {
	found, err := a.findSource(arguments.Source)
	if found.name == "" {
		return nil, err
	}
	if arguments.Breakpoints == nil {
		for _, line := range arguments.Lines {
			arguments.Breakpoints = append(arguments.Breakpoints, dap.SourceBreakpoint{Line: line})
		}
	}
	var wanted []*debugger.Breakpoint
	for _, bp := range arguments.Breakpoints {
		wanted = append(wanted, &debugger.Breakpoint{ID: a.newID(), Line: bp.Line + 1 - a.firstLine, Condition: bp.Condition, HitCondition: bp.HitCondition, Log: bp.LogMessage})
	}
	key := fmt.Sprint(samePath(found.name), "#", arguments.Source.SourceReference)
	place := func(text string) {
		a.breakpoints.Set(key, &debugger.Source{Is: meaning(found.name), Text: text}, wanted, a.limits)
	}
	delete(a.unplaced, key)
	if err == nil {
		place(found.text)
	} else if a.Debugger == nil {
		a.unplaced[key] = func() { a.placeLater(arguments.Source, place, wanted) }
	}
	body := dap.SetBreakpointsResponseBody{Breakpoints: []dap.Breakpoint{}}
	for _, bp := range wanted {
		shown := a.describeBreakpoint(bp)
		if err != nil {
			shown.Verified, shown.Message = false, err.Error()
		}
		body.Breakpoints = append(body.Breakpoints, shown)
	}
	return body, nil
}

// placeLater is for breakpoints in a built-in or zipped script, which cannot be read before the launch.
func (a *Adapter) placeLater(source dap.Source, place func(text string), wanted []*debugger.Breakpoint) {
	if found, err := a.findSource(source); err == nil {
		place(found.text)
		a.tellChanged(wanted)
	}
}

func (a *Adapter) tellChanged(changed []*debugger.Breakpoint) {
	for _, bp := range changed {
		a.tell("breakpoint", dap.BreakpointEventBody{Reason: "changed", Breakpoint: a.describeBreakpoint(bp)})
	}
}

// followProgram tells the client of the breakpoints that an edit has moved.
func (a *Adapter) followProgram() {
	if latest := a.Debugger.Latest(); latest != a.program {
		a.program = latest
		a.tellChanged(a.breakpoints.Follow(latest.Sources))
	}
}

func (a *Adapter) setExceptionBreakpoints(arguments dap.SetExceptionBreakpointsArguments) (any, error) {
	a.breakpoints.AtErrors = len(arguments.Filters) > 0 // there is only one
	return nil, nil
}

var lastField = regexp.MustCompile(`^(.+?)(?:\.(\w+)|(\[[^\[\]]+\]))$`)

// dataBreakpointInfo takes a variable's parent and name, or else an expression such as state.score.
func (a *Adapter) dataBreakpointInfo(arguments dap.DataBreakpointInfoArguments) (any, error) {
	var parent script.Variable
	name := arguments.Name
	if arguments.VariablesReference != 0 {
		h, err := a.handle(arguments.VariablesReference)
		if err != nil {
			return nil, err
		}
		parent = h.find()
	} else if parts := lastField.FindStringSubmatch(name); parts != nil {
		result, err := a.Debugger.Evaluate(max(0, arguments.FrameId-1), parts[1])
		if err != nil {
			return dap.DataBreakpointInfoResponseBody{Description: err.Error()}, nil
		}
		parent, name = result.Variable, parts[2]+parts[3]
	}
	path, watchable := parent.Field(name)
	if !watchable {
		return dap.DataBreakpointInfoResponseBody{Description: "only a field of state, of progress or of an entity can be watched"}, nil
	}
	id, err := json.Marshal(path)
	return dap.DataBreakpointInfoResponseBody{
		DataId: string(id), Description: path.String(), AccessTypes: []dap.DataBreakpointAccessType{"write"}, CanPersist: path.Entity == 0,
	}, err
}

func (a *Adapter) setDataBreakpoints(arguments dap.SetDataBreakpointsArguments) (any, error) {
	a.breakpoints.Fields = nil
	body := dap.SetDataBreakpointsResponseBody{Breakpoints: []dap.Breakpoint{}}
	for _, wanted := range arguments.Breakpoints {
		bp := debugger.FieldBreakpoint{Breakpoint: &debugger.Breakpoint{ID: a.newID(), Condition: wanted.Condition, HitCondition: wanted.HitCondition}}
		bp.Prepare()
		if json.Unmarshal([]byte(wanted.DataId), &bp.Path) != nil || !bp.Path.Watchable() {
			bp.Problem = "the dataId does not come from dataBreakpointInfo"
		} else if wanted.AccessType != "" && wanted.AccessType != "write" {
			bp.Problem = "only writes can be watched"
		}
		if bp.Problem == "" {
			a.breakpoints.Fields = append(a.breakpoints.Fields, bp)
		}
		body.Breakpoints = append(body.Breakpoints, a.describeBreakpoint(bp.Breakpoint))
	}
	return body, nil
}
