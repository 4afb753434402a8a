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
	"sheet?: string -- The id of the sheet.", "row?: integer -- Counted from 0. Default 0.",
	"frames?: integer|integer[] -- How many from the start of the row, or a list of columns counted from 0.",
	"duration?: number|number[] -- Seconds for every frame, or for each. Default 0.1.",
	"file?: string -- In place of a sheet, the path of a .glb or .gltf file. The clip moves the bones of an entity's model.",
	"animation?: string -- Its name in that file, if there are several.",
	"fade?: number -- The seconds that a 3D clip takes to blend in from the one before. Default 0.2.",
	"loop?: boolean -- Without it, the clip holds its last frame.",
	"events?: table<string, number|number[]> -- For each name, its positions in the clip, counted from 0. In a 3D clip, its seconds.",
}}

func init() {
	register(script.Module{
		Kinds: []script.Kind{{Name: "clip", Shape: clipShape, Load: loadClip}},
		Fields: []script.Field{
			{Name: "clip", Type: "string?", Late: true, Steady: true, Doc: "The id of the clip that it plays. Setting the one already playing changes nothing; nil stops it.",
				Get: func(c script.Call, e *world.Entity) lua.LValue {
					if p := sim.Clips.Of(c.Sim).Playing(e); p != nil {
						return lua.LString(p.Clip)
					}
					return lua.LNil
				},
				Check: func(a script.Arg) { script.Key(a, "clip", sim.Clips.Of(a.Sim).Defined) },
				Set: func(a script.Arg, e *world.Entity) {
					clips := sim.Clips.Of(a.Sim)
					if a.Nil() {
						clips.Stop(e)
					} else if p := clips.Playing(e); p == nil || p.Clip != a.String() {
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
	clip := &anim.Clip{Sheet: r.Get("sheet").String(), Loop: r.Get("loop").Bool()}
	if !r.Runtime.Definitions.Has("sheet", clip.Sheet) {
		r.Get("sheet").Fail("%s", fault.Unknown("sheet", clip.Sheet, r.Runtime.Definitions.IDs("sheet")))
	}
	clip.Frames = clipFrames(r, clip.Sheet)
	durations := oneOrMany(r.Get("duration").Or(0.1))
	if r.Get("duration").IsTable() && len(durations) != len(clip.Frames) {
		r.Get("duration").Fail("it has %d frames and %d durations", len(clip.Frames), len(durations))
	}
	for i := range clip.Frames {
		clip.Durations = append(clip.Durations, durations[i%len(durations)].Between(anim.ShortestFrame, script.Largest))
		clip.Seconds += clip.Durations[i]
	}
	clip.Marks = clipMarks(r.Get("events").Record(nil), len(clip.Frames))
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

func clipFrames(r script.Record, sheetID string) (frames []int) {
	sheet, given := r.Sim.Catalog.Sheets[sheetID], r.Get("frames")
	row, rows := r.Get("row").Or(0).Int(0, 1<<30), sheet.Frames/sheet.Columns
	if row >= rows {
		r.Get("row").Fail("row %d is outside the sheet %q, whose last is %d", row, sheetID, rows-1)
	}
	add := func(column int) {
		if column >= sheet.Columns {
			given.Fail("frame %d is outside the sheet %q, whose rows have frames 0 to %d", column, sheetID, sheet.Columns-1)
		}
		if len(frames) == mostFrames {
			given.Fail("a clip can have %d frames", mostFrames)
		}
		frames = append(frames, row*sheet.Columns+column)
	}
	if !given.IsTable() {
		for column := range given.Int(1, 1<<30) {
			add(column)
		}
		return frames
	}
	for _, column := range given.List() {
		add(column.Int(0, 1<<30))
	}
	if len(frames) == 0 {
		given.Fail("it has no frames")
	}
	return frames
}
