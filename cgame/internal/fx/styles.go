package fx

// The colours of what shines, and of what does not.
var (
	white   = grey(1)
	flame   = vec{1, 0.42, 0.1}
	powder  = vec{1, 0.62, 0.28}
	amber   = vec{1, 0.55, 0.08}
	ice     = vec{0.25, 0.55, 1}
	venom   = vec{0.25, 1, 0.2}
	crimson = vec{1, 0.06, 0.04}
	lemon   = vec{1, 0.72, 0.04}
	cobalt  = vec{0.06, 0.2, 1}
	violet  = vec{0.4, 0.1, 1}

	dust  = vec{0.8, 0.74, 0.66}
	ash   = grey(0.13)
	blood = vec{0.3, 0.008, 0.006}
	ichor = vec{0.14, 0.3, 0.01}
	foam  = vec{1.2, 1.35, 1.45}
	silt  = vec{0.3, 0.6, 0.6}
	pane  = vec{1.3, 1.7, 1.8}
	mud   = vec{0.45, 0.3, 0.16}
	slime = vec{0.35, 0.9, 0.12}
)

// What shines.
var (
	spark = style{
		picture: streak, form: streaked, life: span{0.2, 0.6}, size: span{0.35, 0.7}, speed: span{90, 330}, spread: 0.95,
		drag: 1.5, gravity: 600, ending: bounces, glow: 3, cools: true,
	}
	cinder = style{
		picture: streak, form: streaked, life: span{0.5, 1.5}, size: span{0.7, 1.4}, speed: span{200, 750}, spread: 1.25,
		drag: 1.6, gravity: 450, ending: bounces, glow: 3, cools: true,
	}
	// A splinter is a spark of energy, which keeps its colour.
	splinter = style{
		picture: streak, form: streaked, life: span{0.2, 0.55}, size: span{0.5, 1}, speed: span{60, 260}, spread: 1.1,
		drag: 3, gravity: 250, ending: dies, glow: 2,
	}
	mote  = style{life: span{0.25, 0.5}, size: span{1, 2}, speed: span{3, 16}, spread: 9, scatter: 1, glow: 1.2}
	glint = style{picture: star, life: span{0.06, 0.08}, size: span{8, 12}, glow: 2}
	halo  = style{life: span{0.16, 0.16}, size: span{20, 20}, growth: 0.5, glow: 0.35}
	// An afterglow is the heat that a shot leaves in a wall.
	afterglow = style{form: flat, life: span{1.1, 1.3}, size: span{5, 6}, glow: 1, cools: true}
	shockwave = style{picture: ring, form: flat, life: span{0.3, 0.3}, size: span{20, 20}, growth: 9, glow: 0.12}
	wake      = style{form: line, life: span{0.16, 0.16}, size: span{2.5, 2.5}, glow: 0.35}
	lightning = style{form: line, life: span{0.12, 0.12}, size: span{2.5, 2.5}, glow: 2}
	rising    = style{
		picture: streak, form: streaked, life: span{0.4, 0.9}, size: span{0.7, 1.4}, delay: 0.15, speed: span{10, 60}, spread: 0.1,
		gravity: -160, glow: 1.5, fadeIn: 0.05,
	}

	fireball = style{
		picture: fire, life: span{0.45, 0.8}, size: span{22, 34}, growth: 1.1, spin: 70, delay: 0.04, speed: span{40, 260}, spread: 1.8, scatter: 6,
		drag: 6, gravity: -140, ending: halts, glow: 1.6, cools: true, opacity: 0.8,
	}
	plasma = style{
		picture: smoke, life: span{0.5, 0.9}, size: span{22, 34}, growth: 1.2, spin: 120, speed: span{80, 330}, spread: 2, scatter: 6,
		drag: 5, ending: halts, glow: 0.22,
	}
	exhaust = style{picture: fire, life: span{0.08, 0.16}, size: span{4, 6}, growth: 1, spin: 200, speed: span{0, 15}, spread: 9, glow: 1, cools: true}
)

