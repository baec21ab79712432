package ui

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"glint/renderer/scene"
	"glint/sharedgame"
)

const graphTicks, ticksPerSecond = 120, float64(sharedgame.Second / sharedgame.Tick)

var arrivedColor = mgl32.Vec4{0.12, 0.55, 0.3, 1}

// NetGraph is a panel of the latest snapshots, and of the connection that has brought them. The zero value is empty.
type NetGraph struct {
	// In milliseconds: the round trip, and how far the others are drawn behind the player's own time.
	Ping, Behind int

	newest int64
	ticks  [graphTicks]graphTick
}

type graphTick struct {
	tick           int64
	lost           bool
	received, sent int64 // all the bytes so far
}

// Add takes a snapshot, and the connection's counts of bytes. The ticks before it that have not come are lost.
func (g *NetGraph) Add(tick, received, sent int64) {
	if tick <= g.newest || g.newest == 0 {
		g.ticks, g.newest = [graphTicks]graphTick{}, tick-1
	}
	before := g.at(g.newest)
	for lost := max(g.newest+1, tick-graphTicks+1); lost < tick; lost++ {
		g.ticks[lost%graphTicks] = graphTick{lost, true, before.received, before.sent}
	}
	g.ticks[tick%graphTicks], g.newest = graphTick{tick, false, received, sent}, tick
}

func (g *NetGraph) at(tick int64) graphTick {
	if t := g.ticks[max(tick, 0)%graphTicks]; t.tick == tick {
		return t
	}
	return graphTick{}
}

// Rates returns the share of the shown snapshots that were lost, and the bytes a second in and out.
func (g *NetGraph) Rates() (loss, in, out float64) {
	oldest, newest := g.at(g.newest), g.at(g.newest)
	for t := newest; t.tick > 0; t = g.at(t.tick - 1) {
		if oldest = t; t.lost {
			loss++
		}
	}
	span := float64(max(newest.tick-oldest.tick, 1))
	return loss / span, float64(newest.received-oldest.received) * ticksPerSecond / span, float64(newest.sent-oldest.sent) * ticksPerSecond / span
}

// Draw puts the panel at the middle of a frame's lower edge. A bar of full height is 600 bytes, or a loss.
func (g *NetGraph) Draw(frame *scene.Frame, font *Font) {
	const columns, rows, barRows, fullBar = 26, 3, 3, 600
	face := font.smallFace(frame.Size)
	cell := face.cell
	size := image.Pt(columns*cell.X, (rows+barRows)*cell.Y)
	corner := image.Pt((frame.Size.X-size.X)/2, frame.Size.Y-size.Y-2*face.margin().X)
	line := pen{frame, face, corner}
	line.panel(size)
	loss, in, out := g.Rates()
	figure := func(column, row int, name string, value float64, decimals int, unit string) {
		line.at = corner.Add(image.Pt(column*cell.X, row*cell.Y))
		line.write(name, faintColor)
		line.number(value, decimals, 9-len(name), textColor)
		line.write(unit, faintColor)
	}
	figure(0, 0, "ping", float64(g.Ping), 0, " ms")
	figure(0, 1, "lag", float64(g.Behind), 0, " ms")
	figure(0, 2, "loss", 100*loss, 1, " %")
	figure(14, 0, "in", in/1000, 1, " kB")
	figure(14, 1, "out", out/1000, 1, " kB")

	floor, height := corner.Y+size.Y, barRows*cell.Y-cell.Y/3
	fill(frame, image.Rect(corner.X, floor-height, corner.X+size.X, floor), trackColor)
	for i := range graphTicks {
		t := g.at(g.newest - graphTicks + 1 + int64(i))
		before := g.at(t.tick - 1)
		tall, color := min(int(t.received-before.received)*height/fullBar, height), arrivedColor
		if t.lost {
			tall, color = height, errorColor
		}
		if before.tick > 0 {
			fill(frame, image.Rect(corner.X+i*size.X/graphTicks, floor-tall, corner.X+(i+1)*size.X/graphTicks, floor), color)
		}
	}
}
