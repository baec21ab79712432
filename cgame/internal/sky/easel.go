package sky

import (
	"context"

	"glint/cgame/internal/sky/physical"
)

const (
	// A draft is quick enough for a level's start and a moving sun.
	draftWidth, fineWidth = 1024, 2048
	// The sky is painted anew when the sun has moved by repaintAngle, and is of no use beyond staleAngle.
	repaintAngle, staleAngle = 0.5, 10
)

type painting struct {
	physical.Sky
	of physical.Conditions
}

// easel keeps the newest physical sky, and paints the next beside the frames.
type easel struct {
	painter *physical.Painter
	shown   *painting // nil before the first

	// The painting in progress, if done is not nil.
	next   physical.Conditions
	done   chan *painting
	cancel context.CancelFunc
}

// alike ignores the width, unless only one of the two has a picture.
func alike(a, b physical.Conditions, degrees float32) bool {
	return a.Planet == b.Planet && a.Moon == b.Moon && a.Cover == b.Cover && (a.Width == 0) == (b.Width == 0) &&
		within(toward(a.Elevation, a.Azimuth), toward(b.Elevation, b.Azimuth), degrees)
}

// show returns the best sky that there is for some conditions, or nil. With wait it depends only on the calls made.
func (e *easel) show(want physical.Conditions, wait bool) *painting {
	if e.done != nil && (wait || e.next.Width == fineWidth && !alike(e.next, want, staleAngle)) {
		e.cancel()
		e.done = nil
	}
	if len(e.done) > 0 {
		e.cancel()
		e.shown, e.done = <-e.done, nil
	}
	if e.done != nil || e.shown != nil && alike(e.shown.of, want, repaintAngle) && e.shown.of.Width >= want.Width {
		return e.shown
	}
	if e.painter == nil {
		e.painter = physical.NewPainter()
	}
	if wait {
		e.shown = &painting{e.painter.Paint(context.Background(), want), want}
		return e.shown
	}
	if e.shown == nil || !alike(e.shown.of, want, staleAngle) {
		want.Width = min(want.Width, draftWidth)
	}
	e.begin(want)
	return e.shown
}

func (e *easel) begin(c physical.Conditions) {
	ctx, cancel := context.WithCancel(context.Background())
	done, painter := make(chan *painting, 1), e.painter
	e.next, e.done, e.cancel = c, done, cancel
	go func() { done <- &painting{painter.Paint(ctx, c), c} }()
}
