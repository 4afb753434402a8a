package sim

import (
	"perigee/engine/sim/anim"
	"perigee/engine/sim/camera"
	"perigee/engine/sim/inventory"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/picture"
	"perigee/engine/sim/sound"
	"perigee/engine/sim/space3d"
	"perigee/engine/sim/spatial"
	"perigee/engine/sim/steer"
	"perigee/engine/sim/tiles"
)

// The parts of every simulation. Each name is a key in saved files, and must not change.
var (
	Areas       = newPart("areas", func(s *Sim) *steer.Areas { return steer.NewAreas(s.World) })
	Inventories = newPart("inventories", func(s *Sim) *inventory.Store { return inventory.New(s.World, &s.Events) })
	Lifetimes   = newPart("lifetimes", newTablePart[float64]) // the seconds that entities have left
	Physics     = newPart("physics", newPhysics)
	Attachments = newPart("attachments", func(s *Sim) *anim.Attachments { return anim.NewAttachments(s.World) })
	Tweens      = newPart("tweens", func(s *Sim) *anim.Tweens { return anim.NewTweens(s.World, &s.Events) })
	Clips       = newPart("clips", func(s *Sim) *anim.Clips { return anim.NewClips(s.World, &s.Events) })
	Camera      = newPart("camera", func(s *Sim) *camera.Camera { return camera.New(s.World, s.Size()) })
	Lighting    = newPart("lighting", func(*Sim) *picture.Lighting { return picture.NewLighting() })
	Lights      = newPart("lights", func(s *Sim) *picture.Catalog[picture.Light] { return picture.NewCatalog[picture.Light](s.World) })
	Filters     = newPart("filters", func(s *Sim) *picture.Catalog[picture.Filter] { return picture.NewCatalog[picture.Filter](s.World) })
	Cameras     = newPart("cameras", func(s *Sim) *picture.Views { return picture.NewViews(s.World) })
	Movers      = newPart("movers", func(s *Sim) *physics.Movers { return physics.NewMovers(Physics.Of(s)) })
	Overlay     = newPart("overlay", func(*Sim) *OverlayParts { return &OverlayParts{} })
	Particles   = newPart("emitters", newEmitters)
	Search      = newPart("watches", func(s *Sim) *spatial.Watches { return spatial.NewWatches(s.World, &s.Events) })
	Sounds      = newPart("sounds", func(s *Sim) *sound.Board { return sound.NewBoard(s.World) })
	Space       = newPart("space3d", func(s *Sim) *space3d.Space { return space3d.New(s.World, Clips.Of(s)) })
	Crowd       = newPart("crowd", func(s *Sim) *steer.Crowd { return steer.NewCrowd(s.World, &s.Roll) })
	Courses     = newPart("courses", func(s *Sim) *steer.Courses { return steer.NewCourses(s.World, &s.Events, Crowd.Of(s), &s.Roll) })
	Facings     = newPart("facings", func(s *Sim) *steer.Facings { return steer.NewFacings(s.World) })
	Maps        = newPart("map_edits", func(s *Sim) *tiles.Maps { return tiles.NewMaps(s.Catalog.Library, &s.Roll) })
	Tilemap     = newPart("tilemap", func(s *Sim) *ShownMap { return &ShownMap{maps: Maps.Of(s)} })
	Views       = newPart("grid_views", func(s *Sim) *tiles.Views { return tiles.NewViews(s.World, &s.Roll) })
	Solids      = newPart("solid_cells", func(s *Sim) *tiles.Solids {
		return tiles.NewSolids(s.World, Physics.Of(s), Maps.Of(s), &s.Roll, s.Absent)
	})
)

// UnitsPerInstruction turns the engine's units of work into Lua instructions.
const UnitsPerInstruction = 4

func newPhysics(s *Sim) *physics.Space {
	space := physics.New(s.World, &s.Events, s.Limits.Contacts)
	space.MostWork = max(s.Limits.EngineWork, (s.Limits.Work+1)*UnitsPerInstruction)
	return space
}
