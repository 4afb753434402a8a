package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"perigee/engine/app/window"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/fx"
)

func init() {
	commands = append(commands, func(a *app) *cobra.Command {
		var mods modFlags
		var game, shot string
		var headless bool
		command := &cobra.Command{
			Use: "replay FILE", Short: "Play a recording, checking that it goes as it did", Args: cobra.ExactArgs(1),
			Example: "  perigee replay bug.rec\n  perigee replay bug.rec --headless",
			RunE: func(_ *cobra.Command, args []string) error {
				var r timeline.Recording
				if err := timeline.Read(timeline.RecordingFile, args[0], a.Engine.Config.Limits.FileBytes, &r); err != nil {
					return err
				}
				project, err := a.recordedGame(&r, game, mods)
				if _, misused := errors.AsType[usageError](err); misused {
					return err
				} else if err != nil {
					return fmt.Errorf("%s: %v", args[0], err)
				}
				a.offerToFetch(args[0], r.Setup.Mods, mods)
				if headless {
					return a.verify(args[0], project, &r, shot)
				}
				return a.watchReplay(args[0], project, &r, shot)
			},
		}
		mods.add(command)
		command.Flags().BoolVar(&headless, "headless", false, "only verify it, with no window")
		command.Flags().StringVar(&game, "game", "", "the game's `folder` or file, if it is no longer where it was recorded")
		command.Flags().StringVar(&shot, "shot", "", "write the last frame to a PNG `file`")
		return command
	})
}

func (a *app) recordedGame(r *timeline.Recording, game string, mods modFlags) (*session.Project, error) {
	if _, err := os.Stat(r.Path); game == "" && r.Path != "" && err != nil {
		return nil, fmt.Errorf("the recording is of the game at %s, which is not there; say where it is with --game", r.Path)
	}
	project, err := a.find(cmp.Or(game, r.Path, r.Game), mods)
	if err == nil && project.ID != r.Game {
		err = fmt.Errorf("the recording is of the game %q, not %q", r.Game, project.ID)
	}
	return project, err
}

func (a *app) verify(file string, project *session.Project, r *timeline.Recording, shot string) error {
	o := (&console{app: a}).connect(session.Options{})
	if shot != "" {
		o.Effects = &fx.Effects{}
	}
	replay, err := project.Replay(r, o)
	if err != nil {
		return err
	}
	defer replay.Close()
	for !replay.Done() {
		replay.Advance()
	}
	if shot != "" {
		err = a.writeShot(replay.Session, shot, "")
	}
	a.summary(replay.Session)
	return cmp.Or(err, verdict(file, replay))
}

func verdict(file string, replay *session.Replay) error {
	if replay.Difference != nil {
		return fmt.Errorf("%s: %w", file, replay.Difference)
	}
	if replay.Failure != nil {
		return errReported
	}
	return nil
}

func (a *app) watchReplay(file string, project *session.Project, r *timeline.Recording, shot string) error {
	s, err := a.NewWindow(nil)
	if err == nil {
		err = s.PlayRecording(project, r)
	}
	if err != nil {
		return err
	}
	replay := s.Game.Replay
	err = s.Run(window.Options{Title: replay.Now.Game.Title + " (replay)", Shot: shot})
	return cmp.Or(err, verdict(file, replay))
}
