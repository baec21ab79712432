package physical

import "math"

// Heaps lie in a layer that is marched through; wisps are a thin sheet far above.
const (
	heapBase, heapDepth = 1.9, 0.85
	wispHeight          = 8
	heapExtinction      = 12 // per kilometre, at full density
	sheetCell           = 0.1
	blockCell           = 0.05
	farthestHeap        = 70
)

// vapour is the noise that clouds are shaped by.
type vapour struct {
	heaps, wisps *sheet
	billows      *block
}

func newVapour() vapour { return vapour{newSheet(5, 8, 0.72), newSheet(11, 4, 0.62), newBlock()} }

// clouds are the vapour in one light.
type clouds struct {
	vapour
	*lighting
	air   *atmosphere
	cover float32
}

// outline is above 0 where a heap may be, and 1 deep within. rise goes from 0 to 1 through the layer.
func (c *clouds) outline(x, y, rise, threshold float32) float32 {
	return (c.heaps.at(x*(1/sheetCell), y*(1/sheetCell))-threshold)*2.2 - rise*rise*0.8 - saturate(1-rise*5)*0.6
}

// carve cuts billows into an outline, as in Schneider 2015, "The Real-Time Volumetric Cloudscapes of Horizon Zero Dawn".
func (c *clouds) carve(p vec, outline float32) float32 {
	return min(outline, 0.55+0.6*p.z) - 0.55*c.billows.at(p.scale(1/blockCell))
}

// shade returns the optical depth toward the light, from one fine sample and two rough ones. p.z counts from the base.
func (c *clouds) shade(p vec, threshold float32) (depth float32) {
	const near = 0.09
	q := p.step(c.toward, near)
	if outline := c.outline(q.x, q.y, q.z*(1/heapDepth), threshold); outline > 0 {
		depth = 1.6 * near * saturate(4*c.carve(q, outline))
	}
	for _, distance := range [...]float32{0.3, 0.8} {
		if q = p.step(c.toward, distance); q.z < heapDepth {
			depth += distance * saturate(2*c.outline(q.x, q.y, q.z*(1/heapDepth), threshold)-0.4)
		}
	}
	return depth * heapExtinction
}

// over returns what is seen with the clouds before the clear sky, and the share of it that still shows.
// jitter, from 0 to 1, shifts the steps, and fineness multiplies their number.
func (c *clouds) over(clear rgb, view vec, jitter, fineness float32) (seen rgb, through float32) {
	cosine := view.dot(c.toward)
	clear = c.veiled(clear)
	seen, through = c.wispsOver(clear, view, cosine)
	r := ray{eyeHeight, view.z}
	enter := r.reach(heapBase)
	if enter > farthestHeap {
		return seen, through
	}
	direct, ambient, opacity := c.marchHeaps(view, enter, r.reach(heapBase+heapDepth)-enter, jitter, fineness)
	if opacity == 0 {
		return seen, through
	}
	colour := c.lightAt(heapBase+heapDepth/2, r, enter, cosine).scale(direct).add(c.ambient.scale(ambient)).mul(c.air.cloud)
	// The air before far clouds has the colour of the horizon.
	haze := 1 - decay(enter/26)*ramp(enter, farthestHeap, farthestHeap/2)
	colour = colour.mix(clear.scale(opacity), haze)
	return seen.scale(1 - opacity).add(colour), through * (1 - opacity)
}

// marchHeaps returns how much of the direct and the ambient light the heaps send along a ray, and their opacity.
func (c *clouds) marchHeaps(view vec, enter, length, jitter, fineness float32) (direct, ambient, opacity float32) {
	cosine := view.dot(c.toward)
	// They part around the sun, whose disc is drawn over them.
	parting := saturate(1 - 2.4*sqrt(saturate(1-cosine)))
	threshold := 1.02 - 1.1*c.cover - 0.2*overcast(c.cover) + c.cover*parting*parting*(1-overcast(c.cover))
	peak := 0.7*miePhase(cosine, 0.65) + 0.3*miePhase(cosine, -0.2)
	steps := int(fineness * min(10+4*length, 30))
	perStep, through := 1/float32(steps), float32(1)
	for i := 0; i < steps && through > 0.02; i++ {
		rise := (float32(i) + jitter) * perStep
		p := view.scale(enter + rise*length)
		p.z = rise * heapDepth
		outline := c.outline(p.x, p.y, rise, threshold)
		if outline <= 0.08 {
			continue
		}
		body := c.carve(p, outline)
		if body <= -0.08 {
			continue
		}
		// Finer billows fray the edge.
		density := saturate(4 * (body + 0.16 - 0.3*c.billows.at(vec{p.y, p.z, p.x}.scale(3.7/blockCell))))
		taken := through * (1 - decay(density*heapExtinction*length*perStep))
		// Light that has scattered often goes deeper, and every way (Wrenninge et al. 2013).
		depth := c.shade(p, threshold)
		direct += taken * (peak*decay(depth) + 0.2*decay(depth*0.3) + 0.05/(1+depth*0.15))
		ambient += taken * (0.85 + 0.7*rise - 0.3*min(outline, 1.6))
		through -= taken
	}
	opacity = saturate((1 - through) / 0.98)
	return direct, ambient, opacity
}

func (c *clouds) wispsOver(clear rgb, view vec, cosine float32) (seen rgb, through float32) {
	r := ray{eyeHeight, view.z}
	distance := r.reach(wispHeight)
	along, across := (0.8*view.x+0.6*view.y)*distance, (0.8*view.y-0.6*view.x)*distance
	patch := c.wisps.at(along*1.1+90, across*1.7)
	amount := ramp(patch, 0.75-c.cover, 1.5-c.cover) * ramp(c.cover, 0, 0.2) * ramp(distance, 220, 30)
	if amount == 0 {
		return clear, 1
	}
	fibres := c.wisps.at(along*2.5, across*11+patch*45)
	opacity := amount * (0.06 + 0.4*fibres*fibres)
	colour := c.lightAt(wispHeight, r, distance, cosine).scale(0.13 + 0.25*miePhase(cosine, 0.5)).add(c.ambient.scale(0.5))
	return clear.scale(1 - opacity/2).add(colour.mul(c.air.cloud).scale(opacity)), 1 - opacity
}

// lightAt returns the direct irradiance of a cloud along a ray.
func (c *clouds) lightAt(height float32, r ray, distance, cosine float32) rgb {
	return c.air.sunlight(height, r.sunAt(distance, c.toward.z, cosine)).mul(c.direct)
}

// veiled turns the colour of the air toward that under a closed sky.
func (c *clouds) veiled(clear rgb) rgb {
	if overcast(c.cover) == 0 {
		return clear
	}
	under := c.ambient.scale(0.5).add(c.air.sunlight(heapBase, c.toward.z).mul(c.direct).scale(0.3 * c.toward.z / math.Pi))
	return clear.mix(under.mul(c.air.cloud), overcast(c.cover))
}

// overcast is how far a cover hides the sun.
func overcast(cover float32) float32 { return ramp(cover, 0.65, 1) }
