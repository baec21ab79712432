// Package hud draws a player's status over the picture. Its lengths are in ems, the size of its small text,
// and its pictures are made for that size, so that they are sharp in any window.
package hud

import (
	"image"
	"log"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"glint/assets"
	"glint/cgame"
	"glint/renderer/scene"
)

// The colours are linear.
var (
	white    = mgl32.Vec4{1, 1, 1, 1}
	grey     = mgl32.Vec4{0.52, 0.56, 0.6, 1}
	accent   = mgl32.Vec4{1, 0.5, 0.1, 1}
	alarm    = mgl32.Vec4{1, 0.1, 0.07, 1}
	healthy  = mgl32.Vec4{0.25, 0.9, 0.42, 1}
	armoured = mgl32.Vec4{0.2, 0.55, 1, 1}
	glass    = mgl32.Vec4{0.004, 0.006, 0.009, 0.92}
	sheet    = mgl32.Vec4{0.008, 0.011, 0.016, 0.97} // the glass of the wheel and the inventory
	lit      = mgl32.Vec4{0.2, 0.075, 0.012, 0.97}   // the glass under what is chosen
	track    = mgl32.Vec4{0.085, 0.095, 0.11, 1}
)

const (
	// The layout needs so many ems.
	minWidth, minHeight = 36, 22
	// From roomyHeight on, the wheel and the inventory leave room for the rest.
	roomyHeight = 40
	// From roomyWidth on, the corners leave room for what is in the middle between them.
	roomyWidth  = 64
	margin, gap = 1, 0.35
)

// Options are what the player has set.
type Options struct {
	Scale float32
	// Aspect keeps the HUD within a middle part of the picture that is at most so many times as wide as high.
	Aspect float32
	// Tint scales the colours that lie over the view.
	Tint      float32
	Crosshair bool
	// Texts is for all else.
	Texts     bool
	Inventory bool
	// UseKey and ItemKey are those bound to +usetarget and +useitem, or "".
	UseKey, ItemKey string
	Match           MatchOptions
}

// HUD keeps the pictures of the size that it last drew.
type HUD struct {
	Wheel Wheel

	regular, bold outlines
	icons         icons
	vignette      scene.Texture

	em                  float32 // in pixels
	small, medium, huge *letters
	shapes              shapes

	yellowTeam bool

	frame  *scene.Frame
	bounds box
	middle mgl32.Vec2
}

// New returns a HUD that takes its fonts and icons from a library.
func New(library *assets.Library, logger *log.Logger) *HUD {
	return &HUD{
		regular: loadOutlines(library, "fonts/glint.ttf", logger), bold: loadOutlines(library, "fonts/glint-bold.ttf", logger),
		icons: icons{library: library, log: logger}, vignette: newVignette(),
	}
}

// emFor gives a small picture larger letters for its size, so that they stay legible.
func emFor(size image.Point, scale float32) int {
	w, h := float32(size.X), float32(size.Y)
	across := min(h, w*3/4)
	return max(int(min(max(across/54, 6+across/90)*scale+0.5, w/minWidth, h/minHeight)), 1)
}

func (h *HUD) begin(frame *scene.Frame, options *Options) {
	if em := emFor(frame.Size, options.Scale); float32(em) != h.em {
		h.em = float32(em)
		h.small, h.medium, h.huge = newLetters(h.regular, em), newLetters(h.bold, em*5/4), newLetters(h.bold, em*9/4)
		h.shapes = shapes{}
		clear(h.icons.scaled)
	}
	// In steps of a quarter, so that resizing a window makes few wheels.
	room := float32(min(frame.Size.X, frame.Size.Y)) / h.em / (2 * wheelRadius)
	if wheelScale := mgl32.Clamp(float32(int(3.6*room))/4, 1, 1.75); wheelScale != h.shapes.wheelScale {
		h.shapes = newShapes(h.em, wheelScale)
	}
	h.frame, h.middle = frame, mgl32.Vec2{float32(frame.Size.X), float32(frame.Size.Y)}.Mul(0.5/h.em)
	half := min(h.middle[0], max(h.middle[1]*options.Aspect, minWidth/2))
	h.bounds = box{h.middle[0] - half, 0, 2 * half, 2 * h.middle[1]}.inset(margin)
}

