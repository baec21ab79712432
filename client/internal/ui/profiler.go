package ui

import (
	"image"
	"math"
	"slices"
	"time"

	"glint/renderer/scene"
)

const (
	// A figure goes all but 1/e of the way to a new value in smoothing.
	smoothing = 400 * time.Millisecond
	// A pass that has not run for forgetAfter leaves the list.
	forgetAfter = time.Second

	nameColumns, barColumns, timeColumns = 12, 12, 8
)

// Profiler is a panel of the device's time in each pass. The zero value is empty.
type Profiler struct {
	// These describe the last frame.
	Traced image.Point
	API    string
	Memory int // in bytes

	passes []pass
	next   int // where the next pass of the frame belongs, if it is new
}

type pass struct {
	name         string
	latest, mean float64 // in milliseconds
	fresh        bool    // it has no mean yet
	idle         time.Duration
}

// Add takes the next pass of a frame.
func (p *Profiler) Add(name string, took time.Duration) {
	i := slices.IndexFunc(p.passes, func(known pass) bool { return known.name == name })
	if i < 0 {
		i, p.passes = p.next, slices.Insert(p.passes, p.next, pass{name: name, fresh: true})
	}
	p.passes[i].latest += took.Seconds() * 1000
	p.passes[i].idle, p.next = 0, i+1
}

// EndFrame follows the passes of a frame that came elapsed after the one before.
func (p *Profiler) EndFrame(elapsed time.Duration) {
	p.passes, p.next = slices.DeleteFunc(p.passes, func(old pass) bool { return old.idle > forgetAfter }), 0
	kept := math.Exp(-elapsed.Seconds() / smoothing.Seconds())
	for i := range p.passes {
		pass := &p.passes[i]
		if pass.fresh {
			pass.mean, pass.fresh = pass.latest, false
		}
		pass.mean, pass.latest = pass.latest+(pass.mean-pass.latest)*kept, 0
		pass.idle += elapsed
	}
}

// Draw puts the panel in the top right corner of a frame.
func (p *Profiler) Draw(frame *scene.Frame, font *Font) {
	const columns = nameColumns + barColumns + timeColumns
	face := font.smallFace(frame.Size)
	cell, margin := face.cell, face.margin()
	gap := cell.Y / 2
	corner := image.Pt(frame.Size.X-columns*cell.X-2*margin.X, margin.X+margin.Y)
	// A long list is set closer, to fit.
	rest := 4*cell.Y + 2*gap
	steps := max(len(p.passes)-1, 0)
	pitch := min(cell.Y, max(frame.Size.Y-2*corner.Y-rest, 0)/max(steps, 1))
	line := pen{frame, face, corner}
	line.panel(image.Pt(columns*cell.X, steps*pitch+rest))
	down := func(more int) { line.at = image.Pt(corner.X, line.at.Y+cell.Y+more) }
	rule := func() {
		down(gap)
		fill(frame, image.Rect(0, 0, columns*cell.X, face.hairline()).Add(line.at).Sub(image.Pt(0, gap/2)), trackColor)
	}

	var total, longest float64
	for _, pass := range p.passes {
		total, longest = total+pass.mean, max(longest, pass.mean)
	}
	line.write("GPU frame, ms", typedColor)
	line.number(total, 2, columns-len("GPU frame, ms"), typedColor)
	rule()
	for i, pass := range p.passes {
		if i > 0 {
			down(pitch - cell.Y)
		}
		line.write(pass.name[:min(len(pass.name), nameColumns-1)], textColor)
		line.at.X = corner.X + nameColumns*cell.X
		line.bar(pass.mean/max(longest, 1e-6), barColumns)
		line.number(pass.mean, 2, timeColumns, textColor)
	}

	rule()
	line.write("traced      ", faintColor)
	line.number(float64(p.Traced.X), 0, 0, textColor)
	line.write("x", textColor)
	line.number(float64(p.Traced.Y), 0, 0, textColor)
	line.at.X = corner.X + (columns-len(p.API))*cell.X
	line.write(p.API, textColor)
	down(0)
	line.write("memory      ", faintColor)
	line.number(float64(p.Memory)/(1<<20), 0, 0, textColor)
	line.write(" MB", textColor)
}
