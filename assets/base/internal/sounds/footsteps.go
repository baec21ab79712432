package main

// step is a boot's heel and then its sole, on a surface that answers each.
func step(weight float64, surface func(dice) wave) func(dice) wave {
	return func(d dice) wave {
		heel := mix(thump(d.Near(78, 0.12), 0.07).Gain(0.5*weight), blast(d, 1300, 350, 0.06).High(90).Gain(0.6*weight), surface(d))
		sole := mix(blast(d, 1500, 400, 0.04).High(150).Gain(0.3*weight), surface(d).Gain(0.55))
		return mix(heel, sole.At(d.Near(0.045, 0.25)), rustle(d, 0.16).Gain(0.05))
	}
}

func footsteps() []effect {
	const loudness, common, rare = -25, 4, 3
	return []effect{
		varied("player/steps/floor", loudness, common, step(0.8, func(d dice) wave {
			return mix(burst(d, d.Near(450, 0.2), 3000, 0.05).Gain(0.6), crunch(d, 2000, 6000, 350, 0.09).Gain(0.2))
		})),
		varied("player/steps/metal", loudness+1, common, step(0.7, func(d dice) wave {
			return mix(d.Strike(d.Between(150, 220), 30, 0.3).Level(0.55), d.Strike(d.Between(600, 900), 16, 0.16).Level(0.35), burst(d, 900, 6000, 0.025).Gain(0.45), clatter(d, 900, 2200, 0.04, 90, 0.1).Gain(0.12))
		})),
		varied("player/steps/tile", loudness, common, step(0.55, func(d dice) wave {
			return mix(burst(d, 1100, 7000, 0.028).Gain(0.8), d.Strike(d.Near(1150, 0.15), 6, 0.035).Level(0.4))
		})),
		varied("player/steps/wood", loudness, rare, step(0.7, func(d dice) wave {
			return mix(d.Strike(d.Between(120, 165), 12, 0.13).Level(0.9), burst(d, 600, 3500, 0.03).Gain(0.4))
		})),
		varied("player/steps/carpet", loudness-5, rare, step(1, func(d dice) wave { return rustle(d, 0.08).Low(2000).Gain(0.2) })),
		varied("player/steps/dirt", loudness-1, rare, step(0.9, func(d dice) wave { return crunch(d, 400, 2800, 900, 0.14).Gain(0.45) })),
		varied("player/steps/grass", loudness-2, rare, step(0.6, func(d dice) wave {
			return mix(rustle(d, 0.17).High(1800).Gain(0.5), crunch(d, 3000, 7500, 500, 0.16).Gain(0.25))
		})),
		varied("player/steps/gravel", loudness, common, step(0.55, func(d dice) wave { return crunch(d, 800, 6000, 900, 0.24).Gain(0.8) })),
		varied("player/steps/snow", loudness-1, rare, step(0.45, func(d dice) wave {
			return d.Scatter(0.17, steady(600), func() wave { return d.Noise(0.008).Decay(0.0003).Band(d.Between(600, 2200), 6) }).Swell(0.03, 0.1).Level(0.7)
		})),
		varied("player/steps/water", loudness+2, rare, func(d dice) wave { return mix(splash(d, d.Near(330, 0.15), 0.42), thump(80, 0.08).Gain(0.25)) }),
		varied("player/steps/ladder", loudness, rare, step(0.4, func(d dice) wave {
			return mix(d.Strike(d.Near(390, 0.1), 9, 0.3).Level(0.6), burst(d, 800, 5000, 0.02).Gain(0.4))
		})),
	}
}
