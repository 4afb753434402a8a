// Package event holds the queue of events that wait to be sent to scripts, and the timers that add to it.
package event

import (
	"perigee/engine/base/prefetch"
	"perigee/engine/sim/world"
)

// Event is one queued message.
type Event struct {
	Name string
	// Subject is the first argument of an engine event, which is dropped if the subject is destroyed first.
	Subject *world.Entity
	// Args may hold nil, bool, int, float64, string, *world.Entity and the script layer's own values.
	Args []any
	// When Guard is set, the event is dropped unless *Guard still equals Serial.
	Guard  *int
	Serial int
	// Owner is the mod that started the timer, if the event comes from one.
	Owner string
	// Likely, when set, is other memory that a handler is likely to use.
	Likely *[3]prefetch.Span
}

// Queue is first in, first out.
type Queue struct {
	// Heard names the events that have a handler, so that the engine need not queue the others.
	Heard  map[string]bool
	events []Event
	next   int
}

// Push queues an event.
func (q *Queue) Push(e Event) { q.events = append(q.events, e) }

// Add queues an event for the caller to fill in, which saves copying it.
func (q *Queue) Add() *Event {
	q.events = append(q.events, Event{})
	return &q.events[len(q.events)-1]
}

// Raise queues an engine event about an entity.
func (q *Queue) Raise(name string, subject *world.Entity, args ...any) {
	if q.Heard[name] {
		q.Push(Event{Name: name, Subject: subject, Args: args})
	}
}

// Waiting returns the events that Pop has yet to reach.
func (q *Queue) Waiting() []Event { return q.events[q.next:] }

// Pop returns the oldest event, skipping those dropped by their Subject or Guard. The event is valid until the next Pop.
func (q *Queue) Pop() (*Event, bool) {
	for q.next < len(q.events) {
		e := &q.events[q.next]
		q.next++
		if (e.Subject == nil || e.Subject.Alive()) && (e.Guard == nil || *e.Guard == e.Serial) {
			return e, true
		}
	}
	clear(q.events)
	q.events, q.next = q.events[:0], 0
	return nil, false
}
