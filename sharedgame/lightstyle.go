package sharedgame

import (
	"fmt"
	"math"
	"strings"
)

// LightStyle names a LightPattern through the configstrings. Style 0 is steady.
type LightStyle uint8

// LightStyles is how many styles there are.
const LightStyles = math.MaxUint8 + 1

// LightStyleOf returns the style that an entity's key names, or with an error the steady one.
func LightStyleOf(number int) (LightStyle, error) {
	if number < 0 || number >= LightStyles {
		return 0, fmt.Errorf("style %d is not from 0 to %d", number, LightStyles-1)
	}
	return LightStyle(number), nil
}

// LightPattern is a brightness that repeats, as letters: a is dark, m is normal and y twice that.
type LightPattern string

// The patterns of a light that is switched.
const (
	LightOff LightPattern = "a"
	LightOn  LightPattern = "m"
)

// LightStyleStep is how long each letter of a style lasts.
const LightStyleStep = 100 * Millisecond

// ParseLightPattern returns the pattern that a mapper wrote, or with an error LightOn.
func ParseLightPattern(text string) (LightPattern, error) {
	letters := strings.ToLower(strings.TrimSpace(text))
	if strings.ContainsFunc(letters, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return LightOn, fmt.Errorf("the light pattern %q is not letters from a to z", text)
	}
	return LightPattern(letters), nil
}

// Level returns the brightness after some steps, from 0 to 2. That of the empty pattern is 1.
func (p LightPattern) Level(step int64) float32 {
	if p == "" {
		return 1
	}
	letter := p[max(step, 0)%int64(len(p))]
	return min(max(float32(letter)-'a', 0)/('m'-'a'), 2)
}
