package adapter

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/google/go-dap"
)

// request is a message from the client, with its arguments still to be read. problem is set if it is malformed.
type request struct {
	dap.Request
	Arguments json.RawMessage `json:"arguments"`
	problem   error
}

// readRequests closes the channel once the client has gone.
func readRequests(from io.Reader, requests chan<- request) {
	defer close(requests)
	in := bufio.NewReader(from)
	for {
		var r request
		content, err := dap.ReadBaseMessage(in)
		if _, badHeader := errors.AsType[*dap.BaseProtocolError](err); badHeader {
			requests <- request{problem: err}
			skipToHeader(in)
			continue
		} else if err != nil {
			return
		}
		if err := json.Unmarshal(content, &r); err != nil {
			r.problem = fmt.Errorf("the message is no request: %w", err)
		} else if r.Type != "request" {
			r.problem = fmt.Errorf("the message's type is %q, not \"request\"", r.Type)
		}
		requests <- r
	}
}

func skipToHeader(in *bufio.Reader) {
	const header = "Content-Length: "
	for {
		next, err := in.Peek(len(header))
		if err != nil {
			in.Discard(len(next))
		}
		if err != nil || string(next) == header {
			return
		}
		in.Discard(1)
	}
}

// wire sends messages. Warnings come from other goroutines too.
type wire struct {
	sync.Mutex
	out  io.Writer
	seq  int
	gone bool
}

type response struct {
	dap.Response
	Body any `json:"body,omitempty"`
}

type event struct {
	dap.Event
	Body any `json:"body,omitempty"`
}

func (w *wire) send(header *dap.ProtocolMessage, kind string, message dap.Message) {
	w.Lock()
	defer w.Unlock()
	w.seq++
	header.Seq, header.Type = w.seq, kind
	w.gone = w.gone || dap.WriteProtocolMessage(w.out, message) != nil
}

func (w *wire) isGone() bool {
	w.Lock()
	defer w.Unlock()
	return w.gone
}

func (w *wire) respond(to request, body any, err error) {
	r := &response{dap.Response{RequestSeq: to.Seq, Command: to.Command, Success: err == nil}, body}
	if err != nil {
		// In a format, braces would name a variable.
		details := &dap.ErrorMessage{Id: 1, Format: err.Error(), ShowUser: to.Command == "launch"}
		if strings.Contains(details.Format, "{") {
			details.Format, details.Variables = "{why}", map[string]string{"why": err.Error()}
		}
		r.Message, r.Body = err.Error(), dap.ErrorResponseBody{Error: details}
	}
	w.send(&r.ProtocolMessage, "response", r)
}

func (w *wire) tell(name string, body any) {
	e := &event{dap.Event{Event: name}, body}
	w.send(&e.ProtocolMessage, "event", e)
}

// output turns writes into output events.
type output struct {
	wire     *wire
	category string
}

func (o output) Write(text []byte) (int, error) {
	o.wire.tell("output", dap.OutputEventBody{Category: o.category, Output: string(text)})
	return len(text), nil
}
