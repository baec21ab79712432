package looks

import (
	"glint/assets/sprite"
	"glint/sharedgame/skeleton"
)

// Figure returns the clips, bones and attachments of a model. The server warns of the faults in its .skc.
func (l *Looks) Figure(name string) *skeleton.Figure {
	figure, known := l.figures[name]
	if !known {
		if sprite.Named(name) {
			l.Sprite(name)
		}
		if name == "" || sprite.Named(name) {
			figure = skeleton.Load(nil, "", nil)
		} else {
			figure = skeleton.Load(l.library.Files(), name, l.Model(name, 0).Geometry)
		}
		l.figures[name] = figure
	}
	return figure
}
