package client

import "glint/renderer/scene"

const (
	// pathsPerFrame is about how many a frame of a photo traces in all: few enough that a window keeps answering.
	pathsPerFrame = 1 << 19
	// maxPathStep is the most that a frame adds for each pixel.
	maxPathStep = 16
)

// take counts the paths a pixel that the renderer has summed for one photo.
type take struct {
	number uint32
	paths  int
}

func (t *take) restart() { t.number, t.paths = t.number+1, 0 }

// advance makes a frame ask for a few more paths, up to a goal.
func (t *take) advance(frame *scene.Frame, goal int) {
	if t.paths > goal {
		t.restart()
	}
	step := min(max(pathsPerFrame/(frame.Size.X*frame.Size.Y), 1), maxPathStep)
	t.paths = min(t.paths+step, goal)
	frame.Photo, frame.Take = t.paths, t.number
}
