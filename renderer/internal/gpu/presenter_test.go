package gpu

import (
	"errors"
	"fmt"
	"image"
	"testing"

	"glint/renderer/internal/vk"
)

func TestWhatMakesASwapchainAnew(t *testing.T) {
	worse := fmt.Errorf("presenting: %w", vk.ErrSuboptimal)
	for name, c := range map[string]struct {
		results []error
		stale   bool
		err     error
	}{
		"it fits":                  {results: []error{nil, nil}},
		"it has come to fit worse": {results: []error{nil, worse}, stale: true},
		"it has never fitted":      {results: []error{worse, worse}},
		"it is out of date":        {results: []error{vk.ErrOutOfDate}, stale: true},
		"the device is lost":       {results: []error{nil, vk.ErrDeviceLost}, err: vk.ErrDeviceLost},
	} {
		p := Presenter{size: image.Pt(640, 360)}
		var err error
		for _, result := range c.results {
			err = p.presented(result)
		}
		if stale := p.size == (image.Point{}); stale != c.stale || !errors.Is(err, c.err) {
			t.Errorf("%s: made anew is %v, with the error %v", name, stale, err)
		}
	}
}