// What floats.
var (
	plume = style{
		picture: smoke, life: span{1.6, 3}, size: span{26, 38}, growth: 1.5, spin: 22, delay: 0.12, speed: span{40, 190}, spread: 1.3, scatter: 10,
		drag: 3.5, gravity: -75, ending: halts, opacity: 0.75, fadeIn: 0.35,
	}
	// A surge is the dust that a blast drives along a surface.
	surge = style{
		picture: smoke, life: span{0.7, 1.3}, size: span{12, 18}, growth: 2, spin: 40, speed: span{320, 480}, spread: 0.12,
		drag: 4.5, gravity: -20, ending: halts, opacity: 0.35, fadeIn: 0.08,
	}
	puff = style{
		picture: smoke, life: span{0.5, 1.1}, size: span{5, 8}, growth: 2.2, spin: 50, speed: span{20, 110}, spread: 0.35,
		drag: 6, gravity: 15, opacity: 0.7,
	}
	wisp = style{
		picture: smoke, life: span{0.5, 0.9}, size: span{2, 3}, growth: 2.6, spin: 60, speed: span{10, 70}, spread: 0.25,
		drag: 5, gravity: -45, opacity: 0.22, fadeIn: 0.06,
	}
	contrail = style{
		picture: smoke, life: span{1, 1.7}, size: span{8, 11}, growth: 2, spin: 45, speed: span{2, 14}, spread: 9, scatter: 1,
		drag: 1.5, gravity: -10, opacity: 0.6, fadeIn: 0.06,
	}
	mist = style{
		picture: spray, life: span{0.3, 0.6}, size: span{10, 15}, growth: 1.3, spin: 40, speed: span{25, 110}, spread: 0.9,
		drag: 4, gravity: 140, opacity: 0.9,
	}
	// A cloud is blood or silt in water.
	cloud = style{
		picture: smoke, life: span{1.2, 2.2}, size: span{5, 9}, growth: 2.2, spin: 20, speed: span{8, 45}, spread: 1.5,
		drag: 3, ending: halts, opacity: 0.55,
	}
	air = style{
		picture: bubble, life: span{1.2, 2.6}, size: span{0.7, 2.2}, speed: span{5, 40}, spread: 9, scatter: 1.5,
		drag: 3, gravity: -90, ending: pops, opacity: 0.9,
	}
	ripple = style{picture: ring, form: flat, life: span{0.7, 1.1}, size: span{5, 7}, growth: 5, delay: 0.15, opacity: 0.7}
)

// What falls.
var (
	grit = style{
		picture: chip, life: span{0.5, 0.9}, size: span{0.5, 1.3}, spin: 700, speed: span{60, 220}, spread: 0.8,
		gravity: 700, ending: bounces, opacity: 1,
	}
	shard = style{
		picture: chip, life: span{0.8, 1.5}, size: span{2, 6}, spin: 500, speed: span{20, 130}, spread: 9, scatter: 3,
		gravity: 600, ending: bounces, opacity: 0.55,
	}
	// A twinkle is a shard as it catches the light.
	twinkle = style{picture: star, life: span{0.08, 0.14}, size: span{3, 6}, delay: 0.4, speed: span{20, 130}, spread: 9, gravity: 600, ending: dies, glow: 1}
	drop    = style{
		form: streaked, life: span{0.5, 0.9}, size: span{0.5, 1.1}, speed: span{70, 210}, spread: 0.45,
		gravity: 650, ending: dies, opacity: 0.9,
	}
	gore = style{
		picture: streak, form: streaked, life: span{0.7, 1}, size: span{1.2, 2.2}, speed: span{40, 190}, spread: 1.1,
		gravity: 650, ending: stains, opacity: 1,
	}
	// A spout is the column that a shot raises from a liquid.
	spout = style{
		picture: spray, life: span{0.55, 0.8}, size: span{7, 11}, growth: 1.3, spin: 60, speed: span{60, 210}, spread: 0.1,
		gravity: 600, ending: dies, opacity: 0.8,
	}
	blob = style{
		life: span{0.6, 1.1}, size: span{1.2, 2.8}, speed: span{70, 220}, spread: 0.6,
		gravity: 600, ending: dies, glow: 1.5, cools: true, opacity: 0.8,
	}
)
