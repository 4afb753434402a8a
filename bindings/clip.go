package bindings

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/script"
	"perigee/engine/sim/anim"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/space3d"
	"perigee/engine/sim/world"
)

const (
	mostFrames = 4096
	mostMarks  = 256
)

var clipShape = &script.Shape{Name: "Clip", Doc: "A sequence of frames from a sheet, or an animation from a glTF file.", Keys: []string{
	"sheet?: string -- The id of the sheet.", "row?: integer -- The row that holds its frames, from 0. Without it, frames count on from row to row.",
	"frames?: integer|(integer|string)[] -- How many, or a list of numbers counted from 0, or of an atlas's names.",
	"first?: integer -- The frame at which a count of frames starts. Default 0.",
	"tag?: string -- In place of frames, an animation in the sheet's file.",
	"duration?: number|number[] -- Seconds for every frame, or for each. Default: as the sheet's file says, or 0.1.",
	"file?: string -- In place of a sheet, the path of a .glb or .gltf file. The clip moves the bones of an entity's model.",
	"animation?: string -- Its name in that file, if there are several.",
	"fade?: number -- The seconds that a 3D clip takes to blend in from the one before. Default 0.2.",
	"loop?: boolean -- Without it, the clip holds its last frame. Default: as its tag says, or false.",
	"events?: table<string, number|number[]> -- For each name, its positions in the clip, counted from 0. In a 3D clip, its seconds.",
}}

func init() {
	register(script.Module{
		Kinds: []script.Kind{{Name: "clip", Shape: clipShape, Load: loadClip}},
		Fields: []script.Field{
			{Name: "clip", Type: "string?", Late: true, Steady: true, Doc: "The id of the clip that it plays. Setting the one already playing changes nothing; nil stops it.",
				Get: func(c script.Call, e *world.Entity) lua.LValue {
					if p, plays := sim.Clips.Of(c.Sim).Playing(e); plays {
						return lua.LString(p.Clip)
					}
					return lua.LNil
				},
				Check: func(a script.Arg) { script.Key(a, "clip", sim.Clips.Of(a.Sim).Defined) },
				Set: func(a script.Arg, e *world.Entity) {
					clips := sim.Clips.Of(a.Sim)
					if a.Nil() {
						clips.Stop(e)
					} else if p, plays := clips.Playing(e); !plays || p.Clip != a.String() {
						play(a, e, 1, nil)
					}
				}},
		},
		Methods: []script.Func{
			{Name: "play", Sig: "clip: string, speed?: number, fade?: number", When: script.Changes,
				Doc: "Starts a clip from its first frame, even if it is playing. A speed of 2 is twice as fast; the maximum is 100. A 3D clip blends in over `fade` seconds, or those of its definition.",
				Call: func(c script.Call) int {
					play(c.Arg(1), c.Self(), c.Arg(2).Or(1).Between(0, anim.FastestClip), numberIfGiven(c.Arg(3), 0, space3d.LongestFade))
					return 0
				}},
		},
		Events: []script.Event{
			{Name: anim.MarkEvent, Sig: "entity: Entity, name: string, clip: string", Doc: "Once each time a clip enters a frame that has an event. An interrupted clip raises no more."},
			{Name: anim.FinishedEvent, Sig: "entity: Entity, clip: string", Doc: "Once, when the last frame of a clip that does not loop has been shown for its duration."},
		},
	})
}

func play(clip script.Arg, e *world.Entity, rate float64, fade *float64) {
	id, defined := script.Key(clip, "clip", sim.Clips.Of(clip.Sim).Defined)
	clip.Charge(20)
	sim.Clips.Of(clip.Sim).Play(e, id, rate)
	if defined.Motion != nil {
		sim.Space.Of(clip.Sim).Blend(e, id, rate, *cmp.Or(fade, &defined.Motion.Fade))
	}
}

func loadClip(id string, r script.Record) {
	if !r.Get("file").Nil() {
		sim.Clips.Of(r.Sim).Defined[id] = motionClip(r)
		return
	}
	refuseKeys(r, "a clip that has no file", "animation", "fade")
	sheetID := r.Get("sheet").String()
	if !r.Runtime.Definitions.Has("sheet", sheetID) {
		r.Get("sheet").Fail("%s", fault.Unknown("sheet", sheetID, r.Runtime.Definitions.IDs("sheet")))
	}
	frames, loops := clipFrames(r, sheetID)
	events := r.Get("events").Record(nil)
	clip := sheetClip(r, sheetID, frames, clipMarks(events, len(frames)))
	clip.Loop = r.Get("loop").Or(loops).Bool()
	if given := r.Get("duration"); !given.Nil() {
		durations := oneOrMany(given)
		if given.IsTable() && len(durations) != len(frames) {
			given.Fail("it has %d frames and %d durations", len(frames), len(durations))
		}
		clip.Seconds = 0
		for i := range frames {
			clip.Durations[i] = durations[i%len(durations)].Between(anim.ShortestFrame, script.Largest)
			clip.Seconds += clip.Durations[i]
		}
	}
	sim.Clips.Of(r.Sim).Defined[id] = clip
}

func clipMarks(events script.Record, frames int) (marks []anim.Mark) {
	for _, name := range events.Names() {
		var positions []int
		for _, at := range oneOrMany(events.Get(name)) {
			position := at.Int(0, 1<<30)
			switch {
			case position >= frames:
				at.Fail("the event %q is at position %d, and the clip's last is %d", name, position, frames-1)
			case slices.Contains(positions, position):
				at.Fail("the event %q is at position %d twice", name, position)
			case len(marks)+len(positions) == mostMarks:
				at.Fail("a clip can have %d events", mostMarks)
			}
			positions = append(positions, position)
		}
		slices.Sort(positions)
		for earlier, position := range positions {
			marks = append(marks, anim.Mark{Position: position, Name: name, Earlier: earlier})
		}
	}
	slices.SortStableFunc(marks, func(a, b anim.Mark) int { return cmp.Compare(a.Position, b.Position) })
	return marks
}
