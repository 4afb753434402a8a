package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perigee/engine/base/fault"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

type runFlags struct {
	mods                            modFlags
	seed                            uint64
	sets                            []string
	ticks                           int
	language                        string
	shot, record, save, load        string
	sweep                           sweepFlags
	traces                          []string
	profile, touch                  bool
	report                          func() // prints the profile
	bot, headless, realtime, strict bool
}

func init() {
	commands = append(commands, func(a *app) *cobra.Command {
		var f runFlags
		command := &cobra.Command{
			Use: "run GAME", Short: "Play a game: an id, a folder or a .lua file", Args: cobra.ExactArgs(1),
			Example: `  perigee run breakout
  perigee run my_game/ --set ball.speed=500
  perigee run breakout --headless --bot --seed 7 --record won.rec`,
			RunE: func(command *cobra.Command, args []string) error {
				if !command.Flags().Changed("seed") && !f.headless && !f.sweep.wanted() {
					f.seed = rand.Uint64N(1e9)
				}
				if command.Flags().Changed("ticks") && f.ticks < 0 {
					return usage("--ticks cannot be negative")
				}
				if !command.Flags().Changed("ticks") {
					f.ticks = -1
				}
				return a.run(args[0], f)
			},
		}
		flags := command.Flags()
		f.mods.add(command)
		flags.Uint64Var(&f.seed, "seed", 1, "the random seed; a window picks its own unless told")
		flags.StringArrayVar(&f.sets, "set", nil, "override a tunable, as `a.b=1` or mod:a.b=1")
		flags.IntVar(&f.ticks, "ticks", 0, "stop after this many ticks")
		flags.StringVar(&f.shot, "shot", "", "write the last frame to a PNG `file`; needs a display")
		flags.StringVar(&f.record, "record", "", "write a recording to a `file`")
		flags.StringVar(&f.save, "save", "", "save to a `file` at the end")
		flags.StringVar(&f.load, "load", "", "go on from a saved `file`")
		flags.StringVar(&f.language, "language", "", "show this run in the language with a `code`, such as zh")
		flags.BoolVar(&f.bot, "bot", false, "let bot.lua play")
		flags.BoolVar(&f.touch, "touch", false, "play on a phone-sized screen, with the mouse as a finger")
		flags.BoolVar(&f.headless, "headless", false, "run with no window, as fast as possible, until --ticks or game.report")
		flags.BoolVar(&f.realtime, "realtime", false, "with --headless: keep 60 ticks a second, reload files, and wait for a fix after an error")
		flags.BoolVar(&f.strict, "strict", false, "fail if a mod does, and check that drawing changes nothing")
		flags.StringArrayVar(&f.traces, "trace", nil, "print each call of a `rule`, with what the base rule and each wrapper returned")
		flags.BoolVar(&f.profile, "profile", false, "print where the time went, at the end")
		f.sweep.add(command)
		return command
	})
}

func (a *app) run(game string, f runFlags) error {
	if f.realtime && !f.headless {
		return usage("--realtime goes with --headless; a window always runs in real time")
	}
	project, err := a.find(game, f.mods)
	if err != nil {
		return err
	}
	o, err := a.runOptions(project, f)
	if err != nil {
		return err
	}
	if f.sweep.wanted() {
		return a.sweep(project, o, f)
	}
	f.report, err = a.observe(project, &o, f)
	if err != nil {
		return err
	}
	if f.headless {
		return a.runHeadless(project, o, f)
	}
	return a.runInWindow(project, o, f)
}

func (a *app) runOptions(project *session.Project, f runFlags) (o session.Options, err error) {
	o = session.Options{Choices: a.settings().Choices(project.ID), Seed: f.seed, Bot: f.bot, Strict: f.strict, Record: f.record != "", WatchHidden: true}
	o.Sets = map[string]string{}
	program, err := plan(project, o.Choices)
	if err != nil {
		return o, err
	}
	if f.bot && program.Sources.Game.Files.Get("bot.lua") == nil {
		return o, usage("--bot: %s has no bot.lua", project.ID)
	}
	if known := append(program.LanguagesWith(program.Running), "en"); f.language != "" && !slices.Contains(known, f.language) {
		return o, usage("--language: %s", fault.Unknown("language", f.language, known))
	}
	for _, set := range f.sets {
		name, text, assigns := strings.Cut(set, "=")
		if !assigns {
			return o, usage("--set takes name=value, not %q", set)
		}
		if err := program.CheckSet(name, text); err != nil {
			return o, usage("--set: %v", err)
		}
		o.Sets[name] = text
	}
	if f.load != "" {
		o.Save, err = a.Engine.ReadSave(f.load)
		if err == nil {
			a.offerToFetch(f.load, o.Save.Mods, f.mods)
		}
		if err == nil && o.Save.Game != project.ID {
			err = fmt.Errorf("%s: the save is of the game %q, not %q", f.load, o.Save.Game, project.ID)
		}
	}
	return o, err
}

// plan reads a project's files without running them.
func plan(project *session.Project, choices session.Choices) (*session.Program, error) {
	files, err := project.Scan()
	if err != nil {
		return nil, err
	}
	program, f := project.Plan(files, choices)
	if f != nil {
		return nil, f
	}
	return program, nil
}

// writeResults writes the files that the flags ask for at the end of a run.
func (f runFlags) writeResults(s *session.Session) (err error) {
	f.report()
	if f.record != "" {
		err = timeline.Write(timeline.RecordingFile, f.record, s.Recording())
	}
	if f.save != "" && s.Failure == nil {
		err = errors.Join(err, timeline.Write(timeline.SaveFile, f.save, s.NewSave()))
	}
	return err
}
