package menu

import (
	"fmt"
	"math"
	"slices"

	"glint/client/internal/hud"
)

// benchmarkDemo is the built-in one.
const benchmarkDemo = "timedemo"

func benchmarkScreen(m *Menu) page {
	run := func() {
		m.game.Run(func(bool) { m.run(set("timedemo", "0"), set("timedemo_frames", "0")) },
			set("timedemo", "1"), set("timedemo_frames", m.forms.benchmarkFrames), Command{"demo", benchmarkDemo})
	}
	p := page{title: "Benchmark", about: "Plays the built-in demo as fast as this computer can draw it, at the window's size. Escape gives it up."}
	p.rows = append([]row{
		button("Run", "", run).as(primary),
		choice("Length", "Without a GPU, a frame can take seconds.", local(&m.forms.benchmarkFrames), options("0", "The whole demo", "200", "200 frames", "20", "20 frames")).setApart(),
	}, m.qualityRows()...)
	if result := m.game.Benchmark(); result != nil {
		p.figure = func(area hud.Box) { m.drawBenchmark(result, area) }
	}
	return p
}

func (m *Menu) drawBenchmark(b *Benchmark, card hud.Box) {
	const padding, tallest = 1, 26
	card.H = min(card.H, tallest)
	m.paper.Plate(card, hud.Sheet)
	x, y, room := card.X+padding, card.Y+padding+1, card.W-2*padding
	width := m.paper.Write(hud.Pen{Face: hud.Heading, Ink: hud.Accent}, x, y, room, precise(b.FPS)) + 0.5
	m.paper.Write(hud.Pen{Ink: hud.Grey}, x+width, y+0.35, room-width, "frames a second")
	y += 2.4
	for i, figure := range [...]struct {
		name  string
		value float64
	}{{"Median", b.Median}, {"99%", b.P99}, {"Worst", b.Worst}} {
		left := x + room/3*float32(i)
		m.paper.Write(hud.Pen{Ink: hud.Grey}, left, y, room/3, figure.name)
		m.paper.Write(hud.Pen{Ink: hud.White}, left, y+1.3, room/3, precise(figure.value)+" ms")
	}
	foot := card.Bottom() - padding - 1.8
	m.drawFrameTimes(b, hud.Box{X: x, Y: y + 4, W: room, H: foot - y - 5.4})
	m.paper.Write(hud.Pen{Ink: hud.Grey}, x, foot, room, fmt.Sprintf("%d frames of %d x %d  %s", len(b.Frames), b.Size.X, b.Size.Y, b.API))
	m.paper.Write(hud.Pen{Ink: hud.Grey}, x, foot+1.3, room, b.Device)
}

// precise has three digits, or no fraction.
func precise(value float64) string {
	if value >= 99.95 {
		return fmt.Sprintf("%.0f", value)
	}
	return fmt.Sprintf("%.3g", value)
}

// drawFrameTimes gives each column the slowest of its frames, so that no stutter is averaged away.
func (m *Menu) drawFrameTimes(b *Benchmark, area hud.Box) {
	const columnsPerEm = 4
	top := roundUp(b.Worst)
	m.paper.Fill(area, hud.Well)
	m.paper.Write(hud.Pen{Ink: hud.Grey}, area.X, area.Y-0.8, area.W/2, "Frame time")
	m.paper.Write(hud.Pen{Ink: hud.Grey, Anchor: 1}, area.Right(), area.Y-0.8, area.W/2, "0 to "+precise(top)+" ms")
	for quarter := range 4 {
		m.paper.Fill(hud.Box{X: area.X, Y: area.Y + area.H*float32(quarter)/4, W: area.W, H: 0.05}, hud.Track)
	}
	columns := min(len(b.Frames), int(area.W*columnsPerEm))
	for i := range columns {
		took := 1000 * slices.Max(b.Frames[i*len(b.Frames)/columns:(i+1)*len(b.Frames)/columns]).Seconds()
		ink, width, height := hud.Accent, area.W/float32(columns), max(area.H*float32(min(took/top, 1)), 0.1)
		if took > 2*b.Median {
			ink = hud.Alarm
		}
		m.paper.Fill(hud.Box{X: area.X + width*float32(i), Y: area.Bottom() - height, W: 0.75 * width, H: height}, ink)
	}
}

// roundUp returns the next of 1, 2, 4, 6, 8, 10, 20 and so on.
func roundUp(value float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(max(value, 1))))
	return max(2*unit*math.Ceil(value/unit/2), 1)
}
