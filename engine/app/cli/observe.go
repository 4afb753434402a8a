package cli

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"perigee/engine/base/fault"
	"perigee/engine/session/inspect"
	"perigee/engine/session/session"
)

// observe sets up --trace and --profile, and returns a function that prints the profile.
func (a *app) observe(project *session.Project, o *session.Options, f runFlags) (report func(), err error) {
	if len(f.traces) == 0 && !f.profile {
		return func() {}, nil
	}
	s, err := project.Start(session.Options{Choices: o.Choices})
	if err != nil {
		return nil, err
	}
	defer s.Close()
	var rules []string
	for _, rule := range s.Now.Runtime.Rules.All() {
		rules = append(rules, rule.Name)
	}
	observer := &inspect.Observer{Traced: map[string]bool{}, Trace: func(lines []string) { fmt.Fprintln(a.Out, strings.Join(lines, "\n")) }}
	for _, name := range f.traces {
		observer.Traced[name] = true
		if !slices.Contains(rules, name) {
			return nil, usage("--trace: %s", fault.Unknown("rule", name, rules))
		}
	}
	o.Adopt = observer.Attach
	if !f.profile {
		return func() {}, nil
	}
	observer.Profile = &inspect.Profile{}
	return func() {
		a.printProfile(observer.Profile)
		a.printLoops(observer.Loops())
	}, nil
}

func (a *app) printLoops(loops []inspect.Loop) {
	for _, loop := range loops {
		fmt.Fprintf(a.Out, "%s:%d: world.each %s\n", loop.File, loop.Line, loop.Text)
	}
}

func (a *app) printProfile(p *inspect.Profile) {
	table := tabwriter.NewWriter(a.Out, 0, 0, 2, ' ', 0)
	for group, heading := range inspect.GroupNames {
		fmt.Fprintf(table, "%s\tms a tick\tcalls\n", heading)
		for _, cost := range p.Top(group, 10) {
			fmt.Fprintf(table, "  %s\t%.4f\t%d\n", cost.Name, p.PerTick(cost), cost.Calls)
		}
	}
	table.Flush()
	frame, ms := p.Frames.Mean(), inspect.Milliseconds
	fmt.Fprintf(table, "A frame: %s ms, %d draw calls, %d quads\n", ms(frame.Time()), frame.DrawCalls, frame.Quads)
	fmt.Fprintf(table, "  %s ms in draw handlers, %s ms building, %s ms handing over\n", ms(frame.Scripts), ms(frame.Building), ms(frame.HandOver))
	if median, shown := p.Frames.Gap(50); shown {
		slow, _ := p.Frames.Gap(99)
		fmt.Fprintf(table, "From one frame to the next: median %s ms, 99th percentile %s ms\n", ms(median), ms(slow))
	}
	table.Flush()
}
