package workbench

import (
	"math"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/sim/collide2d"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

const (
	oneWayColor   geom.Color = 0x4dd2ffff // what can be jumped up through
	asleepColor   geom.Color = 0x7f8aa8ff
	strainedColor geom.Color = 0xff4040ff // a joint that is near to breaking
)

// path draws lines through points in the world.
func (p overlayPen) path(color geom.Color, points ...geom.Vec) {
	look := p.look(drawlist.Line, color, 1)
	look.Points = points
	p.list.Add(&look, 0, 0, 0)
}

// ring draws a circle whose radius is in screen pixels.
func (p overlayPen) ring(at geom.Vec, radius float64, color geom.Color, fill float64) {
	look := p.look(drawlist.Circle, color, fill)
	look.Radius = radius / p.zoom
	p.list.Add(&look, at.X, at.Y, 0)
}

func inWorld(pose world.Pose, local geom.Vec) geom.Vec {
	return geom.Vec{X: pose.X, Y: pose.Y}.Add(local.Rotate(pose.Angle))
}

func (o *overlay) paintPhysics(pen overlayPen, s *sim.Sim, between float64) {
	space, view := sim.Physics.Of(s), pen.list.Visible()
	for _, row := range space.Bodies() {
		if row.Live() && row.Data.Bounds().Overlaps(view) {
			o.paintBody(pen, row.Data, row.Entity.Between(between))
		}
	}
	if !o.off[contactsPart.ID] {
		space.AllTouches(func(t physics.Touch) {
			if t.Impulse > 0 && view.Contains(t.At) {
				pen.path(contactsPart.Color, t.At.Sub(t.Normal.Scale(6/pen.zoom)), t.At.Add(t.Normal.Scale(6/pen.zoom)))
			}
		})
	}
	for _, row := range space.Joints() {
		if pose, whole := space.Pose(row.Entity, between); whole && row.Live() && !o.off[jointsPart.ID] {
			second := s.World.Get(row.Data.B)
			pen.joint(&row.Data, pose, inWorld(second.Between(between), space.Body(second).LocalCenter()))
		}
	}
}

func partOfShape(b *physics.Body, shape *physics.ShapeSpec) sim.OverlayPart {
	part := bodiesPart
	switch {
	case shape.Sensor:
		part = sensorsPart
	case shape.OneWay || b.Type == physics.Static:
		part = collisionPart
	case b.Asleep:
		part.Color = asleepColor
	}
	if shape.OneWay {
		part.Color = oneWayColor
	}
	return part
}

func (o *overlay) paintBody(pen overlayPen, b *physics.Body, pose world.Pose) {
	shapes := b.AllShapes()
	b.EachHull(func(number int, hull collide2d.Hull) {
		if part := partOfShape(b, &shapes[number]); !o.off[part.ID] {
			pen.hull(b, &shapes[number], hull, pose, part.Color)
		}
	})
	for i := range shapes {
		if part := partOfShape(b, &shapes[i]); shapes[i].Shape == physics.Concave && !o.off[part.ID] {
			look := pen.look(drawlist.Polygon, part.Color, 0)
			look.Points = shapes[i].Corners()
			pen.list.Add(&look, pose.X, pose.Y, pose.Angle)
		}
	}
	if center := b.LocalCenter(); b.Type == physics.Dynamic && center != (geom.Vec{}) && !o.off[bodiesPart.ID] {
		at, arm := inWorld(pose, center), 4/pen.zoom
		pen.path(bodiesPart.Color, at.Add(geom.Vec{X: -arm, Y: -arm}), at.Add(geom.Vec{X: arm, Y: arm}))
		pen.path(bodiesPart.Color, at.Add(geom.Vec{X: -arm, Y: arm}), at.Add(geom.Vec{X: arm, Y: -arm}))
	}
}

// hull draws one convex part of a shape. The parts of a concave shape are faint, since its outline is drawn over them.
func (p overlayPen) hull(b *physics.Body, shape *physics.ShapeSpec, hull collide2d.Hull, pose world.Pose, color geom.Color) {
	fill := 0.15
	if shape.Sensor || b.Type != physics.Static {
		fill = 0
	}
	look, at := p.look(drawlist.Polygon, color, fill), geom.Vec{X: pose.X, Y: pose.Y}
	look.Points = hull.Points
	switch {
	case len(hull.Points) == 1:
		look.Shape, look.Radius, at = drawlist.Circle, hull.Radius, inWorld(pose, hull.Points[0])
		if b.Type == physics.Dynamic && !b.FixedAngle { // a spoke shows how it turns
			p.path(color.Fade(0.6), at, at.Add(geom.Vec{X: hull.Radius}.Rotate(pose.Angle)))
		}
	case len(hull.Points) == 2 && hull.Radius > look.LineWidth/2:
		look.Points = capsule(hull)
	case len(hull.Points) == 2:
		look.Shape, look.Color = drawlist.Line, color
	case shape.Shape == physics.Concave:
		look.Outline, look.LineWidth = color.Fade(0.25), look.LineWidth/2
	}
	p.list.Add(&look, at.X, at.Y, pose.Angle)
	if shape.SurfaceSpeed != 0 {
		p.beltArrow(hull, pose, math.Copysign(1, shape.SurfaceSpeed), color)
	}
}

// capsule returns the outline of a thick line.
func capsule(line collide2d.Hull) (points []geom.Vec) {
	for end := range 2 {
		out := line.Normal(1 - end).Scale(line.Radius)
		for angle := 0.0; angle <= 180; angle += 22.5 {
			points = append(points, line.Points[end].Add(out.Rotate(angle)))
		}
	}
	return points
}

// beltArrow shows which way the top of a conveyor runs.
func (p overlayPen) beltArrow(hull collide2d.Hull, pose world.Pose, sign float64, color geom.Color) {
	top := inWorld(pose, hull.Surface(geom.Vec{Y: -1}, hull.Middle()))
	at := func(x, y float64) geom.Vec {
		return top.Add(geom.Vec{X: sign * x, Y: y}.Rotate(pose.Angle).Scale(1 / p.zoom))
	}
	for _, x := range []float64{-10, 0, 10} {
		p.path(color, at(x-3, -6), at(x+3, 0), at(x-3, 6))
	}
}

// jointColor goes from the part's colour to red as a joint nears its breaking point.
func jointColor(j *physics.Joint) geom.Color {
	strain := 0.0
	if j.BreakForce != nil && *j.BreakForce > 0 {
		strain = j.Force / *j.BreakForce
	}
	if j.BreakTorque != nil && *j.BreakTorque > 0 {
		strain = max(strain, j.Torque / *j.BreakTorque)
	}
	return jointsPart.Color.Mix(strainedColor, min(strain, 1))
}

// joint draws a joint. center is its second body's centre of mass.
func (p overlayPen) joint(j *physics.Joint, pose physics.JointPose, center geom.Vec) {
	color, a, b := jointColor(j), pose.AnchorA, pose.AnchorB
	switch j.Kind {
	case physics.Pivot:
		p.limitArc(j, pose, center, color)
		p.ring(b, 5, color, 0)
	case physics.Weld:
		square := p.look(drawlist.Rect, color, 1)
		square.W, square.H = 7/p.zoom, 7/p.zoom
		p.list.Add(&square, b.X, b.Y, 0)
	case physics.Slider, physics.Wheel:
		p.track(j, pose, color)
		p.ring(b, 4, color, 1)
	case physics.Gear:
		p.path(color.Fade(0.4), a, b)
		p.ring(a, 9, color, 0)
		p.ring(b, 9, color, 0)
	default:
		switch {
		case j.Kind == physics.Spring:
			p.path(color, zigzag(a, b, 5/p.zoom)...)
		case j.Kind == physics.Rope && pose.Distance < j.Length-1: // it is slack
			p.path(color.Fade(0.4), a, b)
		default:
			p.path(color, a, b)
		}
		p.ring(a, 2.5, color, 1)
		p.ring(b, 2.5, color, 1)
	}
}

func zigzag(from, to geom.Vec, width float64) []geom.Vec {
	const turns = 10
	along := to.Sub(from)
	aside := along.Rotate(90).Scale(width / max(along.Length(), 1e-9))
	points := []geom.Vec{from}
	for i := range turns {
		points = append(points, from.Lerp(to, (float64(i)+0.5)/turns).Add(aside))
		aside = aside.Scale(-1)
	}
	return append(points, to)
}

// limitArc draws the angles between a pivot's limits, and a hand that points at the second body's centre of mass.
func (p overlayPen) limitArc(j *physics.Joint, pose physics.JointPose, center geom.Vec, color geom.Color) {
	if j.Min == nil || j.Max == nil || *j.Max-*j.Min >= 360 {
		return
	}
	const steps = 12
	hand := geom.Vec{Y: -1}.Rotate(pose.Angle)
	if arm := center.Sub(pose.AnchorB); arm.Length() > 1 {
		hand = arm.Scale(1 / arm.Length())
	}
	rim := func(angle float64) geom.Vec {
		return pose.AnchorB.Add(hand.Rotate(angle - pose.Angle).Scale(28 / p.zoom))
	}
	points := []geom.Vec{pose.AnchorB}
	for i := range steps + 1 {
		points = append(points, rim(geom.Lerp(*j.Min, *j.Max, float64(i)/steps)))
	}
	p.path(color.Fade(0.5), slices.Concat(points, points[:1])...)
	p.path(color, pose.AnchorB, rim(pose.Angle))
}

// track draws the line that a slider or a wheel runs on, with a bar at each limit.
func (p overlayPen) track(j *physics.Joint, pose physics.JointPose, color geom.Color) {
	bar := pose.Axis.Rotate(90).Scale(5 / p.zoom)
	end := func(limit *float64, open float64) geom.Vec {
		if limit == nil {
			return pose.AnchorA.Add(pose.Axis.Scale(open))
		}
		at := pose.AnchorA.Add(pose.Axis.Scale(*limit))
		p.path(color, at.Sub(bar), at.Add(bar))
		return at
	}
	p.path(color, end(j.Min, min(pose.Distance, 0)-20/p.zoom), end(j.Max, max(pose.Distance, 0)+20/p.zoom))
}
