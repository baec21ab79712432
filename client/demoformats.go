package client

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"glint/assets"
	"glint/client/internal/demo"
	"glint/client/internal/dm2"
	"glint/sharedgame/protocol"
)

const demoExtension, classicDemoExtension = ".demo", ".dm2"

// IsDemoName reports whether a file's extension is that of a demo, of Glint or of Quake II.
func IsDemoName(name string) bool {
	return strings.EqualFold(filepath.Ext(name), demoExtension) || isClassicName(name)
}

func isClassicName(name string) bool {
	return strings.EqualFold(filepath.Ext(name), classicDemoExtension)
}

// IsDemo tells a demo by its content, or else by its name.
func IsDemo(name string, data []byte) bool { return demo.Is(data) || dm2.Is(data) || IsDemoName(name) }

func newDemoSource(name string, data []byte, library *assets.Library) (demo.Source, error) {
	if dm2.Is(data) || isClassicName(name) && !demo.Is(data) {
		return dm2.NewReader(data, library)
	}
	return demo.NewReader(data)
}

// DemoDescription says what a demo is.
type DemoDescription struct {
	Kind, Map string
	Frames    int // its snapshots
}

// DescribeDemo reads all of a demo, so a broken one is an error.
func DescribeDemo(name string, data []byte) (d DemoDescription, err error) {
	source, err := newDemoSource(name, data, nil)
	for err == nil {
		var update protocol.Update
		if update, err = source.Next(); update.Kind == protocol.UpdateSnapshot {
			d.Frames++
		}
	}
	if !errors.Is(err, io.EOF) {
		return d, fmt.Errorf("%s: %w", name, err)
	}
	d.Kind, d.Map = "dm2", source.Stream().Gamestate.Configstrings.Get(protocol.ConfigMap)
	if demo.Is(data) {
		d.Kind = "demo"
	}
	return d, nil
}

// frameNumber is a snapshot's tick, or in a Quake II demo the number of its frame.
func frameNumber(s *protocol.Snapshot) int64 {
	if s.Classic.Exists {
		return s.Tick / dm2.TicksPerFrame
	}
	return s.Tick
}