// Draw adds a status to a frame that has its camera. now is the clock that the Wheel is given.
func (h *HUD) Draw(frame *scene.Frame, s *cgame.Status, options *Options, now time.Duration) {
	h.begin(frame, options)
	h.yellowTeam = options.Match.YellowTeam
	h.drawTints(s, options.Tint)
	m := &s.Match
	if m.Standings != nil && options.Texts && (m.Over() || options.Match.Scores || s.MayRespawn) {
		h.drawBehindScores(s, options)
		return
	}
	alive, wheel := s.Fallen == 0, h.Wheel.opacity(now)
	plays := alive && !s.Bodiless && !m.Spectating
	covered := plays && (wheel > 0 || options.Inventory && options.Texts)
	if plays && !covered && options.Crosshair {
		h.drawCrosshair(s)
	}
	if options.Texts && (!covered || h.bounds.h >= roomyHeight) {
		h.drawTexts(s, options, covered)
	} else if m.Standings != nil && options.Match.Typing.Open {
		h.drawTalk(s, &options.Match.Typing, h.bounds.y, h.typingTop())
	}
	if covered && wheel > 0 {
		h.drawWheel(s, wheel)
	} else if covered {
		h.drawInventory(s, options.ItemKey)
	}
}

// drawTexts leaves the middle clear if that is covered.
func (h *HUD) drawTexts(s *cgame.Status, options *Options, covered bool) {
	m := &s.Match
	if s.Fallen > 0 && m.Standings == nil {
		h.drawDeath(s)
		h.drawFeeds(s, h.bounds.y)
		return
	}
	h.drawTags(m.Tags)
	top, keysBottom := h.drawFeeds(s, h.drawBar(s)), h.bounds.bottom()
	left := top
	if m.Standings != nil {
		h.drawTalk(s, &options.Match.Typing, top, h.typingTop())
		left = max(top, h.typingTop()+rowHeight+gap)
	}
	switch {
	case s.Fallen > 0:
		h.drawEpitaph(s, h.middle[1]-1)
	case !s.Bodiless:
		h.drawWounds(s)
		h.drawPickups(s, left, h.drawVitals(s))
		if bottom := h.drawArms(s, options.ItemKey); !covered && !m.Spectating {
			h.drawArsenal(s, top, bottom)
			h.drawCentre(s.Centre, top)
			h.drawPrompts(s, options.UseKey)
		}
		if h.bounds.w < roomyWidth {
			keysBottom -= plateHeight + gap
		}
	default:
		h.drawCentre(s.Centre, top)
	}
	if m.Standings != nil && !covered && s.Fallen == 0 {
		h.drawNames(m)
	}
	if m.Spectating {
		h.drawSpectator(m, &options.Match, keysBottom)
	}
}

// typingTop is the height that parts the chat above from the pickups below.
func (h *HUD) typingTop() float32 { return h.bounds.y + 0.66*h.bounds.h }

// drawBehindScores has the scoreboard, and the chat in the room below it. The typing line and its chat lie over it.
func (h *HUD) drawBehindScores(s *cgame.Status, options *Options) {
	top, typing := h.drawScoreboard(s, &options.Match)+gap, &options.Match.Typing
	line := h.bounds.bottom() + gap/2
	if typing.Open {
		line, top = h.bounds.bottom()-rowHeight, h.bounds.y
	}
	h.drawTalk(s, typing, min(top, line-chatRows*rowHeight), line)
}

func faded(color mgl32.Vec4, opacity float32) mgl32.Vec4 {
	color[3] *= opacity
	return color
}

func mixed(a, b mgl32.Vec4, share float32) mgl32.Vec4 { return a.Add(b.Sub(a).Mul(share)) }

// pulse swings between 0 and 1, less than twice a second: faster flashes can harm.
func pulse(at time.Duration) float32 {
	const hertz = 1.5
	return float32(0.5 + 0.5*math.Sin(2*math.Pi*hertz*at.Seconds()))
}
